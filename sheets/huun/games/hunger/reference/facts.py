"""The numbers that the reference's prose may name."""

from typing import Any

from huun.core.i18n import joined, signed
from huun.games.hunger import tables
from huun.games.hunger.rules.circumstances import MOST_COMBINED, combined_term, reach_term
from huun.games.hunger.rules.tactics import SKILLED_RANK


def facts(figures: dict[str, dict[str, Any]]) -> dict[str, object]:
    return {
        **{key: row["value"] for key, row in figures.items()},
        **{key: entry.value for key, entry in (tables.NUMBERS | tables.ACTIONS).items()},
        "skilled_rank": SKILLED_RANK,
        "small_beasts": tables.ITEMS["blowgun"].small_beasts,
        **{key: signed(entry.value) for key, entry in tables.MODIFIERS.items()},
        "ambush": tables.CLOCK["ambush"].value,
        "carried": tables.CLOCK["most_carried"].value,
        "reaction_gap": tables.CLOCK["reaction_window"].value,
        "tattoo": tables.MODIFIERS["tattoo"].value,
        "complement": signed(tables.COMPLEMENTS["success"].value),
        "complement_critical": signed(tables.COMPLEMENTS["critical"].value),
        "hidden": tables.HIDINGS["success"].value,
        "hidden_critical": tables.HIDINGS["critical"].value,
        "treatment": tables.TREATMENTS["success"].value,
        "treatment_critical": tables.TREATMENTS["critical"].value,
        "most_combined": combined_term(MOST_COMBINED).value,
        "short_reach": reach_term(0, 1, 0).value,
        "sister": 3 * tables.NUMBERS["precious_victim"].value,
        "array": joined(map(signed, tables.FIXED_ARRAY)),
    }
