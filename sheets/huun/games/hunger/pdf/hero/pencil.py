"""Ruled room for what a player writes in by hand."""

from huun.core.i18n import msg
from huun.drawing.palette import RULE
from huun.drawing.shapes import Box
from huun.games.hunger.pdf.hero.front import Front
from huun.pdf.pen import Pen

LINE, _TIGHT_LINE = 6.0, 5.0


def draw_lines(pen: Pen, box: Box) -> None:
    for n in range(1, int(box.h / LINE + 0.01) + 1):
        pen.rule(box.x, box.right, box.y + n * LINE, RULE, 0.18)


def draw_jottings(front: Front, gear: Box, notes: Box) -> None:
    """For a blank sheet whose front is printed alone."""
    for box, title in ((gear, msg("More gear")), (notes, msg("Notes"))):
        body = front.heading(box, title)
        count = max(1, int(body.h / _TIGHT_LINE))
        for n in range(1, count + 1):
            front.pen.rule(body.x, body.right, body.y + body.h * n / count - 0.6, RULE, 0.18)
