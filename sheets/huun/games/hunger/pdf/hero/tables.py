"""The later pages' tables: each row has a sign, and the colours of the god or the danger it belongs to."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from huun.core.i18n import Words
from huun.drawing.palette import PAPER, Tones
from huun.drawing.shapes import Box, rectangle
from huun.games.hunger.drawing import motifs
from huun.pdf.flow import NAMED, SMALL, Column, Strip, section, table
from huun.pdf.pen import Pen

# Above and below a row's text, so that one line is as tall as its sign.
_PADDING = 0.6


class Row(NamedTuple):
    sign: str
    tones: Tones
    name: Words
    does: Words
    aside: Words


def gods_row(god: str, name: Words, does: Words, aside: Words) -> Row:
    return Row(god, motifs.TONES[god], name, does, aside)


def _columns(titles: Sequence[Words]) -> list[Column]:
    name, does, aside = titles
    return [Column("", 8.5), Column(name, 47, NAMED), Column(does, 86.5), Column(aside, 48, SMALL)]


def _draw(pen: Pen, row: Row, text: Strip, first: bool, box: Box) -> None:
    if not pen.ink_saver:
        pen.shape(rectangle(box), row.tones.tint)
        pen.shape(rectangle(box._replace(w=0.7)), row.tones.dark)
    if first:
        size = 5 if "/" in row.sign else 6.2
        colour = PAPER if row.sign == "signs/skull" else row.tones.dark
        pen.picture(row.sign, Box.around(box.x + 5, box.y + 3.7, size), colour)
    if text.draw:
        text.draw(Box(box.x, box.y + _PADDING, box.w, box.h - _PADDING))


def ledger(pen: Pen, title: Words, titles: Sequence[Words], rows: Iterable[Row], hint: Words = "") -> list[Strip]:
    """A section of three columns that line up from one section to the next; nothing if there are no rows."""
    strips: list[Strip] = []
    for row in rows:
        head, *parts = table(pen, _columns(titles), [("", row.name, row.does, row.aside)])
        strips = strips or [head]
        strips += [
            replace(part, height=part.height + 2 * _PADDING, draw=partial(_draw, pen, row, part, n == 0))
            for n, part in enumerate(parts)
        ]
    return section(pen, title, strips, hint)
