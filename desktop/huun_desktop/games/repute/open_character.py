"""An open character, and the commands that act on the whole of one."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.repute.rules.view import CharacterView
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.scaled_sheet import SheetPart

OpenCharacter = OpenDocument[Character, CharacterView]
CharacterBinder = Binder[Character, CharacterView]
CharacterPart = SheetPart[Character, CharacterView]


def end_season(document: OpenCharacter, _parent: QWidget) -> None:
    barred = harm.doctor_barred(document.data)
    if document.edit(msg("End the season"), harm.end_season) and barred:
        document.remarked.emit(msg("A new season: doctors can help again."))
