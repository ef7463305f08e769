"""A short list on a member's card, such as their gear."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import INK, LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import show_if, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say

_HEIGHT = 19


class Line(NamedTuple):
    picture: str
    words: Words
    aside: Words = ""
    colour: str = INK
    # Only for the tooltip.
    more: Words = ""


def lines(bind: Binder[Any, Any], listed: Callable[[], Sequence[Line]], most: int) -> QWidget:
    """The tooltip has them all, whole."""
    shown: list[Line] = []

    def draw(surface: Surface, box: Box) -> None:
        for index, line in enumerate(shown):
            y = (index + 0.5) * _HEIGHT
            if line.picture:
                surface.picture(line.picture, Box.around(9, y, 17 if "gear/" in line.picture else 13), line.colour)
            aside = Style(Face.BOLD, 12, LABEL if line.colour == INK else line.colour)
            used = surface.text(box.w - 1, y, line.aside, aside, "right", box.w / 2)
            surface.text(23, y, line.words, Style(Face.TEXT, 14, line.colour), room=box.w - 28 - used)

    def show() -> None:
        whole = list(listed())
        if widget.shows(whole):
            rest = Line("", msg("and {n} more", n=len(whole) - most + 1), colour=LABEL)
            shown[:] = [*whole[: most - 1], rest] if whole[most:] else whole
            words = joined((joined((line.words, line.aside, line.more), " · ") for line in whole), "\n")
            tipped(widget.sized(None, len(shown) * _HEIGHT), words).setAccessibleName(say(words))
        show_if(widget, whole)

    widget = Drawn(painting=draw)
    bind.watch(show)
    return widget
