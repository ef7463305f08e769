"""The chapters down the dark side of a reading window, each with its seal."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from huun.core.i18n import Words, msg
from huun.drawing.look import Look
from huun.drawing.reference import seal
from huun.drawing.shapes import Box
from huun.drawing.surface import Face
from huun_desktop.widgets import theme
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import font, px


@cache
def _seal_icon(picture: str, look: Look, _night: bool) -> QIcon:
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        seal(QtSurface(painter, 1, look), Box(0, 0, 96, 96), picture)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


class ChapterList(QListWidget):
    def __init__(self) -> None:
        self._look = theme.look()
        self._pictures: list[str] = []
        super().__init__()
        self.setAccessibleName(say(msg("Chapters")))
        self.setFont(font(Face.TEXT, px(15)))
        self.setIconSize(QSize(px(28), px(28)))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setObjectName("chapters")

    def shows(self, chapters: Iterable[tuple[Words, str]], current: int = 0) -> None:
        """Each is a name and a picture. No signal is sent."""
        with QSignalBlocker(self):
            self.clear()
            self._pictures = []
            for name, picture in chapters:
                self.addItem(QListWidgetItem(self._seal(picture), say(name)))
                self._pictures.append(picture)
            self.setCurrentRow(current)

    def _seal(self, picture: str) -> QIcon:
        return _seal_icon(picture, self._look, theme.is_night())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            for index, picture in enumerate(self._pictures):
                self.item(index).setIcon(self._seal(picture))
