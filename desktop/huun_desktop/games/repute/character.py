"""An open character, its portrait, and the commands that act on the whole of one."""

from PySide6.QtWidgets import QWidget

from huun.art.surface import Surface
from huun.core.portrait import portrait_jpeg
from huun.core.text import msg
from huun.games.repute import harm, motifs
from huun.games.repute.model import Character
from huun.games.repute.view import CharacterView
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.binding import Binder
from huun_desktop.widgets.document import OpenDocument
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.portrait_picker import choose_portrait

OpenCharacter = OpenDocument[Character, CharacterView]
CharacterBinder = Binder[Character, CharacterView]


def end_season(document: OpenCharacter, _parent: QWidget) -> None:
    barred = harm.doctor_barred(document.data)
    if document.edit(msg("End the season"), harm.end_season) and barred:
        document.remarked.emit(msg("A new season: doctors can help again."))


class Medallion(DrawnButton):
    def __init__(self, parent: QWidget | None, bind: CharacterBinder) -> None:
        super().__init__(parent, msg("Portrait"))
        self._bind, self._shown = bind, ""
        self.setToolTip(as_tip(msg("Choose a portrait…")))
        self.clicked.connect(lambda: choose_portrait(bind.document, self))
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        if self._shown != self._bind.data.portrait:
            self._shown = self._bind.data.portrait
            self.update()

    def draw(self, surface: Surface) -> None:
        motifs.medallion(surface, self.box.inset(1), portrait_jpeg(self._shown))
