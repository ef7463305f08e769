"""A number on the sheet, and how it adds up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from huun.core.i18n import Words, figure, joined
from huun.core.numbers import SOURCES, Number, Term
from huun.drawing import ornament
from huun.drawing.palette import DANGER, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, line
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.widgets.basics import Label, as_tip, row, show_if
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

W = TypeVar("W", bound=QWidget)
SUBJECT = "subject"


def concerning(widget: W, key: str) -> W:
    """Pointing at it, or at anything inside it, is pointing at the number or the choice with this key."""
    widget.setProperty(SUBJECT, key)
    return widget


def explanation(number: Number) -> Words:
    terms = (joined((term.label, value), "  ") for term, value in number.written())
    return joined((joined((number.title, figure(number.value)), ": "), *terms), "\n")


class NumberButton(DrawnButton):
    """Selects its number, for the side panel to explain."""

    def __init__(
        self, document: OpenDocument[Any, Any], parent: QWidget | None = None, width: float = 0, *, boxed: bool = True
    ) -> None:
        super().__init__(parent)
        self._document, self._boxed = document, boxed
        self.number: Number | None = None
        self._state: tuple[str, str, str, bool] = ("", INK, INK, False)
        if width:
            self.setFixedSize(px(width), px(26))
        self.clicked.connect(self._select)

    def shows(self, number: Number | None, text: Words = "", border: str = INK, colour: str = INK) -> None:
        show_if(self, number)
        if number is None:
            return
        if self.number is None or number.title != self.number.title:
            self.setAccessibleName(say(number.title))
        self.number = number
        if self.underMouse():
            self._explain()
        state = (say(text) or figure(number.value), border, colour, number.key == self._document.selected)
        if state != self._state:
            self._state = state
            self.setText(state[0])
            self.setAccessibleDescription(state[0])
            self.update()

    def _explain(self) -> None:
        self.setToolTip(as_tip(explanation(self.number)) if self.number else "")

    def enterEvent(self, _event: QEnterEvent) -> None:
        self._explain()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self._document.activated.emit()

    def _select(self) -> None:
        if self.number:
            self._document.select(self.number.key)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._select()

    def draw(self, surface: Surface) -> None:
        surface.recurring((self._state, self._boxed), self.box, self._draw_value)

    def _draw_value(self, surface: Surface) -> None:
        text, border, colour, selected = self._state
        box = self.box.inset(1.5)
        if selected:
            ornament.value_box(surface, box, text, INK, INK, PAPER)
        elif self._boxed:
            ornament.value_box(surface, box, text, border, PAPER, colour)
        else:
            surface.text(box.cx, box.cy, text, Style(Face.DISPLAY, box.h * 0.86, colour), "centre", box.w)


class NumberStrip(QWidget):
    """Numbers in a row, each under its caption."""

    def __init__(self, document: OpenDocument[Any, Any], width: float = 44) -> None:
        super().__init__()
        self._document, self._width = document, width
        self._cells: list[tuple[Label, NumberButton]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(px(9))
        self._grid.setVerticalSpacing(0)
        self.setLayout(row(self._grid, None))

    def shows(self, numbers: Sequence[tuple[Words, Number]], texts: Sequence[Words] = ()) -> None:
        """`texts` are shown in place of the bare values."""
        while len(self._cells) < len(numbers):
            self._cells.append((Label(size=11, colour=LABEL), NumberButton(self._document, width=self._width)))
            for place, widget in enumerate(self._cells[-1]):
                self._grid.addWidget(widget, place, len(self._cells), Qt.AlignmentFlag.AlignHCenter)
        for index, (label, button) in enumerate(self._cells):
            words, number = numbers[index] if index < len(numbers) else ("", None)
            label.shows(words)
            show_if(label, number)
            button.shows(number, texts[index] if index < len(texts) else "")
        show_if(self, numbers)


def number_strip(bind: Binder[Any, Any], numbers: Callable[[], Sequence[Number]]) -> NumberStrip:
    """Each under its own title."""
    strip = NumberStrip(bind.document)
    bind.watch(lambda: strip.shows([(number.title, number) for number in numbers()]))
    return strip


class TermsList(Drawn):
    """Each term on a dotted line, with a tag on whatever is not the book's."""

    _ROW, _TIGHT_ROW = 21, 15

    def __init__(self) -> None:
        super().__init__()
        self._number: Number | None = None

    def explain(self, number: Number, rows: int = 0) -> None:
        """Given `rows`, it keeps their height while it can, so that the controls below stay under the pointer."""
        if self.shows(number, rows):
            self._number, count = number, len(number.terms)
            self.setFixedHeight(px(max(self._ROW * (rows or count), self._TIGHT_ROW * count) + 6))
            text = say(explanation(number))
            self.setAccessibleName(text)
            self.setToolTip(as_tip(text))

    def draw(self, surface: Surface) -> None:
        box = self.box
        terms = self._number.written() if self._number else ()
        for index, (term, value) in enumerate(terms):
            y = min(self._ROW, (box.h - 6) / len(terms)) * (index + 0.5)
            colour = DANGER.dark if term.value < 0 else ORNAMENT if index else INK
            # An edit changes one term or two, and setting text is the dearest part of a repaint.
            draw = partial(_draw_term, width=box.w, y=y, term=term, value=value, colour=colour)
            surface.recurring(("term", term, value, colour), Box(0, y - 11, box.w, 22), draw)
        surface.rule(0, box.w, box.h - 1, INK, 1.5)


def _draw_term(surface: Surface, width: float, y: float, term: Term, value: str, colour: str) -> None:
    right = width - surface.text(width - 1, y, value, Style(Face.DISPLAY, 17, colour), "right") - 7
    tag, tag_style = SOURCES[term.source] if term.source != "book" else "", Style(Face.ITALIC, 11, LABEL)
    label = Style(Face.TEXT, 14)
    if tag and surface.width_of(term.label, label._replace(size=12)) + surface.width_of(tag, tag_style) > right - 5:
        tag = "*"
    left = surface.text(0, y, term.label, label, room=right - surface.width_of(tag, tag_style) - 5) + 5
    left += surface.text(left, y + 1, tag, tag_style) + 4
    if right - left > 8:
        surface.shape(line((left, y + 5), (right, y + 5)), None, RULE, 0.8, 2)
