"""Changes to the rows of a set-up. Each returns a new encounter, and none touches a running fight."""

import re
from collections.abc import Iterable
from functools import reduce
from typing import TypeVar

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.shared.encounter.model import LAST_WAVE, MAX_FIGHTERS, Encounter, Fighter

E = TypeVar("E", bound=Encounter)


def add_fighter(encounter: E, fighter: Fighter) -> E:
    """More of the same join their row. The first sheet brings its house rules if the encounter has none."""
    if sum(row.count for row in encounter.fighters) + fighter.count > MAX_FIGHTERS:
        raise HuunError(msg("An encounter holds at most {n} fighters.", n=MAX_FIGHTERS))
    if not encounter.fighters and encounter.house_rules == encounter.house_rules.defaults:
        encounter = encounter.changed(house_rules=fighter.sheet.rules)
    for index, row in enumerate(encounter.fighters):
        if row.changed(count=fighter.count) == fighter:
            return encounter.put(("fighters", index, "count"), row.count + fighter.count)
    return encounter.append(("fighters",), fighter)


def next_wave(encounter: Encounter) -> int:
    """The round after the last in which anyone arrives."""
    return min(LAST_WAVE, max((row.arrives for row in encounter.fighters), default=1) + 1)


def single_out(encounter: E, row: int, copy: int) -> tuple[E, int]:
    """Gives one copy, counted from 0, a row of its own, whose index is returned. Every copy keeps its number."""
    fighter, rows = encounter.fighters[row], encounter.fighters
    pieces = [fighter.changed(count=count) for count in (copy, 1, fighter.count - copy - 1) if count]
    return encounter.changed(fighters=(*rows[:row], *pieces, *rows[row + 1 :])), row + bool(copy)


def add_fighters(encounter: E, fighters: Iterable[Fighter]) -> E:
    return reduce(add_fighter, fighters, encounter)


def counted(typed: str) -> tuple[int | None, str]:
    """`6 raider`, `6x raider` and `raider x6` ask for six. In `Raider 6` the number may be part of a name."""
    match = re.fullmatch(
        r"(?P<n>\d{1,9})(?: ?[x×\u0445*])?(?: +(?P<name>.*))?", typed.strip(), re.IGNORECASE
    ) or re.fullmatch(r"(?P<name>.*) [x×\u0445*] ?(?P<n>\d{1,9})", typed.strip(), re.IGNORECASE)
    return (max(1, int(match["n"])), match["name"] or "") if match else (None, typed.strip())
