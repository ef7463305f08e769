"""The coloured sheet's motifs, arranged for the other layouts."""

from functools import partial

from huun.core.i18n import msg, signed
from huun.drawing.palette import DANGER, INK, Tones
from huun.drawing.shapes import Box, diamond, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.pdf.hero.marks import mark_wound
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import DEAD, GODS, MONITOR, WOUND_ZONES
from huun.pdf.layouts.description import Drawn
from huun.pdf.pen import Pen


def frame(pen: Pen, box: Box, tones: Tones) -> None:
    step = min(1.6, 0.5 + box.w / 130)
    pen.shape(stepped(box.inset(0.3), step, 2), pen.wash(tones.tint), tones.dark, step * 0.45)
    pen.shape(stepped(box.inset(0.3 + step * 1.1), step, 2), None, tones.mid, step * 0.22)


def _temple(god: str, pen: Pen, box: Box) -> None:
    width = min(box.w - 1, box.h * 4.4)
    motifs.pyramid(pen, Box(box.cx - width / 2, box.bottom - box.h * 0.68, width, box.h * 0.68), motifs.TONES[god])
    pen.picture(god, Box.around(box.cx, box.cy + 0.1, box.h))


def temple(god: str) -> Drawn:
    return Drawn(4.4, partial(_temple, god), Drawn(6.2, partial(_temple, god)))


def _three_temples(pen: Pen, box: Box) -> None:
    for god, place in zip(GODS, box.columns(len(GODS), 0.5), strict=True):
        height = min(place.h * 0.9, place.w * 0.52)
        _temple(god, pen, place._replace(y=place.bottom - height, h=height))


THREE_TEMPLES = Drawn(5.6, _three_temples, Drawn(3.6, _three_temples))


def _wounds_in_a_row(wounds: int, pen: Pen, box: Box) -> None:
    motifs.wound_zones(pen, box)
    for wound, place in motifs.wound_boxes(box).items():
        mark_wound(pen, place, wound, marked=wounds >= wound)


def _wounds_by_zone(wounds: int, pen: Pen, box: Box) -> None:
    """A bar for each zone, since a narrow page has no room for their names side by side."""
    height = box.h / len(WOUND_ZONES)
    size, type_size = min(height * 0.6, box.w * 0.102), min(height * 0.38, box.w * 0.064)
    for n, zone in enumerate(WOUND_ZONES.values()):
        bar = Box(box.x, box.y + n * height, box.w, height).inset(0.15, height * 0.05)
        dark, fill = motifs.ZONE_COLOURS[zone.id]
        colour = pen.on_banner(dark) if fill == dark else dark
        pen.shape(stepped(bar, height * 0.09), pen.wash(fill), dark, 0.3)
        pitch = min(height * 1.4, bar.w * 0.215)
        room = bar.w - pitch * len(zone.wounds) - size * 0.7
        pen.text(bar.x + size * 0.4, bar.cy, zone.name, Style(Face.BOLD, type_size, colour), room=room)
        for later, wound in enumerate(reversed(zone.wounds)):
            place = Box.around(bar.right - size * 0.95 - later * pitch, bar.cy, size)
            caption = msg("7th") if wound == DEAD else signed(-wound)
            pen.text(place.x - size * 0.2, bar.cy, caption, Style(Face.DISPLAY, type_size, colour), "right")
            mark_wound(pen, place, wound, marked=wounds >= wound)


def wound_track(wounds: int, narrow_height: float = 11) -> Drawn:
    return Drawn(6.2, partial(_wounds_in_a_row, wounds), Drawn(narrow_height, partial(_wounds_by_zone, wounds)))


def _monitor(view: HeroView | None, rows: int, pen: Pen, box: Box) -> None:
    across, height = -(-len(MONITOR) // rows), box.h / rows
    for index, value in enumerate(MONITOR):
        row, column = divmod(index, across)
        cell = Box(box.x, box.y + row * height, box.w, height).inset(0.2, height * 0.05).columns(across, 0.8)[column]
        start, token = (view.initiative.value, view.initiative_now) if view else (None, None)
        motifs.initiative_cell(pen, cell, value, start=value == start, token=value == token)
        spot = Box.around(cell.cx, cell.cy, min(cell.w, cell.h))
        pen.tick_box(f"initiative-{value}", 1, spot, marked=False, colour=DANGER.dark, tip=msg("Initiative"))


def monitor(view: HeroView | None) -> Drawn:
    return Drawn(3.7, partial(_monitor, view, 1), Drawn(11.4, partial(_monitor, view, 3)))


def bacab(key: str, pen: Pen, box: Box) -> None:
    fill, sign, _ = motifs.BACAB_COLOURS[key]
    pen.shape(diamond(box), pen.wash(fill), INK, max(0.2, box.w / 45))
    pen.picture("signs/sun", box.inset(box.w * 0.25), INK if pen.ink_saver else sign)
