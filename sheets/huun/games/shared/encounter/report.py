"""What every game says alike about an encounter."""

from collections.abc import Iterable, Iterator, Mapping

from huun.core.errors import Notice
from huun.core.house_settings import Rules
from huun.core.i18n import Words, joined, msg
from huun.games.shared.encounter.model import Encounter

STANDING = (
    msg("The set-up, with ratings that leave wounds out."),
    msg("The fight as it now stands, with wounds counted in the ratings."),
)


def encounter_json(
    encounter: Encounter, sheets: Iterable[Mapping[str, object]], fight_round: int | None
) -> dict[str, object]:
    """`sheets` has the game's own keys for each row."""
    return {
        "ambushed": encounter.ambushed,
        "fighters": [
            {"side": row.side, "count": row.count, "name": row.sheet.name}
            | {"arrives": row.arrives, "leader": row.leader, **sheet}
            for row, sheet in zip(encounter.fighters, sheets, strict=True)
        ],
        "round": fight_round,
    }


def named_notices(name: Words, notices: Iterable[Notice], place: str) -> list[Notice]:
    """A sheet's, without unknown keys, which the encounter names with their whole path."""
    return [Notice(n.code, joined((name, n.words), ": "), place) for n in notices if n.code != "unknown_key"]


def other_rules(name: Words, own: Rules, rules: Rules, settings: Iterable[str], place: str) -> Iterator[Notice]:
    if own != rules and any(getattr(own, key) != getattr(rules, key) for key in settings):
        words = msg("{name} was made under other house rules than this encounter’s.", name=name)
        yield Notice("house_rules_differ", words, place)
