"""One section of a walk-through, set for reading."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from huun.core.reference import Chapter
from huun.core.walkthrough import Passage, Section
from huun.drawing.palette import ACCENT, ORNAMENT, PAPER
from huun.drawing.reference import Typesetter
from huun.drawing.shapes import Box, diamond, stepped
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.widgets.basics import Label, column, frame, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.theme import px

_SIZE, _WIDEST = 16, 680


def _draw_banner(chapter: Chapter, surface: Surface, box: Box) -> None:
    Typesetter(surface, box.w, _SIZE).banner(chapter).draw(surface, box)


def _draw_mark(mark: str, surface: Surface, box: Box) -> None:
    if mark.isdigit():
        surface.shape(stepped(Box.around(box.cx, box.cy, 24), 2, 2), ACCENT)
        surface.text(box.cx, box.cy, mark, Style(Face.DISPLAY, 17, PAPER), "centre")
    else:
        surface.shape(diamond(Box.around(box.cx, box.cy, 11)), ORNAMENT)


def _passage(passage: Passage) -> QLayout:
    text = Label(size=_SIZE, wrap=True)
    # Only Huun's own files are read as markup.
    text.setTextFormat(Qt.TextFormat.MarkdownText)
    text.setText(passage.text)
    text.setAccessibleName(passage.text.replace("*", ""))
    text.setAlignment(Qt.AlignmentFlag.AlignTop)
    text.setContentsMargins(0, px(2), 0, 0)
    if not passage.mark:
        return row(text)
    mark = Drawn(painting=partial(_draw_mark, passage.mark)).sized(26, 24)
    line = row(mark, (text, 1), gap=10)
    line.setAlignment(mark, Qt.AlignmentFlag.AlignTop)
    return line


def section_page(section: Section, picture: str) -> QWidget:
    banner = Drawn(painting=partial(_draw_banner, Chapter("", section.title, picture, ()))).sized(None, _SIZE * 3.2)
    banner.setAccessibleName(section.title)
    content = frame(column(banner, *map(_passage, section.passages), None, gap=11))
    content.setMaximumWidth(px(_WIDEST))
    return frame(row(None, (content, 100), None, gap=0, margin=(26, 12)), "paper")
