"""A stat block on screen."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words
from huun.drawing.palette import ORNAMENT
from huun.drawing.surface import Face
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import Label, column, frame, row
from huun_desktop.widgets.theme import px


def stat_lines(
    bind: Binder[Any, Any], lines: Callable[[], Sequence[tuple[Words, Words]]], *, narrow: bool = False
) -> QWidget:
    """A `narrow` one has each title above its line."""

    def line(own: Binder[Any, Any], index: int) -> QWidget:
        title = own.label(lambda: lines()[index][0], Label(face=Face.BOLD, size=12, colour=ORNAMENT))
        if narrow:
            return frame(column(title, own.label(lambda: lines()[index][1], Label(size=13, wrap=True)), gap=0))
        title.setFixedWidth(px(120))
        return frame(row(title, (own.label(lambda: lines()[index][1], Label(size=14, wrap=True)), 1)))

    return bind.derived_rows(lambda: len(lines()), line)
