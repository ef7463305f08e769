"""A designed fight in words."""

from huun.core.i18n import Words, joined, msg
from huun.games.shared.encounter.model import Encounter, Fighter
from huun.games.shared.encounter.names import numbered


def foes_of(encounter: Encounter) -> list[Fighter]:
    return [row for row in encounter.fighters if row.side == "foes"]


def row_note(row: Fighter) -> Words:
    return msg("leads") if row.leader else msg("from round {n}", n=row.arrives) if row.arrives > 1 else ""


def title(encounter: Encounter) -> Words:
    """For the scene or the file that is made of it."""
    names = dict.fromkeys(row.sheet.name for row in foes_of(encounter))
    return joined((numbered(name[:60], 0) for name in names), " · ")
