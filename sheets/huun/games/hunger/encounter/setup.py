"""Changes to an encounter's set-up. Each returns a new encounter, and none touches a running fight."""

from collections.abc import Iterable

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.identity import are_the_same
from huun.core.model import Document
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.shared.encounter.fighter_rows import single_out
from huun.games.shared.encounter.names import numbered


def as_fighter(document: Document, count: int = 1, side: str | None = None) -> Fighter:
    """A copy of a hero or a foe, by default on the side that its kind suggests."""
    if not isinstance(document, Hero):
        raise HuunError(msg("Only heroes and foes of Insatiable Hunger can join an encounter."))
    usual = "foes" if document.is_foe else "heroes"
    return Fighter.model_validate({"side": side or usual, "count": count, "sheet": Hero.model_validate(dict(document))})


def tally(fighter: Fighter) -> Words:
    return joined((numbered(fighter.sheet.name, 0), str(fighter.count) if fighter.count > 1 else ""), " × ")


def as_document(sheet: Hero) -> Hero:
    """A copy from an encounter as a document of its own."""
    return Foe.model_validate(dict(sheet)) if sheet.is_foe else sheet.changed(kind=Hero().kind)


def newcomers(fighters: Iterable[Fighter], present: Iterable[Hero]) -> list[Fighter]:
    """Each who is not present, once. Those with neither an id nor a name are told apart by their sheets."""
    taken, found = list(present), []
    for fighter in fighters:
        if not any(are_the_same(fighter.sheet, other) or fighter.sheet == other for other in taken):
            taken.append(fighter.sheet)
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
