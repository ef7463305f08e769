"""Changes to the rows of a set-up. Each returns a new encounter, and none touches a running fight."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import TypeVar

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.identity import are_the_same
from huun.core.model import CharacterDocument
from huun.games.shared.encounter.model import LAST_WAVE, MAX_FIGHTERS, Encounter, Fighter
from huun.games.shared.encounter.names import numbered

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


def tally(fighter: Fighter) -> Words:
    return joined((numbered(fighter.sheet.name, 0), str(fighter.count) if fighter.count > 1 else ""), " × ")


def newcomers(fighters: Iterable[Fighter], present: Iterable[CharacterDocument]) -> list[Fighter]:
    """Each who is not present, once. Those with neither an id nor a name are told apart by their sheets."""
    taken, found = list(present), []
    for fighter in fighters:
        if not any(are_the_same(fighter.sheet, other) or fighter.sheet == other for other in taken):
            taken.append(fighter.sheet)
            found.append(fighter)
    return found


def change_sheet(encounter: E, row: int, sheet: CharacterDocument, copy: int | None = None) -> E:
    """For one copy, counted from 0, or for the whole row. A copy leaves its row only if it now differs."""
    if sheet == encounter.fighters[row].sheet:
        return encounter
    if copy is not None:
        encounter, row = single_out(encounter, row, copy)
    return encounter.put(("fighters", row, "sheet"), sheet)


def differs(copy: CharacterDocument, hero: CharacterDocument) -> bool:
    """The encounter has house rules of its own, and a missing id shows nowhere."""
    return copy != hero and copy != hero.changed(id=copy.id, sending=copy.sending, house_rules=copy.rules)


def refreshed(encounter: E, heroes: Mapping[int, CharacterDocument]) -> E:
    """By row. Each keeps their side, round and place."""
    rows = (row.changed(sheet=heroes[n]) if n in heroes else row for n, row in enumerate(encounter.fighters))
    return encounter.changed(fighters=tuple(rows))
