"""Changes to an encounter's set-up. Each returns a new encounter, and none touches a running fight."""

import re
from collections.abc import Iterable
from functools import reduce

from huun.core.errors import HuunError
from huun.core.i18n import folded, msg
from huun.core.model import Document
from huun.games.hunger.model.encounter import LAST_WAVE, MAX_FIGHTERS, Encounter, Fighter
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.rules.house_rules import is_unset


def as_fighter(document: Document, count: int = 1, side: str | None = None) -> Fighter:
    """A copy of a hero or a foe, by default on the side that its kind suggests."""
    if not isinstance(document, Hero):
        raise HuunError(msg("Only heroes and foes of Insatiable Hunger can join an encounter."))
    usual = "foes" if document.is_foe else "heroes"
    return Fighter.model_validate({"side": side or usual, "count": count, "sheet": Hero.model_validate(dict(document))})


def as_document(sheet: Hero) -> Hero:
    """A copy from an encounter as a document of its own."""
    return Foe.model_validate(dict(sheet)) if sheet.is_foe else sheet.changed(kind=Hero().kind)


def add_fighter(encounter: Encounter, fighter: Fighter) -> Encounter:
    """More of the same join their row. The first sheet brings its house rules if the encounter has none."""
    if sum(row.count for row in encounter.fighters) + fighter.count > MAX_FIGHTERS:
        raise HuunError(msg("An encounter holds at most {n} fighters.", n=MAX_FIGHTERS))
    if not encounter.fighters and is_unset(encounter.house_rules):
        encounter = encounter.changed(house_rules=fighter.sheet.house_rules)
    for index, row in enumerate(encounter.fighters):
        if row.changed(count=fighter.count) == fighter:
            return encounter.put(("fighters", index, "count"), row.count + fighter.count)
    return encounter.append(("fighters",), fighter)


def next_wave(encounter: Encounter) -> int:
    """The round after the last in which anyone arrives."""
    return min(LAST_WAVE, max((row.arrives for row in encounter.fighters), default=1) + 1)


def single_out(encounter: Encounter, row: int, copy: int) -> tuple[Encounter, int]:
    """Gives one copy, counted from 0, a row of its own, whose index is returned. Every copy keeps its number."""
    fighter, rows = encounter.fighters[row], encounter.fighters
    pieces = [fighter.changed(count=count) for count in (copy, 1, fighter.count - copy - 1) if count]
    return encounter.changed(fighters=(*rows[:row], *pieces, *rows[row + 1 :])), row + bool(copy)


def add_fighters(encounter: Encounter, fighters: Iterable[Fighter]) -> Encounter:
    return reduce(add_fighter, fighters, encounter)


def newcomers(fighters: Iterable[Fighter], present: Iterable[Hero]) -> list[Fighter]:
    """The first of each name that is not present. The nameless are told apart by their sheets."""

    def identity(sheet: Hero) -> object:
        return folded(sheet.name) or sheet

    taken, found = list(map(identity, present)), []
    for fighter in fighters:
        if (key := identity(fighter.sheet)) not in taken:
            taken.append(key)
            found.append(fighter)
    return found


def change_sheet(encounter: Encounter, row: int, sheet: Hero, copy: int | None = None) -> Encounter:
    """For one copy, counted from 0, or for the whole row. A copy leaves its row only if it now differs."""
    sheet = as_fighter(sheet).sheet
    if sheet == encounter.fighters[row].sheet:
        return encounter
    if copy is not None:
        encounter, row = single_out(encounter, row, copy)
    return encounter.put(("fighters", row, "sheet"), sheet)


def counted(typed: str) -> tuple[int | None, str]:
    """`6 raider`, `6x raider` and `raider x6` ask for six. In `Raider 6` the number may be part of a name."""
    match = re.fullmatch(
        r"(?P<n>\d{1,9})(?: ?[x×\u0445*])?(?: +(?P<name>.*))?", typed.strip(), re.IGNORECASE
    ) or re.fullmatch(r"(?P<name>.*) [x×\u0445*] ?(?P<n>\d{1,9})", typed.strip(), re.IGNORECASE)
    return (max(1, int(match["n"])), match["name"] or "") if match else (None, typed.strip())
