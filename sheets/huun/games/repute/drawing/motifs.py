"""The engraver's ornaments and the parts of the card, alike on screen and paper. `unit` is a screen pixel's worth."""

from functools import cache
from itertools import pairwise
from math import cos, exp, pi, sin

from huun.core.faces import parts_of
from huun.core.i18n import Words, msg
from huun.drawing import ornament
from huun.drawing.likeness import drawn_from
from huun.drawing.palette import ACCENT, DANGER, DISABLED, GOOD, GROUND, HIGHLIGHT, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.pictures import pigments
from huun.drawing.shapes import Box, Point, Shape, circle, diamond, line, polygon, rectangle
from huun.drawing.surface import Face, Style, Surface
from huun.games.repute.drawing.look import SIGNS, TONES, notched
from huun.games.repute.model import Character
from huun.games.repute.tables import CONDITIONS_OF, POINTS, TRACKS, Condition, points_left_at

_SEAL = "seal"
# Of a full success, a partial one and a miss.
OUTCOME_COLOURS = (GOOD.dark, ORNAMENT, DANGER.dark)


@cache
def _curl() -> tuple[Point, ...]:
    """A stroke of the pen from the origin, swelling on its way right and rolling up into a scroll."""
    spine = [(n * 0.2, 0.5 * sin(n * pi / 24) ** 2) for n in range(12)]
    spine += [
        (2.4 + 0.78 * (r := exp(-n * 0.045)) * sin(n * 0.24), -0.28 + 0.78 * r * cos(n * 0.24)) for n in range(44)
    ]
    sides: tuple[list[Point], list[Point]] = ([], [])
    for n, ((x, y), (next_x, next_y)) in enumerate(pairwise(spine)):
        dx, dy = next_x - x, next_y - y
        half = (0.025 + 0.075 * sin(pi * n / len(spine)) ** 2) / (dx * dx + dy * dy) ** 0.5
        sides[0].append((x - dy * half, y + dx * half))
        sides[1].append((x + dy * half, y - dx * half))
    return (*sides[0], *reversed(sides[1]))


def _scroll(x: float, y: float, across: Point, down: Point) -> Shape:
    return polygon((x + a * across[0] + b * down[0], y + a * across[1] + b * down[1]) for a, b in _curl())


def frieze(surface: Surface, box: Box, colour: str = ORNAMENT) -> None:
    """A lozenge between scrolls, and a swelled rule to either side."""
    size = box.h * 0.62
    surface.shape(diamond(Box.around(box.cx, box.cy, size * 1.1)), ACCENT)
    for way in (1, -1):
        surface.shape(_scroll(box.cx + way * size * 0.7, box.cy, (way * size, 0), (0, size)), colour)
        surface.shape(_scroll(box.cx + way * size * 6.7, box.cy, (-way * size * 0.8, 0), (0, -size * 0.8)), colour)
        start, end = box.cx + way * size * 7.6, box.cx + way * box.w / 2
        surface.shape(circle(Box.around(start - way * size * 0.45, box.cy, size * 0.32)), colour)
        swell, thick = start + (end - start) * 0.15, size * 0.1
        surface.shape(
            polygon(((start, box.cy), (swell, box.cy - thick), (end, box.cy), (swell, box.cy + thick))), colour
        )


def card(surface: Surface, box: Box, unit: float, *, head: bool = True, foot: bool = True) -> None:
    """Ivory stock with a thick and a thin rule, and scrolls in the corners at its `head` and `foot`."""
    surface.shape(rectangle(box.inset(unit)), surface.wash(GROUND), INK, unit * 1.4)
    inner = box.inset(unit * 5)
    surface.shape(notched(inner, unit * 8), None, ORNAMENT, unit * 0.7)
    for x, dx in ((inner.x, unit), (inner.right, -unit)):
        for y, dy in ((inner.y, unit), (inner.bottom, -unit)):
            surface.shape(diamond(Box.around(x + dx * 1.5, y + dy * 1.5, unit * 5)), ORNAMENT)
            if head if dy > 0 else foot:
                surface.shape(_scroll(x + dx * 9, y + dy * 8, (dx * 8, 0), (0, -dy * 8)), ORNAMENT)
                surface.shape(_scroll(x + dx * 8, y + dy * 9, (0, dy * 8), (-dx * 8, 0)), ORNAMENT)


def emblem_of(character: Character) -> str:
    """Their arms: a metal charge on a coloured field, as heraldry asks."""
    parts, tinctures = parts_of(character), pigments("tinctures")
    colour, second = tinctures[parts["colour"]], tinctures[parts["second"]]
    if second == colour:
        second = tinctures["red" if parts["colour"] == "black" else "black"]
    layers = (
        (f"wreath-{parts['wreath']}", second),
        ("shield", colour),
        (f"field-{parts['field']}", second),
        ("edge", ""),
        (f"charge-{parts['charge']}", pigments("metals")[parts["metal"]]),
        (f"crest-{parts['crest']}", colour),
    )
    return drawn_from("repute-arms", layers)


def _oval(box: Box) -> Shape:
    return polygon((box.cx + box.w / 2 * cos(n * pi / 36), box.cy + box.h / 2 * sin(n * pi / 36)) for n in range(72))


def medallion(surface: Surface, box: Box, jpeg: bytes | None) -> None:
    """A photo in a beaded oval."""
    unit = box.w / 64
    inner, beads = box.inset(unit * 5), box.inset(unit * 2.7)
    surface.shape(_oval(box.inset(unit * 0.5)), PAPER, ORNAMENT, unit * 0.8)
    turns = (n * pi / 24 for n in range(48))
    dots = (Box.around(beads.cx + beads.w / 2 * cos(t), beads.cy + beads.h / 2 * sin(t), unit * 1.7) for t in turns)
    surface.shape(tuple(circle(dot)[0] for dot in dots), ORNAMENT)
    if jpeg:
        surface.photo(jpeg, inner, _oval(inner))
    surface.shape(_oval(inner), None, INK, unit * 0.7)


def monogram(name: str) -> str:
    """The initials of the first and the last word."""
    initials = [word[0].upper()[0] for word in name.split() if word[0].isalpha()]
    return "".join(initials[:1] + initials[1:][-1:])


def wax_seal(surface: Surface, box: Box, initials: str) -> None:
    unit = box.w / 100
    rim = (
        (n * pi / 60, unit * (46 + 1.7 * sin(n * pi * 11 / 60) + 1.6 * sin(n * pi / 15 + 1) + sin(n * pi * 7 / 60)))
        for n in range(120)
    )
    wax = polygon((box.cx + r * cos(turn), box.cy + r * sin(turn)) for turn, r in rim)
    relief = TONES["health"].dark if surface.ink_saver else HIGHLIGHT
    surface.shape(wax, surface.wash(_SEAL), TONES["health"].dark, unit * 1.5)
    surface.shape(circle(box.inset(unit * 14)), surface.wash(TONES["health"].dark), relief, unit * 1.3)
    surface.shape(circle(box.inset(unit * 18)), None, relief, unit * 0.6)
    if initials:
        style = Style(Face.DISPLAY, unit * (52 if len(initials) == 1 else 38), relief)
        surface.text(box.cx, box.cy, initials, style, "centre", unit * 58)
    else:
        surface.picture("repute-signs/rapiers", box.inset(unit * 27), relief)


def track_banner(surface: Surface, box: Box, track: str, unit: float, title: Words = "") -> None:
    dark = TONES[track].dark
    surface.shape(notched(box, unit * 6), surface.wash(dark), dark, unit)
    surface.shape(notched(box.inset(unit * 3), unit * 5), None, dark if surface.ink_saver else HIGHLIGHT, unit * 0.6)
    sign = Box.around(box.x + unit * 27, box.cy, min(unit * 24, box.h * 0.62))
    surface.picture(SIGNS[track], sign, dark if surface.ink_saver else HIGHLIGHT)
    style = Style(Face.DISPLAY, unit * 21, surface.on_banner(dark), 0.08)
    surface.text(box.x + unit * 47, box.cy, surface.say(title or TRACKS[track].name).upper(), style)


def pip_places(box: Box) -> dict[int, Box]:
    """By points lost."""
    return {n: place.fitting(1, 1) for n, place in enumerate(box.columns(POINTS), 1)}


def pip(surface: Surface, box: Box, track: str, step: int, lost: int) -> None:
    """It bears the points that are left once it is marked. The last is a lozenge."""
    tones, marked, last = TONES[track], step <= lost, step == POINTS
    outline, ring = (diamond, 0.11) if last else (circle, 0.1)
    box = box.inset(box.w * (0 if last else 0.05))
    surface.shape(outline(box), tones.dark if marked else PAPER, tones.dark, box.w * 0.04)
    surface.shape(outline(box.inset(box.w * ring)), None, HIGHLIGHT if marked else tones.mid, box.w * 0.025)
    style = Style(Face.DISPLAY, box.h * (0.5 if last else 0.6), PAPER if marked else tones.dark)
    surface.text(box.cx, box.cy, str(POINTS - step), style, "centre")


def condition_places(box: Box, track: str, unit: float) -> dict[str, Box]:
    """Rows to the right of the tiers' margin."""
    margin, height = unit * 60, box.h / len(CONDITIONS_OF[track])
    return {
        key: Box(box.x + margin, box.y + n * height, box.w - margin, height)
        for n, key in enumerate(CONDITIONS_OF[track])
    }


def tiers(surface: Surface, box: Box, track: str, unit: float) -> None:
    """The ground under a track's conditions."""
    tones, places = TONES[track], condition_places(box, track, unit)
    for tier in sorted({condition.tier for condition in CONDITIONS_OF[track].values()}):
        rows = [places[key] for key, condition in CONDITIONS_OF[track].items() if condition.tier == tier]
        band = Box(box.x, rows[0].y, box.w, rows[-1].bottom - rows[0].y)
        margin = band._replace(w=rows[0].x - box.x)
        surface.shape(rectangle(band), PAPER)
        surface.shape(rectangle(margin), surface.wash(tones.tint))
        surface.shape(rectangle(band), None, tones.dark, unit * 0.7)
        for row in rows[1:]:
            surface.rule(row.x + unit * 34, row.right - unit * 8, row.y, RULE, unit * 0.4)
        surface.text(margin.cx, band.cy - unit * 17, msg("falls to"), Style(Face.ITALIC, unit * 11, LABEL), "centre")
        surface.text(margin.cx, band.cy, points_left_at(tier), Style(Face.DISPLAY, unit * 23, tones.dark), "centre")
        for n in range(tier):
            spot = Box.around(margin.cx + (n - (tier - 1) / 2) * unit * 8, band.cy + unit * 17, unit * 6)
            surface.shape(diamond(spot), ORNAMENT)


def condition_row(
    surface: Surface, box: Box, condition: Condition, unit: float, *, marked: bool, faint: bool = False
) -> None:
    tones = TONES[condition.track]
    if marked:
        surface.shape(rectangle(box.inset(unit * 0.8)), surface.wash(tones.tint))
    square = Box.around(box.x + unit * 18, box.cy, unit * 17)
    surface.shape(notched(square, unit * 3), PAPER, RULE if faint else tones.dark, unit)
    if marked:
        ornament.tick(surface, square, tones.dark)
    x, room, spread = box.x + unit * 35, box.w - unit * 39, min(unit * 8, box.h * 0.22)
    name = Style(Face.DISPLAY, unit * 16.5, DISABLED if faint else tones.dark if marked else INK)
    surface.text(x, box.cy - spread, condition.name, name, room=room)
    effect = Style(Face.TEXT, unit * 12, DISABLED if faint else INK if marked else LABEL)
    surface.text(x, box.cy + spread + unit * 0.5, condition.text, effect, room=room)


def engraved_rule(surface: Surface, x: float, right: float, y: float, unit: float) -> None:
    surface.shape(line((x, y), (right, y)), None, INK, unit)
    surface.shape(line((x, y + unit * 2.5), (right, y + unit * 2.5)), None, ORNAMENT, unit * 0.5)
