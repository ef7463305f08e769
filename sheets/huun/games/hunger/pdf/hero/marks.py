"""A hero's marks of wounds and patronage in any layout: drawn, or in a fillable PDF left to a tick box."""

from huun.core.i18n import msg
from huun.drawing.palette import ENTRY
from huun.drawing.shapes import Box
from huun.games.hunger.drawing import motifs
from huun.games.hunger.rules.patronage import PATRONAGE_OF, Favour
from huun.games.hunger.tables import DEAD
from huun.pdf.pen import Pen


def mark_wound(pen: Pen, box: Box, wound: int, *, marked: bool) -> None:
    spot, colour = (box.inset(-box.w * 0.2), "wounds.cross") if wound == DEAD else (box, ENTRY)
    drawn = pen.tick_box("wounds", wound, spot, marked=marked, colour=colour, tip=msg("Wounds"))
    motifs.wound_mark(pen, box, wound, marked=drawn)


def mark_patronage(patron: Favour, pen: Pen, box: Box, level: int) -> None:
    pen.tick_box(f"patronage-{patron.god}", level, box, marked=False, tip=PATRONAGE_OF[patron.god])
    held = (0, 0) if pen.form else (patron.permanent, patron.level.value)
    motifs.patronage_box(pen, box, motifs.TONES[patron.god], level, *held)
