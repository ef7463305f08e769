"""What is read aloud, in letters that the far end of the table can read."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.drawing import ornament
from huun.drawing.palette import INK, LABEL, PAPER
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.widgets.drawn import Board, Painting
from huun_desktop.widgets.language import translator
from huun_desktop.widgets.surface import measuring

_SIZES, _LEADING = (38, 34, 30, 27, 24, 22, 20), 1.36


class ReadAloud(Board):
    """With nothing to read it shows the game's `title`. A text too long for the smallest letters takes pages."""

    def __init__(self, parent: QWidget, title: Words, frieze: Painting) -> None:
        super().__init__(parent)
        self._title, self._frieze, self._text = title, frieze, ""
        self._pages: list[list[str]] = [[]]
        self._page, self._style = 0, Style(Face.TEXT, _SIZES[0])
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def follow(self, text: str) -> None:
        if self.shows(text, translator()):
            self._text, self._page = text, 0
            self.setAccessibleName(text)
            self.rearrange()

    def turn(self, pages: int) -> None:
        self._page = (self._page + pages) % len(self._pages)
        self.redraw()

    def turn_for(self, key: int) -> None:
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space):
            self.turn(-1 if key == Qt.Key.Key_Left else 1)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.turn(1)

    @property
    def _area(self) -> Box:
        return self.box.inset(70, 62)

    def arrange(self) -> None:
        area = self._area
        with measuring() as surface:
            # No letter is so narrow that more than this could fit in larger ones.
            for size in _SIZES if len(self._text) < 5000 else _SIZES[-1:]:
                self._style, most = Style(Face.TEXT, size, INK), max(1, int(area.h / size / _LEADING))
                # A screen's letters come in whole pixels, and may be a little wider than measured.
                lines = surface.wrap(self._text, self._style, max(100, area.w * 0.98))
                if len(lines) <= most:
                    break
        self._pages = [lines[start : start + most] for start in range(0, len(lines), most)] or [[]]
        self._page = min(self._page, len(self._pages) - 1)

    def draw(self, surface: Surface) -> None:
        box, area, lines = self.box, self._area, self._pages[self._page]
        surface.shape(rectangle(box.inset(-2)), PAPER)
        for y in (18, box.h - 36):
            self._frieze(surface, Box(14, y, box.w - 28, 18))
        if not self._text:
            surface.text(box.cx, box.cy, surface.say(self._title).upper(), ornament.heading_style(54), "centre", area.w)
        step = self._style.size * _LEADING
        left = box.cx - max((surface.measure(text, self._style) for text in lines), default=0) / 2
        for index, text in enumerate(lines):
            surface.text(left, box.cy + (index - (len(lines) - 1) / 2) * step, text, self._style)
        if self._pages[1:]:
            count = f"{self._page + 1} / {len(self._pages)}"
            surface.text(box.w - 20, box.h - 50, count, Style(Face.ITALIC, 16, LABEL), "right")
