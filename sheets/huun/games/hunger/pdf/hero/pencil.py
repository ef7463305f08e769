"""Ruled room for what a player writes in by hand."""

from huun.core.i18n import msg
from huun.drawing.palette import RULE
from huun.drawing.shapes import Box
from huun.games.hunger.pdf.hero.front import Front

_TIGHT_LINE = 5.0


def draw_jottings(front: Front, gear: Box, notes: Box) -> None:
    """The blank sheet has no further page, so its first has a few lines."""
    for box, title in ((gear, msg("More gear")), (notes, msg("Notes"))):
        body = front.heading(box, title)
        count = max(1, int(body.h / _TIGHT_LINE))
        for n in range(1, count + 1):
            front.pen.rule(body.x, body.right, body.y + body.h * n / count - 0.6, RULE, 0.18)
