"""Hunger's sheets going into an encounter and out of it. The changes to its rows are in `games/shared`."""

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.model import Document
from huun.games.hunger.model.encounter import Fighter
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.shared.encounter.fighter_rows import tally as tally


def as_fighter(document: Document, count: int = 1, side: str | None = None) -> Fighter:
    """A copy of a hero or a foe, by default on the side that its kind suggests."""
    if not isinstance(document, Hero):
        raise HuunError(msg("Only heroes and foes of Insatiable Hunger can join an encounter."))
    usual = "foes" if document.is_foe else "heroes"
    return Fighter.model_validate({"side": side or usual, "count": count, "sheet": Hero.model_validate(dict(document))})


def as_document(sheet: Hero) -> Hero:
    """A copy from an encounter as a document of its own."""
    return Foe.model_validate(dict(sheet)) if sheet.is_foe else sheet.changed(kind=Hero().kind)
