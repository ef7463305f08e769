"""A name token for every fighter, sized for the monitor's steps."""

from collections.abc import Sequence
from functools import partial

from huun.core.i18n import Words, figure, msg
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ENTRY, HIGHLIGHT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, cartouche, rectangle, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger.encounter.groups import Group
from huun.games.hunger.pdf.pack.layout import cut_marks, together
from huun.games.hunger.pdf.pack.tracks import SIDE_COLOURS
from huun.games.hunger.rules.face import emblem_of
from huun.pdf.flow import Strip, section
from huun.pdf.pen import PT, Pen

_WIDTH, _HEIGHT, _ACROSS, _GAP = 36.0, 11.0, 5, 4.0
_PENCIL_ROWS = 4
Token = tuple[Group, int] | None


def _name(pen: Pen, box: Box, name: Words, colour: str) -> None:
    """As large as it goes with no word broken."""
    words = pen.say(name)[:200].split()
    for size, most in ((11, 1), (9.5, 1), (9.5, 2), (8, 2), (7.05, 3)):
        style = Style(Face.BOLD, size * PT, colour)
        lines = pen.wrap(" ".join(words), style, box.w)
        if len(lines) <= most and all(pen.measure(word, style) <= box.w for word in words):
            break
    lines = [*lines[:2], " ".join(lines[2:])] if lines[2:] else lines
    for n, text in enumerate(lines):
        pen.text(box.cx, box.cy + (n - (len(lines) - 1) / 2) * style.size * 1.1, text, style, "centre", box.w)


def _token(pen: Pen, box: Box, token: Token) -> None:
    """Heroes' tokens are round and foes' stepped, so that grey print tells them apart."""
    face, start = box.inset(0.8), Box.around(box.right - 3.9, box.cy, 4.6, 5.4)
    pen.shape(rectangle(box), None, RULE, 0.12, 0.6)
    if token is None:
        pen.shape(stepped(face, 0.8), PAPER, LABEL, 0.3)
        pen.shape(cartouche(start), PAPER, RULE, 0.25)
        return
    group, number = token
    colour = SIDE_COLOURS[group.side]
    pen.shape(cartouche(face) if group.side == "heroes" else stepped(face, 0.8), PAPER, colour, 0.6)
    picture = Box(box.x + 0.4, box.y + 0.4, box.h - 0.8, box.h - 0.8)
    draw_likeness(pen, picture, emblem_of(group.sheet), group.sheet.portrait)
    if number:
        plate = Box(picture.x, picture.bottom - 4.4, 2.4 + 1.8 * len(str(number)), 4.4)
        pen.shape(cartouche(plate), pen.wash(colour), colour if pen.ink_saver else PAPER, 0.25)
        style = Style(Face.DISPLAY, 12 * PT, pen.on_banner(colour))
        pen.text(plate.cx, plate.cy, str(number), style, "centre", plate.w - 0.2)
    left = picture.right + 0.4
    _name(pen, Box(left, face.y, start.x - 0.7 - left, face.h), group.name, ENTRY)
    pen.shape(cartouche(start), pen.wash(HIGHLIGHT), INK, 0.2)
    pen.text(start.cx, start.cy, figure(group.view.initiative.value), Style(Face.DISPLAY, 9.5 * PT), "centre", 4.4)


def _row(pen: Pen, row: Sequence[Token], box: Box) -> None:
    places = Box.around(box.cx, box.cy, _WIDTH * _ACROSS, _HEIGHT).columns(_ACROSS)
    for place, token in zip(places, (*row, *[None] * _ACROSS), strict=False):
        _token(pen, place, token)
    cut_marks(pen, places, 1.3)


def tokens(pen: Pen, groups: Sequence[Group]) -> list[Strip]:
    """Blank tokens fill the last row, for reinforcements."""
    names = [group.sheet.name for group in groups]
    copies = ((group, number) for group in groups for number in group.numbers)
    every = sorted(copies, key=lambda copy: (copy[0].side == "foes", names.index(copy[0].sheet.name), copy[1]))
    starts = range(0, len(every) or _PENCIL_ROWS * _ACROSS, _ACROSS)
    rows = [Strip(_HEIGHT + _GAP, partial(_row, pen, every[start : start + _ACROSS])) for start in starts]
    return section(
        pen,
        msg("Name tokens"),
        together(rows, pen.area.h / 2),
        msg("cut them out; the number on the right is the starting initiative"),
    )
