"""The rules reference of Karma. Its prose is in assets/rules/karma/reference.toml."""

from huun.core.house_settings import Rules
from huun.core.i18n import joined
from huun.core.reference import read_chapters
from huun.core.rule_tables import read_rules
from huun.drawing.reference import Reference
from huun.games.karma.drawing import motifs
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.reference.listings import listings
from huun.games.karma.tables import (
    ACTION_PENALTY,
    ATTENTIVENESS,
    LOWEST_ADVISED,
    SILVER_IN_GOLD,
    VALUES,
    WEAPONS,
)


def reference(given: Rules | None) -> Reference:
    rules = given if isinstance(given, HouseRules) else HouseRules()
    facts: dict[str, object] = {
        "lowest_advised": LOWEST_ADVISED,
        "per_point": VALUES["load"].per_point,
        "action_penalty": ACTION_PENALTY,
        "three_actions": 2 * ACTION_PENALTY,
        "attentiveness": ATTENTIVENESS,
        "unskilled": rules.unskilled_die,
        "silver": SILVER_IN_GOLD,
        "light": joined(weapon.name for weapon in WEAPONS.values() if weapon.light),
    }
    prose = read_rules("karma", "reference")["karma_reference"]
    return Reference(read_chapters(prose, facts, listings(rules), rules), motifs.frieze, motifs.LOOK)
