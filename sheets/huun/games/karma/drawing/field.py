"""A fight's field as a line, and a fighter's health on it."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from huun.core.i18n import msg
from huun.drawing.palette import CAUTION, DANGER, HIGHLIGHT, INK, LABEL, PAPER, RULE, Tones
from huun.drawing.shapes import Box, diamond
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing.motifs import HEALTH, SIDE_TONES

_MOST_MARKS = 8


def health_tones(zone: str) -> Tones:
    return HEALTH if zone in ("unhurt", "light") else CAUTION if zone == "heavy" else DANGER


def distances(surface: Surface, box: Box, fighters: Iterable[tuple[int, str, bool]]) -> None:
    """Each is a position, a side and whether they act. Places are evenly spaced, with the feet between them."""
    places = {at: list(there) for at, there in groupby(sorted(fighters), lambda fighter: fighter[0])}
    if not places:
        return
    cells, size = dict(zip(places, box.columns(len(places), 0), strict=True)), box.h * 0.36
    surface.rule(box.x, box.right, box.cy, RULE, 1)
    style = Style(Face.BOLD, box.h * 0.32, LABEL)
    for near, far in pairwise(places):
        words = msg("{n} ft", n=far - near)
        plate = Box.around(cells[near].right, box.cy, surface.width_of(words, style) + size, box.h * 0.5)
        surface.shape(surface.look.cell(plate), PAPER, RULE, 1)
        surface.text(plate.cx, plate.cy, words, style, "centre")
    for at, there in places.items():
        surface.shape(diamond(Box.around(cells[at].cx, box.cy, size * 0.4)), INK)
        for side, y in (("heroes", box.y + size * 0.6), ("foes", box.bottom - size * 0.6)):
            acting = [acts for _, own, acts in there if own == side][-_MOST_MARKS:]
            step = min(size * 1.15, cells[at].w * 0.8 / max(1, len(acting)))
            for n, acts in enumerate(acting):
                mark = diamond(Box.around(cells[at].cx + (n - (len(acting) - 1) / 2) * step, y, size))
                surface.shape(mark, HIGHLIGHT if acts else SIDE_TONES[side].dark, SIDE_TONES[side].dark, size / 9)
