"""Ways of arranging strips that the pack's parts share."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from huun.core.i18n import Words
from huun.drawing.palette import INK, RULE
from huun.drawing.shapes import Box, line
from huun.drawing.surface import Style
from huun.pdf.flow import Strip, abreast, stack
from huun.pdf.pen import Pen


def height(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def rows(cells: Sequence[Sequence[Strip]], across: int, gap: float) -> Iterator[Strip]:
    for start in range(0, len(cells), across):
        yield from [Strip(gap)] if start else []
        yield abreast(cells[start : start + across], across, gap)


def close(section: list[Strip]) -> list[Strip]:
    """A section with less air above it, for a page that has much to hold."""
    return [Strip(1.2), *section[1:]] if section else []


def together(strips: Sequence[Strip], most: float) -> list[Strip]:
    """On one page, if they are no taller than that."""
    if height(strips) > most:
        return list(strips)
    return [*(replace(strip, keep_with_next=True) for strip in strips[:-1]), *strips[-1:]]


def whole(strips: Iterable[Strip]) -> Strip:
    """As one strip, which no page break can part."""
    kept = list(strips)
    return Strip(height(kept), partial(stack, kept))


def label(pen: Pen, words: Words, style: Style, room: float) -> list[str]:
    """At most three lines. The stat blocks give every name in full."""
    lines = pen.wrap(" ".join(pen.say(words)[:300].split()), style, room)
    return [*lines[:2], pen.fitted(" ".join(lines[2:]), style, room)[0]] if lines[3:] else lines


def ruled(pen: Pen, tall: float = 6.5) -> Strip:
    return Strip(tall, lambda box: pen.rule(box.x, box.right, box.bottom - 0.3, RULE, 0.18))


def cut_marks(pen: Pen, row: Sequence[Box], length: float) -> None:
    """Outside a row of pieces that touch, in line with their edges."""
    first, last, clear = row[0], row[-1], 0.5
    for x in (*(box.x for box in row), last.right):
        for y, way in ((first.y, -1), (first.bottom, 1)):
            pen.shape(line((x, y + way * clear), (x, y + way * (clear + length))), None, INK, 0.15)
    for y in (first.y, first.bottom):
        for x, way in ((first.x, -1), (last.right, 1)):
            pen.shape(line((x + way * clear, y), (x + way * (clear + 2), y)), None, INK, 0.15)
