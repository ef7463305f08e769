"""What every game's charts are drawn with. `size` is that of their ordinary text."""

from typing import NamedTuple

from huun.core.i18n import Words, joined, percent
from huun.drawing.palette import INK, LABEL, PAPER
from huun.drawing.shapes import Box, Shape, line, rectangle
from huun.drawing.surface import Face, Style, Surface


class Swatch(NamedTuple):
    fill: str
    # Of text on it.
    ink: str
    # Between the ink saver's strokes, in sizes; 0 for none.
    hatching: float
    # The colour of strokes that tell it from its neighbour in grey.
    stripes: str = ""


def share_words(share: float, places: int = 0) -> Words:
    """What happened at all is never rounded to never, nor what once failed to always."""
    least = 10 ** -(places + 2)
    if 0 < share < least / 2:
        return joined(("<", percent(least, places)), "")
    return joined((">", percent(1 - least, places)), "") if 1 - least / 2 <= share < 1 else percent(share, places)


def _hatching(box: Box, gap: float) -> Shape:
    strokes: Shape = ()
    for n in range(1, int((box.w + box.h) / gap) + 1):
        low, high = max(0, n * gap - box.h), min(box.w, n * gap)
        strokes += line((box.x + low, box.y + n * gap - low), (box.x + high, box.y + n * gap - high))
    return strokes


def bar(surface: Surface, box: Box, fill: str, edge: str, size: float) -> None:
    surface.shape(rectangle(box), surface.wash(fill), edge, size / 14)


def patch(surface: Surface, box: Box, swatch: Swatch, size: float, words: Words = "") -> None:
    """The words are left out if they do not fit."""
    fill, ink, gap, stripes = swatch
    bar(surface, box, fill, INK, size)
    if surface.ink_saver and gap:
        surface.shape(_hatching(box, gap * size), None, fill if ink == PAPER else LABEL, size / 18)
    elif stripes:
        surface.shape(_hatching(box, size * 0.5), None, stripes, size / 12)
    style = Style(Face.BOLD, size, INK if surface.ink_saver else ink)
    if words and (width := surface.width_of(words, style) + size * 0.4) < box.w - size * 0.2:
        surface.shape(rectangle(Box.around(box.cx, box.cy, width, min(size, box.h * 0.9))), surface.wash(fill))
        surface.text(box.cx, box.cy, words, style, "centre")


def key(surface: Surface, box: Box, entries: list[tuple[Words, Swatch]], size: float) -> None:
    """On one line."""
    small, x = Style(Face.TEXT, size * 0.92, LABEL), box.x + size / 14
    fit = min(1, box.w / sum(size * 2 + surface.width_of(words, small) for words, _ in entries))
    for words, swatch in entries:
        patch(surface, Box(x, box.cy - size * 0.42, size * fit, size * 0.84), swatch, size)
        x += size * 2 * fit + surface.text(x + size * 1.3 * fit, box.cy, words, small._replace(size=small.size * fit))
