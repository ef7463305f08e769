"""The parts of the coloured sheet, drawn alike on screen and on paper. Sizes follow from the box given."""

from huun.core.i18n import figure, msg, signed
from huun.drawing import ornament
from huun.drawing.palette import DANGER, GROUND, HIGHLIGHT, INK, LABEL, ORNAMENT, PAPER, RULE, Tones
from huun.drawing.shapes import Box, cartouche, circle, diamond, line, polygon, rounded, stepped
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.tables import BACABS, GODS, LEVELS, WOUND_ZONES, ZONE_OF_WOUND, WoundZone

TONES = {god: Tones.of(god) for god in GODS}
# The zone's outline and its fill.
ZONE_COLOURS = {
    "light": ("wounds.light.line", "wounds.light.fill"),
    "heavy": ("wounds.heavy.line", "wounds.heavy.fill"),
    "mortal": ("wounds.mortal", "wounds.mortal"),
    "dead": ("wounds.dead", "wounds.dead"),
}
# The fill, the letter's colour, and the direction on a map.
BACAB_COLOURS = {
    bacab: (f"bacab.{bacab}.fill", f"bacab.{bacab}.letter", direction)
    for bacab, direction in {"hobnil": (1, 0), "tziknal": (0, -1), "chimi": (-1, 0), "htsanek": (0, 1)}.items()
}
_JEWEL = ((2, 0), (3, 0), (3, 1), (4, 1), (4, 2), (5, 2), (5, 3), (4, 3), (4, 4), (3, 4))


def frieze(surface: Surface, box: Box) -> None:
    """Tepeu's fret and Kukumatz's, meeting at Hurakan's jewel."""
    side = (box.w - box.h * 1.7) / 2
    ornament.fret(surface, Box(box.x, box.y, side, box.h), TONES["tepeu"].dark)
    ornament.fret(surface, Box(box.right - side, box.y, side, box.h), TONES["kukumatz"].dark, mirrored=True)
    unit, blue = box.h * 0.25, TONES["hurakan"].dark
    outline = (*_JEWEL, *((5 - x, 5 - y) for x, y in _JEWEL))
    jewel = polygon((box.cx + (x - 2.5) * unit, box.cy + (y - 2.5) * unit) for x, y in outline)
    surface.shape(jewel, surface.wash(blue), blue, unit / 6)
    surface.shape(rounded(Box.around(box.cx, box.cy, unit * 1.5), 0), PAPER)


def pyramid(surface: Surface, box: Box, tones: Tones) -> None:
    tier, width = box.h / 4, box.h / 75
    for n in range(4):
        left, right, bottom = box.x + n * box.w * 0.06, box.right - n * box.w * 0.06, box.bottom - n * tier
        top, slope = bottom - tier * 0.75, tier * 0.25
        wall = polygon(((left, bottom), (left + slope, top), (right - slope, top), (right, bottom)))
        surface.shape(wall, surface.wash(tones.mid), tones.dark, width)
        cornice = Box(left + slope / 2, bottom - tier, right - left - slope, tier * 0.27)
        surface.shape(rounded(cornice, 0), surface.wash(tones.tint), tones.dark, width)
        for edge, way in ((left + tier * 0.5, 1), (right - tier * 0.5, -1)):
            curl = (
                (box.w * 0.22, 0.55),
                (0, 0.55),
                (0, 0.17),
                (tier * 0.55, 0.17),
                (tier * 0.55, 0.37),
                (tier * 0.25, 0.37),
            )
            surface.shape(line(*((edge + way * x, bottom - y * tier) for x, y in curl)), None, tones.dark, width)


def pip(surface: Surface, box: Box, colour: str, *, filled: bool) -> None:
    surface.shape(circle(box), colour if filled else PAPER, colour, box.w / 11)


def patronage_box(surface: Surface, box: Box, tones: Tones, level: int, permanent: int, in_force: int) -> None:
    """A level held only by bloodletting shows a drop instead of a tick."""
    if level == max(LEVELS):
        if permanent >= level:
            surface.shape(cartouche(box.inset(-box.w * 0.07)), surface.wash(HIGHLIGHT), DANGER.dark, box.w / 22)
            surface.shape(cartouche(box.inset(box.w * 0.04)), DANGER.dark)
            surface.picture("signs/skull", box.inset(box.w * 0.17), PAPER)
        else:
            # Red under the ink saver too. As on the mortal wound, pencil goes in the white diamond.
            surface.shape(cartouche(box.inset(-box.w * 0.03)), "patronage.blood", DANGER.dark, box.w / 12)
            surface.shape(diamond(box.inset(box.w * 0.17)), PAPER)
        return
    surface.shape(cartouche(box), PAPER, tones.dark, box.w / 15)
    if permanent >= level:
        ornament.tick(surface, box)
    elif in_force >= level:
        surface.picture("signs/drop", box.inset(box.w * 0.16), DANGER.dark)


def flow_arrow(surface: Surface, start: float, end: float, y: float, size: float, colour: str) -> None:
    """Dots and an arrowhead: a patron's gifts on their way to Hurakan."""
    way = 1 if end > start else -1
    base = end - way * size * 0.8
    surface.shape(polygon(((end, y), (base, y - size / 2), (base, y + size / 2))), colour)
    for n in range(1, int(abs(base - start) / (size * 0.58)) + 1):
        surface.shape(circle(Box.around(base - way * (n * size * 0.58 - size * 0.15), y, size * 0.3)), colour)


def _track_unit(box: Box) -> float:
    """What a wound track's details are sized by: its height, unless it is too narrow for that."""
    return min(box.h, box.w / 5)


def zone_boxes(box: Box) -> list[tuple[WoundZone, Box]]:
    """The four wound zones side by side."""
    gap, x, result = _track_unit(box) * 0.05, box.x, []
    for zone, share in zip(WOUND_ZONES.values(), (0.375, 0.265, 0.21, 0.15), strict=True):
        result.append((zone, Box(x, box.y, (box.w - 3 * gap) * share, box.h)))
        x += result[-1][1].w + gap
    return result


def wound_boxes(box: Box) -> dict[int, Box]:
    """Where each wound is marked on a track that fills `box`."""
    unit = _track_unit(box)
    return {
        wound: Box.around(cell.cx, box.y + box.h * 0.51, unit * 0.43)
        for zone, frame in zone_boxes(box)
        for wound, cell in zip(zone.wounds, frame.inset(unit * 0.05, 0).columns(len(zone.wounds)), strict=True)
    }


def _zone_title(surface: Surface, box: Box) -> Style:
    """One size for all four titles: the largest at which each stays inside its frame."""
    unit = _track_unit(box)
    style = Style(Face.BOLD, max(surface.smallest_text, unit * 0.155))
    while style.size > surface.smallest_text and any(
        surface.width_of(zone.name, style) > frame.w - unit * 0.16 for zone, frame in zone_boxes(box)
    ):
        style = style._replace(size=max(surface.smallest_text, style.size * 0.95))
    return style


def wound_zones(surface: Surface, box: Box) -> None:
    """The track's frames and labels, without its marks."""
    marks, unit, title = wound_boxes(box), _track_unit(box), _zone_title(surface, box)
    # The words keep close to the marks in a tall track.
    offset = min(box.h * 0.355, unit * 0.42)
    for zone, frame in zone_boxes(box):
        dark, fill = ZONE_COLOURS[zone.id]
        solid = fill == dark
        width = unit / 28 if solid and surface.ink_saver else unit / 62
        surface.shape(stepped(frame.inset(width / 2), unit * 0.055), surface.wash(fill), dark, width)
        colour = surface.on_banner(dark) if solid else dark
        y = marks[zone.wounds[0]].cy
        surface.text(frame.cx, y - offset, zone.name, title._replace(colour=colour), "centre", frame.w)
        for wound in zone.wounds:
            caption = msg("7th") if zone.id == "dead" else signed(-wound)
            style = Style(Face.DISPLAY, max(surface.smallest_text, unit * 0.19), colour)
            surface.text(marks[wound].cx, y + offset, caption, style, "centre")


def wound_mark(surface: Surface, box: Box, wound: int, *, marked: bool) -> None:
    """Each zone has a shape of its own, so that it can be told without colour."""
    zone = ZONE_OF_WOUND[wound]
    dark = ZONE_COLOURS[zone.id][0]
    match zone.id:
        case "light":
            surface.shape(circle(box), PAPER, dark, box.w / 24)
        case "heavy":
            surface.shape(rounded(box, box.w * 0.22), PAPER, dark, box.w / 15)
        case "mortal":
            surface.shape(diamond(box.inset(-box.w * 0.1)), PAPER, dark, box.w / 15)
        case _:
            surface.picture("signs/skull", box.inset(-box.w * 0.06), PAPER)
    if marked and zone.id == "dead":
        ornament.tick(surface, box.inset(-box.w * 0.42), "wounds.cross")
    elif marked:
        ornament.tick(surface, box)


def maya_numeral(surface: Surface, box: Box, value: int, colour: str) -> None:
    """Bars for fives, dots for ones, a shell for zero."""
    if value == 0:
        surface.picture("signs/shell", Box.around(box.cx, box.cy, box.w * 1.15), colour)
        return
    bars, dots = divmod(value, 5)
    thick = box.w * 0.17
    y = box.cy - (bars + bool(dots) - 1) * thick * 0.72
    if dots:
        for n in range(dots):
            surface.shape(circle(Box.around(box.cx + (n - (dots - 1) / 2) * box.w * 0.26, y, thick * 1.1)), colour)
        y += thick * 1.45
    for n in range(bars):
        surface.shape(rounded(Box.around(box.cx, y + n * thick * 1.45, box.w, thick), thick), colour)


def maya_places(count: int) -> list[int]:
    """Its digits in twenties, the ones first."""
    higher, digit = divmod(count, 20)
    return [digit, *maya_places(higher)] if higher else [digit]


def initiative_cell(surface: Surface, box: Box, value: int, *, start: bool, token: bool) -> None:
    """The starting value is gold; a wedge shows where the token stands."""
    unit = min(box.w, box.h * 0.85)
    outline = rounded(box, unit * 0.38, 0.8)
    if value < 0:
        surface.shape(outline, PAPER, INK if token else LABEL, unit / (16 if token else 40), 0 if token else unit / 14)
    else:
        fill = surface.wash(HIGHLIGHT if start else GROUND if value else PAPER)
        surface.shape(outline, fill, INK, unit / (16 if token else 40))
    if token:
        wedge = ((-0.18, -0.05), (0.18, -0.05), (0, 0.15))
        surface.shape(polygon((box.cx + x * unit, box.y + y * unit) for x, y in wedge), INK if start else DANGER.dark)
    style = Style(Face.DISPLAY, unit * 0.47, LABEL if value < 0 else INK)
    surface.text(box.cx, box.y + box.h * 0.33, figure(value), style, "centre")
    if value < 0:
        debt = Style(Face.ITALIC, max(surface.smallest_text, unit * 0.22), LABEL)
        surface.text(box.cx, box.y + box.h * 0.72, msg("debt"), debt, "centre")
    else:
        maya_numeral(surface, Box.around(box.cx, box.y + box.h * 0.72, unit * 0.52), value, INK if start else ORNAMENT)


def bacab_sign(surface: Surface, box: Box, bacab: str) -> None:
    fill, letter, _ = BACAB_COLOURS[bacab]
    surface.shape(diamond(box), surface.wash(fill), INK, box.w / 30)
    style = Style(Face.DISPLAY, max(surface.smallest_text, box.w * 0.36), INK if surface.ink_saver else letter)
    surface.text(box.cx, box.cy, surface.say(BACABS[bacab].short)[0], style, "centre")


def compass(surface: Surface, box: Box) -> None:
    for bacab, (_, _, (dx, dy)) in BACAB_COLOURS.items():
        bacab_sign(surface, Box.around(box.cx + dx * box.w * 0.26, box.cy + dy * box.w * 0.26, box.w * 0.48), bacab)


def portrait_frame(surface: Surface, box: Box, jpeg: bytes | None) -> Box:
    """Returns the picture's place."""
    step = box.w * 0.045
    inner = box.inset(step * 1.2)
    surface.shape(stepped(box, step, 2), surface.wash(GROUND), INK, step * 0.45)
    surface.shape(stepped(inner, step, 2), PAPER)
    if jpeg:
        surface.photo(jpeg, inner, stepped(inner, step, 2))
    surface.shape(stepped(inner, step, 2), None, RULE, step * 0.2)
    return inner
