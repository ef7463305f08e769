"""The later pages' rows, at any width: each has a sign, and the colours of the god or the danger it belongs to."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from huun.core.i18n import Words
from huun.drawing.palette import PAPER, RULE, Tones
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.pdf.flow import HINT, NAMED, Strip
from huun.pdf.pen import PT, Pen

_TEXT, _ASIDE = Style(Face.TEXT, 8.5 * PT), HINT._replace(size=8 * PT)
_INDENT, _PADDING, _LEADING, _LEAST = 10.0, 0.7, 1.2, 7.0
# A row with more lines may be split between pages.
_KEPT_TOGETHER = 12
# Something that is laid out once its width is known.
Item = Callable[[float], list[Strip]]


class Section(NamedTuple):
    title: Words
    items: Sequence[Item]
    hint: Words = ""


class Row(NamedTuple):
    sign: str
    tones: Tones
    name: Words
    does: Words
    aside: Words = ""


def gods_row(god: str, name: Words, does: Words, aside: Words) -> Row:
    return Row(god, motifs.TONES[god], name, does, aside)


def entry(pen: Pen, row: Row, width: float, title: Style = NAMED, spared: float = 0) -> list[Strip]:
    """The name with the aside at its far end, and the text under them. So much is `spared` on the right."""
    room, aside = width - _INDENT - spared - 1.5, pen.say(row.aside)
    beside = pen.measure(aside, _ASIDE) + pen.width_of(row.name, title) + 3 < room
    texts = ((row.name or " ", title), ("" if beside else aside, _ASIDE), (row.does, _TEXT))
    lines = [(line, style) for words, style in texts for line in pen.wrap(words, style, room)]

    def draw(start: int, used: float, box: Box) -> None:
        last = start + _KEPT_TOGETHER >= len(lines)
        if not pen.ink_saver:
            band = box._replace(h=box.h - 0.5 * last)
            pen.shape(rectangle(band), row.tones.tint)
            pen.shape(rectangle(band._replace(w=0.7)), row.tones.dark)
        elif last:
            pen.rule(box.x, box.right, box.bottom - 0.25, RULE, 0.18)
        y = box.y + (box.h - 0.5 - used) / 2
        if start == 0:
            colour = PAPER if row.sign == "signs/skull" else row.tones.dark
            place = Box.around(box.x + 5.2, box.y + min(box.h - 0.5, 8.6) / 2, 5.2 if "/" in row.sign else 6.2)
            pen.picture(row.sign, place, colour)
            pen.text(box.x + _INDENT + room, y + title.size * _LEADING / 2, aside if beside else "", _ASIDE, "right")
        for line, style in lines[start : start + _KEPT_TOGETHER]:
            pen.text(box.x + _INDENT, y + style.size * _LEADING / 2, line, style)
            y += style.size * _LEADING

    strips = []
    for start in range(0, len(lines), _KEPT_TOGETHER):
        used = sum(style.size * _LEADING for _, style in lines[start : start + _KEPT_TOGETHER])
        strips.append(Strip(max(_LEAST, used + 2 * _PADDING), partial(draw, start, used)))
    return strips


def ledger(pen: Pen, title: Words, rows: Iterable[Row], hint: Words = "") -> Section:
    return Section(title, [partial(entry, pen, row) for row in rows], hint)
