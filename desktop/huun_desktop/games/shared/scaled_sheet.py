"""What every game's live sheet shares. It is laid out for what a 1366 × 700 window leaves, and grows from there."""

from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from huun.drawing.shapes import Box
from huun.games.kind import D, V
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets import theme
from huun_desktop.widgets.drawn import Board

WIDTH, HEIGHT = 918, 580
SMALLEST_SCALE = 0.85
WIDEST, TALLEST = 1180, 700


class SheetPart(Board, Generic[D, V]):
    def __init__(self, parent: QWidget | None, bind: Binder[D, V]) -> None:
        super().__init__(parent)
        self._bind = bind
        bind.watch(self._refresh)

    def _refresh(self) -> None:
        """Catches up with the document."""


class ScaledSheet(Board):
    def __init__(self) -> None:
        super().__init__()
        # The height that the document's own rows add.
        self.extra = 0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Larger text makes the sheet scroll rather than shrink to fit.
        self.least_scale = theme.zoom() if theme.text_scale() > 1 else SMALLEST_SCALE * theme.text_scale()
        self.setMinimumSize(round(WIDTH * self.least_scale), round(HEIGHT * self.least_scale))

    def centred(self, widest: float = WIDEST, tallest: float = TALLEST) -> Box:
        width = min(self.box.w, widest)
        return Box(self.box.cx - width / 2, 0, width, min(self.box.h, tallest))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def refit(self) -> None:
        """One that has yet to hear of its size is fitted then."""
        if not self.testAttribute(Qt.WidgetAttribute.WA_PendingResizeEvent):
            self._fit()

    def _fit(self) -> None:
        fitting = min(self.width() / WIDTH, self.height() / (HEIGHT + self.extra))
        self.scale = max(self.least_scale, min(theme.text_scale(), 1) * fitting)
        self.rearrange()
