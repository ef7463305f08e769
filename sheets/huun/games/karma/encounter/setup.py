"""Karma's sheets going into an encounter and out of it. The changes to its rows are in `games/shared`."""

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.model import Document
from huun.games.karma.model.character import Character, Foe
from huun.games.karma.model.encounter import Fighter


def as_fighter(document: Document, count: int = 1, side: str | None = None) -> Fighter:
    """A copy of a character or a foe, by default on the side that its kind suggests."""
    if not isinstance(document, Character):
        raise HuunError(msg("Only characters and foes of Karma can join this encounter."))
    usual, sheet = "foes" if document.is_foe else "heroes", Character.model_validate(dict(document))
    return Fighter.model_validate({"side": side or usual, "count": count, "sheet": sheet})


def as_document(sheet: Character) -> Character:
    """A copy from an encounter as a document of its own."""
    return Foe.model_validate(dict(sheet)) if sheet.is_foe else sheet.changed(kind=Character().kind)
