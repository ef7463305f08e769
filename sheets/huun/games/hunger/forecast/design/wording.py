"""A designed fight in words."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.encounter.setup import tally
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.shared.encounter.names import numbered


def foes_of(encounter: Encounter) -> list[Fighter]:
    return [row for row in encounter.fighters if row.side == "foes"]


def row_note(row: Fighter) -> Words:
    return msg("leads") if row.leader else msg("from round {n}", n=row.arrives) if row.arrives > 1 else ""


def opening_words(encounter: Encounter) -> Words:
    return msg("Starts at {n} m", n=encounter.distance) if encounter.distance else msg("Starts in melee")


def line_up_lines(encounter: Encounter) -> Iterator[Words]:
    yield from (joined((tally(row), row_note(row))) for row in foes_of(encounter))
    yield opening_words(encounter)


def title(encounter: Encounter) -> Words:
    """For the scene or the file that is made of it."""
    names = dict.fromkeys(row.sheet.name for row in foes_of(encounter))
    return joined((numbered(name[:60], 0) for name in names), " · ")
