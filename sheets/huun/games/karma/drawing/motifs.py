"""Karma's look, and the drawn parts that the window and the paper share."""

from math import cos, radians, sin

from huun.core.faces import parts_of
from huun.core.i18n import signed_or_zero
from huun.drawing.likeness import drawn_from
from huun.drawing.look import Face, Look
from huun.drawing.palette import ACCENT, DANGER, GROUND, INK, ORNAMENT, PAPER, RULE, Tones, colours_of
from huun.drawing.pictures import pigments
from huun.drawing.shapes import Box, Point, Shape, circle, diamond, line, polygon
from huun.drawing.surface import Style, Surface
from huun.games.karma.model.character import Character
from huun.games.karma.tables import ATTRIBUTES, HIGHEST

EMBLEM = "karma/emblem"
# Each attribute's badge is the picture `karma/<id>`, and an item's is `karma/<icon>`.
TONES = {attribute: Tones.of(attribute) for attribute in ATTRIBUTES}
PLAIN = Tones(ORNAMENT, RULE, GROUND)
HEALTH, ENERGY = TONES["endurance"], TONES["character"]
SIDE_TONES = {"heroes": TONES["mind"], "foes": TONES["strength"]}
# The degrees that each of a dial's eleven steps takes up.
_STEP = 24


def emblem_of(sheet: Character) -> str:
    parts = parts_of(sheet)
    colours = pigments("badges")[parts["colours"]]
    layers = (
        (f"frame-{parts['frame']}", colours["ground"]),
        (f"field-{parts['field']}", colours["field"]),
        (f"trim-{parts['frame']}", colours["light"]),
        (f"sign-{parts['sign']}", colours["light"]),
    )
    return drawn_from("karma-emblems", layers)


def chamfered(box: Box, corner: float) -> Shape:
    """With the top left and bottom right corners cut."""
    x, y, right, bottom, cut = box.x, box.y, box.right, box.bottom, min(corner, box.w / 2, box.h / 2)
    return polygon(((x + cut, y), (right, y), (right, bottom - cut), (right - cut, bottom), (x, bottom), (x, y + cut)))


def slanted(box: Box, lean: float | None = None) -> Shape:
    lean = min(box.h * 0.5, box.w * 0.4) if lean is None else lean
    return polygon(((box.x + lean, box.y), (box.right, box.y), (box.right - lean, box.bottom), (box.x, box.bottom)))


def _bullet(box: Box) -> Shape:
    lean, width = box.w * 0.25, box.w * 0.56
    return slanted(box._replace(w=width), lean) + slanted(box._replace(x=box.right - width, w=width), lean)


LOOK = Look(
    colours=colours_of("karma"),
    display=Face.TECHNICAL,
    bullet=_bullet,
    cell=lambda box: chamfered(box, min(box.w, box.h) * 0.26),
    plate=lambda box, corner: chamfered(box, corner * 1.5),
)


def frieze(surface: Surface, box: Box) -> None:
    """A circuit trace that ends in a bar for each attribute."""
    h = box.h
    bars = Box(box.right - h * 7.5, box.y + h * 0.15, h * 7.5, h * 0.7)
    for tones, bar in zip(TONES.values(), bars.columns(len(TONES), -h * 0.12), strict=True):
        surface.shape(slanted(bar), surface.wash(tones.dark), tones.dark if surface.ink_saver else None, h / 14)
    start, end = box.x + h * 0.3, bars.x - h * 0.6
    bend, high, low = start + (end - start) * 0.3, box.y + h * 0.28, box.y + h * 0.72
    surface.shape(line((start, high), (bend, high), (bend + h * 0.44, low), (end, low)), None, ACCENT, h / 8)
    surface.shape(line((bend + h * 1.1, high), (end - h * 0.9, high)), None, RULE, h / 14)
    surface.shape(line((start + h * 0.9, low), (bend - h * 0.6, low)), None, RULE, h / 14)
    for x, y in ((start, high), (end, low)):
        surface.shape(circle(Box.around(x, y, h * 0.42)), PAPER, ACCENT, h / 9)


def _polar(box: Box, radius: float, degrees: float) -> Point:
    """Clockwise from the top, with the radius as a share of the dial's."""
    reach = radius * min(box.w, box.h) / 2
    return box.cx + reach * sin(radians(degrees)), box.cy - reach * cos(radians(degrees))


def dial_places(box: Box) -> dict[int, Box]:
    size = min(box.w, box.h) * 0.17
    return {step: Box.around(*_polar(box, 0.85, step * _STEP), size) for step in range(-HIGHEST, HIGHEST + 1)}


def dial(surface: Surface, box: Box, attribute: str, level: int | None, *, figure: bool = True) -> None:
    """Eleven steps from −5 to +5 with zero at the top, in a square box. Without a level it is blank, for pencil."""
    tones, size = TONES[attribute], min(box.w, box.h)
    for step in range(-HIGHEST, HIGHEST + 1):
        angles = [step * _STEP + offset for offset in (-10, -5, 0, 5, 10)]
        outer = [_polar(box, 0.99, angle) for angle in angles]
        shape = polygon((*outer, *(_polar(box, 0.71, angle) for angle in reversed(angles))))
        lit = level is not None and min(0, level) <= step <= max(0, level)
        colour = DANGER.dark if step < 0 else tones.dark if step else tones.mid
        surface.shape(shape, colour if lit else PAPER, colour if lit and step else tones.mid, size / 80)
        if not step:
            surface.shape(diamond(Box.around(*_polar(box, 0.85, 0), size * 0.085)), tones.dark)
    surface.shape(polygon(_polar(box, 0.62, 60 * corner) for corner in range(6)), PAPER, tones.dark, size / 55)
    if level is not None and figure:
        style = Style(Face.DISPLAY, size * 0.37, DANGER.dark if level < 0 else tones.dark)
        surface.text(box.cx, box.cy, signed_or_zero(level), style, "centre", size * 0.48)


def gauge(surface: Surface, box: Box, now: int, most: int, tones: Tones) -> None:
    """A cell for each point, filled up to `now`; or one bar, where cells would be too thin."""
    if most <= 0 or box.w / most < box.h * 0.3:
        surface.shape(slanted(box, box.h * 0.25), PAPER, tones.mid, box.h / 16)
        if now > 0 and most > 0:
            surface.shape(
                slanted(box._replace(w=max(box.h * 0.3, box.w * min(1, now / most))), box.h * 0.25), tones.dark
            )
        return
    for index, cell in enumerate(box.columns(most, -box.h * 0.1 if box.w / most > box.h * 0.6 else 0)):
        lit = index < now
        surface.shape(slanted(cell, box.h * 0.25), tones.dark if lit else PAPER, None if lit else tones.mid, box.h / 16)


def portrait_frame(surface: Surface, box: Box, jpeg: bytes | None) -> Box:
    """Returns the room inside."""
    unit = min(box.w, box.h)
    inner = box.inset(unit * 0.06)
    surface.shape(chamfered(box, unit * 0.2), surface.wash(GROUND), INK, unit / 45)
    if jpeg:
        surface.photo(jpeg, inner, chamfered(inner, unit * 0.165))
    return inner
