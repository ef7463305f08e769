"""An open character, and the commands that act on the whole of one."""

from PySide6.QtWidgets import QWidget

from huun.core.text import msg
from huun.games.repute import harm
from huun.games.repute.model import Character
from huun.games.repute.view import CharacterView
from huun_desktop.widgets.binding import Binder
from huun_desktop.widgets.document import OpenDocument

OpenCharacter = OpenDocument[Character, CharacterView]
CharacterBinder = Binder[Character, CharacterView]


def end_season(document: OpenCharacter, _parent: QWidget) -> None:
    barred = harm.doctor_barred(document.data)
    if document.edit(msg("End the season"), harm.end_season) and barred:
        document.remarked.emit(msg("A new season: doctors can help again."))
