"""For the later pages of a full sheet that is fillable: the tallies that its first page has no boxes for."""

from huun.core.i18n import msg
from huun.drawing.palette import NEUTRAL
from huun.pdf.flow import Strip
from huun.pdf.layouts.description import Boxes, Row, Rows, Tick
from huun.pdf.layouts.typesetter import Typesetter
from huun.pdf.pen import PT, Pen

TITLE = msg("More to tick")


def unplaced(pen: Pen) -> list[Row]:
    left = [(key, tally) for key, tally in pen.form.tallies.items() if key not in pen.form.placed] if pen.form else []
    return [
        Row(tally.title, tick=Tick(key, bool(tally.marked)), strong=False)
        if tally.boxes == 1
        else Row(tally.title, boxes=Boxes(key, "", tally.boxes, tally.marked), strong=False)
        for key, tally in left
    ]


def strips(pen: Pen, rows: list[Row], width: float) -> list[Strip]:
    return Typesetter(pen, width, 8.2 * PT).blocks([Rows(rows, short=True)], NEUTRAL)
