"""A page with nothing on it yet, which says what belongs there."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun_desktop.widgets.basics import Label, column, frame, row
from huun_desktop.widgets.drawn import Drawn, Painting
from huun_desktop.widgets.theme import px


def invitation(title: Words, frieze: Painting, text: Words, start: QWidget | None) -> QWidget:
    lines = Label(title, Face.DISPLAY, 26), Label(text, Face.ITALIC, 15, LABEL, wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    middle = frame(column(lines[0], Drawn(painting=frieze).sized(420, 14), lines[1], row(None, start, None), gap=12))
    middle.setFixedWidth(px(420))
    return frame(column(None, row(None, middle, None), None), "paper")
