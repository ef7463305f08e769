"""A wound track small enough to give one to every copy."""

from collections.abc import Iterator
from functools import partial

from huun.drawing import ornament
from huun.drawing.palette import DANGER, ENTRY, INK, PAPER
from huun.drawing.shapes import Box, cartouche, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.encounter.groups import Group
from huun.games.hunger.tables import DEAD, WOUND_ZONES
from huun.pdf.flow import CAPTION, Strip, prose
from huun.pdf.pen import PT, Pen

HEIGHT = 6.0
SIDE_COLOURS = {"heroes": motifs.TONES["kukumatz"].dark, "foes": DANGER.dark}
_BADGE = 8.5


def draw_track(pen: Pen, box: Box, wounds: int) -> None:
    cell = box.w / DEAD
    for zone in WOUND_ZONES.values():
        dark, fill = motifs.ZONE_COLOURS[zone.id]
        frame = Box(box.x + (zone.first - 1) * cell, box.y, len(zone.wounds) * cell, box.h).inset(0.25, 0)
        pen.shape(stepped(frame, 0.5), pen.wash(fill), dark, 0.2)
        for wound in zone.wounds:
            mark = Box.around(box.x + (wound - 0.5) * cell, box.cy, min(box.h - 1.5, cell - 1.8))
            motifs.wound_mark(pen, mark, wound, marked=wounds >= wound)


def badge(pen: Pen, box: Box, number: int, colour: str, *, hollow: bool = False) -> None:
    pen.shape(cartouche(box), PAPER if hollow else pen.wash(colour), colour, 0.3, 0.7 * hollow)
    style = Style(Face.DISPLAY, 11 * PT, colour if hollow else pen.on_banner(colour))
    pen.text(box.cx, box.cy, str(number), style, "centre", box.w - 1)


def _copy(pen: Pen, group: Group, number: int, box: Box) -> None:
    """The number of one who has yet to arrive is hollow."""
    box = box.inset(0, 0.5)
    if number:
        badge(
            pen,
            Box(box.x + 0.15, box.y, _BADGE - 1.4, box.h),
            number,
            SIDE_COLOURS[group.side],
            hollow=group.awaited > 0,
        )
        box = box._replace(x=box.x + _BADGE, w=box.w - _BADGE)
    draw_track(pen, box, group.sheet.wounds)


def _part(pen: Pen, wounds: int, box: Box) -> None:
    draw_track(pen, Box(box.x + _BADGE, box.y + 0.3, box.w - _BADGE, box.h - 0.8), wounds)


def copy_tracks(pen: Pen, group: Group, number: int, width: float) -> Iterator[Strip]:
    """One copy's track, and under it those of a giant's parts."""
    yield Strip(HEIGHT, partial(_copy, pen, group, number))
    style = CAPTION._replace(colour=ENTRY)
    for part in group.sheet.creature.parts:
        for label in prose(pen, part.title, style, width - _BADGE):
            yield Strip(3.2, partial(_indented, label), keep_with_next=True)
        yield Strip(HEIGHT - 0.6, partial(_part, pen, part.wounds))


def _indented(strip: Strip, box: Box) -> None:
    if strip.draw:
        strip.draw(box._replace(x=box.x + _BADGE + 0.5))


def pencil_track(pen: Pen) -> Strip:
    def draw(box: Box) -> None:
        ornament.value_box(pen, Box(box.x + 0.15, box.y + 0.5, _BADGE - 1.4, box.h - 1), "", INK, PAPER)
        draw_track(pen, Box(box.x + _BADGE, box.y + 0.5, box.w - _BADGE, box.h - 1), 0)

    return Strip(HEIGHT, draw)
