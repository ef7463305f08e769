"""A page with nothing on it yet."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.hunger.drawing import motifs
from huun_desktop.games.hunger.encounter.open_encounter import SET_UP_PAGE, EncounterBinder
from huun_desktop.widgets.basics import Label, button, column, frame, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.theme import px


def empty_state(bind: EncounterBinder, title: Words, text: Words) -> QWidget:
    lines = Label(title, Face.DISPLAY, 26), Label(text, Face.ITALIC, 15, LABEL, wrap=True)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    frieze = Drawn(painting=motifs.frieze).sized(420, 14)
    back = button(msg("Go to the set-up"), lambda: bind.document.turn_to(SET_UP_PAGE), main=True)
    middle = frame(column(lines[0], frieze, lines[1], row(None, back, None), gap=12))
    middle.setFixedWidth(px(420))
    return frame(column(None, row(None, middle, None), None), "paper")


def once_opposed(bind: EncounterBinder, opposed: Callable[[], bool], content: QWidget, promise: Words) -> QWidget:
    """A page that needs both sides, or until then its `promise`."""
    empty = empty_state(bind, msg("Two sides make a fight"), promise)
    return frame(column(bind.when(opposed, content), bind.when(lambda: not opposed(), empty), gap=0))
