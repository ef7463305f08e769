"""Documents that the tests for every kind are run on. A new kind adds one entry to SPECIMENS."""

from collections.abc import Callable
from itertools import cycle
from typing import NamedTuple

from huun.games.hunger.house_rules import GroupRules
from huun.games.hunger.tables import ITEMS
from support import hero, written_hero, written_house_rules


class Specimens(NamedTuple):
    # Given a source of text, a document with some in every field that the user can write in.
    written: Callable
    # A document with a row for each of these 80 names.
    crowded: Callable
    # Its printed fields of many lines, in their order on paper. The tests of prose skip a kind that has none.
    prose: tuple[str, ...] = ("notes",)
    # False where the name is only a heading, which is shortened to fit.
    name_in_full: bool = True


def crowded_hero(names):
    return hero(
        gear=[{"item": item, "name": name} for item, name in zip(cycle(ITEMS), names[:60], strict=False)],
        own_skills=[{"id": name, "name": name} for name in names[60:]],
        sacrifices=[{"count": 1_000_000, "noble": True, "kin": True, "willing": True}],
        glory=-999,
        awarded_points=999,
        wounds=7,
    )


def written_rules(text):
    return GroupRules.model_validate({"name": text(), "house_rules": written_house_rules(text)})


def crowded_rules(names):
    rows = [{"id": name, "name": name} for name in names]
    return GroupRules.model_validate({"house_rules": {"skills": rows[:40], "items": rows[40:]}})


SPECIMENS = {
    "hunger": Specimens(written_hero, crowded_hero, ("story", "notes")),
    "hunger-rules": Specimens(written_rules, crowded_rules, prose=(), name_in_full=False),
}
