"""Showing and choosing the picture of any character."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.core.portrait import portrait_jpeg
from huun.drawing.likeness import draw_likeness
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.photo_file import ask_for_photo
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.drawn import Drawn, DrawnButton

# Draws a game's frame round a whole photo.
Framing = Callable[[Surface, Box, bytes | None], object]


def choose_face(document: OpenDocument[Any, Any], parent: QWidget) -> None:
    from huun_desktop.games.shared.face_dialog import FaceDialog

    FaceDialog(parent.window(), document)


def choose_photo(document: OpenDocument[Any, Any], parent: QWidget) -> None:
    if stored := ask_for_photo(parent):
        document.edit(msg("Portrait"), lambda data: data.changed(portrait=stored))


def likeness(bind: Binder[Any, Any], emblem: Callable[[Any], str], character: Callable[[], Any], size: float) -> Drawn:
    """A character's photo or face, only to be looked at."""
    return bind.drawn(
        lambda: (emblem(character()), character().portrait), lambda surface, box, now: draw_likeness(surface, box, *now)
    ).sized(size, size)


class PortraitButton(DrawnButton):
    def __init__(self, parent: QWidget | None, bind: Binder[Any, Any], framing: Framing) -> None:
        super().__init__(parent, msg("Portrait"))
        self._bind, self._framing, self._shown = bind, framing, ("", "")
        self.setToolTip(as_tip(msg("Choose a portrait…")))
        self.clicked.connect(lambda: choose_face(bind.document, self))
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        now = self._bind.document.kind.emblem(self._bind.data), self._bind.data.portrait
        if self._shown != now:
            self._shown = now
            self.update()

    def draw(self, surface: Surface) -> None:
        emblem, portrait = self._shown
        if jpeg := portrait_jpeg(portrait):
            self._framing(surface, self.box.inset(1 + self.box.w * 0.01), jpeg)
        elif emblem:
            draw_likeness(surface, self.box, emblem)
