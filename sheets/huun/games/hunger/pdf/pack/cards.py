"""Foe cards to cut out: one for each sort of foe, with a track for every copy."""

from collections.abc import Sequence
from functools import partial

from huun.core.i18n import msg
from huun.drawing import ornament
from huun.drawing.palette import DANGER, RULE
from huun.drawing.shapes import Box, stepped
from huun.games.hunger.encounter.groups import Group
from huun.games.hunger.pdf.pack import blocks, layout
from huun.games.hunger.pdf.pack.tracks import pencil_track
from huun.pdf.flow import Strip, section, stack
from huun.pdf.pen import Pen

_WIDTH, _LEAST, _MOST, _ACROSS = 92.0, 64.0, 104.0, 2
_BORDER, _FRET, _GAP = 5.0, 4.0, 7.0


def _card(pen: Pen, box: Box, strips: Sequence[Strip]) -> None:
    inner, line = box.inset(_BORDER), layout.ruled(pen, 5.5)
    pen.shape(stepped(box.inset(2), 1.1, 2), None, DANGER.dark, 0.5)
    spare = int((inner.h - _FRET - layout.height(strips)) / line.height)
    stack([*strips, *[line] * spare], inner)
    ornament.fret(pen, Box(inner.x, inner.bottom - 1.6, inner.w, 2.6), RULE)


def _row(pen: Pen, faces: Sequence[Sequence[Strip]], box: Box) -> None:
    places = Box.around(box.cx, box.cy, _WIDTH * _ACROSS, box.h - _GAP).columns(_ACROSS)
    for place, strips in zip(places, faces, strict=True):
        _card(pen, place, strips)
    layout.cut_marks(pen, places, 2.5)


def cards(pen: Pen, groups: Sequence[Group]) -> list[Strip]:
    """A blank card fills the last row."""
    width, trim = _WIDTH - 2 * _BORDER, 2 * _BORDER + _FRET
    faces = [
        face
        for group in groups
        for face in blocks.with_tracks(pen, group, blocks.block(pen, group, width, large=True), width, _MOST - trim)
    ]
    pencil = [*blocks.pencil_block(pen), *[pencil_track(pen)] * 2]
    faces += [pencil] * (len(faces) % _ACROSS if faces else 2 * _ACROSS)
    strips = []
    for start in range(0, len(faces), _ACROSS):
        row = faces[start : start + _ACROSS]
        strips.append(Strip(max(_LEAST, max(map(layout.height, row)) + trim) + _GAP, partial(_row, pen, row)))
    return section(pen, msg("Foe cards"), strips, msg("cut along the marks"))
