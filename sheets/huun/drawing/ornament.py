"""Huun's own ornaments: the step-fret, headings, value boxes and ticks."""

from huun.core.i18n import Words
from huun.drawing.palette import ACCENT, ENTRY, INK, LABEL, PAPER
from huun.drawing.shapes import Box, Point, cross, polygon
from huun.drawing.surface import Face, Style, Surface

# One wave of the fret on a grid 14 wide and 7 high, standing on a band 1 high.
_WAVE = (
    *((1, 6), (1, 5), (2.5, 5), (2.5, 3.5), (4, 3.5), (4, 2), (5.5, 2), (5.5, 0), (13, 0), (13, 5), (8.5, 5)),
    *((8.5, 2.1), (11, 2.1), (11, 3), (9.5, 3), (9.5, 4), (12, 4), (12, 1.1), (7.4, 1.1), (7.4, 6)),
)


def fret(surface: Surface, box: Box, colour: str, *, mirrored: bool = False) -> None:
    waves = max(1, round(box.w / box.h / 2))
    grid: list[Point] = [(0, 7), (0, 6), *((14 * n + x, y) for n in range(waves) for x, y in _WAVE)]
    grid += [(14 * waves, 6), (14 * waves, 7)]
    origin, unit = (box.right, -box.w / waves / 14) if mirrored else (box.x, box.w / waves / 14)
    shape = polygon((origin + x * unit, box.y + y * box.h / 7) for x, y in grid)
    if surface.ink_saver:
        surface.shape(shape, stroke=colour, width=box.h / 24)
    else:
        surface.shape(shape, colour)


def heading_style(size: float, colour: str = INK) -> Style:
    return Style(Face.DISPLAY, size, colour, 0.05)


def heading(surface: Surface, box: Box, title: Words, size: float, hint: Words = "", hint_size: float = 0) -> None:
    """The look's mark, the title in capitals, a rule, and a hint at the far end."""
    surface.shape(surface.look.bullet(Box(box.x, box.cy - size * 0.32, size * 0.95, size * 0.62)), ACCENT)
    start = box.x + size * 1.25
    start += surface.text(start, box.cy, surface.say(title).upper(), heading_style(size), room=box.right - start)
    end = box.right
    if hint and end - start > size * 3:
        style = Style(Face.ITALIC, hint_size or size * 0.72, LABEL)
        end -= surface.text(end, box.cy, hint, style, "right", end - start - size * 0.6) + size * 0.45
    if end - start > size:
        surface.rule(start + size * 0.45, end, box.cy, INK, size / 14)


def big_button(surface: Surface, box: Box, title: Words, sign: str, fill: str, ink: str = PAPER) -> None:
    style, gap = Style(Face.DISPLAY, 20, ink), 29 if sign else 0
    left = box.cx - (min(surface.width_of(title, style), box.w - 17 - gap) + gap) / 2
    surface.shape(surface.look.plate(box.inset(1), 6), fill)
    if sign:
        surface.picture(sign, Box(left, box.cy - 11, 22, 22), ink)
    surface.text(left + gap, box.cy, title, style, room=box.w - 16 - gap)


def value_box(
    surface: Surface, box: Box, value: Words, border: str = INK, fill: str = PAPER, colour: str = INK
) -> None:
    surface.shape(surface.look.cell(box), fill, border, min(box.h, box.w) / 16)
    surface.text(box.cx, box.cy, value, Style(Face.DISPLAY, box.h * 0.86, colour), "centre", box.w - box.h * 0.3)


def tick(surface: Surface, box: Box, colour: str = ENTRY) -> None:
    surface.shape(cross(box.inset(box.w * 0.28)), stroke=colour, width=box.w * 0.095)
