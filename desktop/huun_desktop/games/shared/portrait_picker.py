"""Showing and choosing the picture of any document that has a `portrait`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from huun.core import portrait
from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.drawing.palette import RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.drawn import DrawnButton

# Draws a game's frame round the picture. It may give the room inside, for a bust to stand in while there is none.
Framing = Callable[[Surface, Box, bytes | None], Box | None]


def choose_portrait(document: OpenDocument[Any, Any], parent: QWidget) -> None:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    path = dialogs.pick_file(parent, msg("Choose a portrait"), folder, msg("Pictures"), portrait.SUFFIXES)
    if path is None:
        return
    try:
        stored = portrait.import_portrait(path)
    except HuunError as error:
        dialogs.tell(parent, error.words)
    else:
        document.edit(msg("Portrait"), lambda data: data.changed(portrait=stored))


class PortraitButton(DrawnButton):
    def __init__(self, parent: QWidget | None, bind: Binder[Any, Any], framing: Framing) -> None:
        super().__init__(parent, msg("Portrait"))
        self._bind, self._framing, self._shown = bind, framing, ""
        self.setToolTip(as_tip(msg("Choose a portrait…")))
        self.clicked.connect(lambda: choose_portrait(bind.document, self))
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        if self._shown != self._bind.data.portrait:
            self._shown = self._bind.data.portrait
            self.update()

    def draw(self, surface: Surface) -> None:
        jpeg = portrait.portrait_jpeg(self._shown)
        inner = self._framing(surface, self.box.inset(1 + self.box.w * 0.01), jpeg)
        if inner and not jpeg:
            surface.picture("signs/bust", inner.inset(inner.w * 0.08).fitting(1, 1), RULE)
