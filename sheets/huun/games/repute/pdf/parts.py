"""What several of the pages share."""

from collections.abc import Iterable, Sequence
from functools import partial

from huun.core.i18n import Words, msg
from huun.drawing.palette import ACCENT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.repute import GAME
from huun.games.repute.drawing import motifs
from huun.games.repute.drawing.look import TONES, notched
from huun.games.repute.model import HouseRules
from huun.games.repute.rules import luck
from huun.games.repute.tables import POINTS, TRACKS
from huun.pdf.flow import SMALL, Letterhead, Strip, body_of, deal, stack
from huun.pdf.pen import PT, Pen

# A screen pixel's worth of a motif, in millimetres.
UNIT = 0.25
_PADDING = 5.0


def formula(rules: HouseRules) -> Words:
    return msg("{dice} + stat − difficulty", dice=luck.dice_words(rules))


def outcomes(pen: Pen, rules: HouseRules, box: Box) -> None:
    tickets = zip(box.columns(3, 2.5), luck.ranges(rules), luck.OUTCOMES, luck.harm_words(rules), strict=True)
    for place, totals, name, harm in tickets:
        pen.shape(notched(place, 1.6), PAPER, INK, 0.2)
        pen.text(place.x + 9.5, place.cy, totals, Style(Face.DISPLAY, 19 * PT, ACCENT), "centre", 16)
        pen.text(place.x + 19, place.cy - 2, name, Style(Face.DISPLAY, 12 * PT), room=place.w - 21)
        pen.text(place.x + 19, place.cy + 2.2, harm, SMALL._replace(colour=LABEL), room=place.w - 21)


def mark_point(track: str, lost: int, pen: Pen, box: Box, step: int) -> None:
    """The last point has no condition to follow from, so it is a tally of its own."""
    key, number = (f"{track}-out", 1) if step == POINTS else (track, step)
    pen.tick_box(key, number, box, marked=False, colour=TONES[track].dark, tip=TRACKS[track].name)
    motifs.pip(pen, box, track, step, 0 if pen.form else lost)


def ruled(pen: Pen, box: Box, pitch: float = 7) -> None:
    for n in range(1, int(box.h / pitch) + 1):
        pen.rule(box.x, box.right, box.y + n * pitch, RULE, 0.18)


def inner_width(pen: Pen) -> float:
    return pen.area.w - 2 * _PADDING


def print_on_cards(pen: Pen, name: Words, strips: Iterable[Strip]) -> None:
    """Each page is a card under the letterhead, and what is left of the last is ruled."""

    def draw(page: Sequence[Strip], last: bool, box: Box) -> None:
        motifs.card(pen, box, UNIT, head=False, foot=False)
        inner, used = box.inset(_PADDING), sum(strip.height for strip in page)
        stack(page, inner)
        if last:
            ruled(pen, Box(inner.x, inner.y + used + 2, inner.w, inner.h - used - 2))

    height = body_of(pen).h
    pages = deal(strips, height - 2 * _PADDING) or [[]]
    cards = [[Strip(height, partial(draw, page, page is pages[-1]))] for page in pages]
    Letterhead(name, GAME, motifs.frieze).print(pen, cards)
