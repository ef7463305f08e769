"""The three gods' columns on the first page."""

from collections.abc import Sequence

from huun.core.i18n import msg, signed
from huun.drawing import ornament
from huun.drawing.palette import DANGER, PAPER, RULE
from huun.drawing.shapes import Box, rectangle, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.pdf.hero.marks import mark_patronage
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.tables import GODS, LEVELS, RANK_COSTS
from huun.pdf.flow import CAPTION, FIELD_LABEL, HINT
from huun.pdf.pen import PT

_BANNER, _PATRONAGE, _CAPTIONS, _FOOT = 7.4, 12.8, 4.0, 1.8
# All of a column's height but its emblem and its rows.
TEMPLE_TRIM = _BANNER + _PATRONAGE + _CAPTIONS + _FOOT


def draw_temple(front: Front, box: Box, god: str, emblem: float, skills: Sequence[RatedSkill], rows: int) -> None:
    pen, tones = front.pen, motifs.TONES[god]
    top = box.y + emblem
    motifs.pyramid(pen, Box(box.x + 1.3, top - emblem * 0.68, box.w - 2.6, emblem * 0.68), tones)
    pen.picture(god, Box.around(box.cx, box.y + emblem / 2 + 0.2, emblem))
    banner = Box(box.x, top, box.w, _BANNER)
    patronage = Box(box.x, banner.bottom, box.w, _PATRONAGE)
    pen.shape(rectangle(patronage), pen.wash(tones.tint))
    pen.shape(rectangle(banner.inset(0.2, 0)), pen.wash(tones.dark), tones.dark, 0.4)
    colour = pen.on_banner(tones.dark)
    used = pen.text(box.x + 3, banner.cy, pen.say(GODS[god].name).upper(), ornament.heading_style(15 * PT, colour))
    pen.text(box.right - 3, banner.cy, GODS[god].text, Style(Face.ITALIC, 8 * PT, colour), "right", box.w - used - 7)
    if god in front.view.patrons:
        _patronage(front, patronage, god)
    else:
        _shared(front, patronage)
    pen.rule(box.x + 0.2, box.right - 0.2, patronage.bottom, tones.dark, 0.3)
    y = patronage.bottom + _CAPTIONS / 2 + 0.1
    pen.text(box.x + 3, y, msg("skill"), CAPTION)
    pen.text(box.right - 20.4, y, msg("rank"), CAPTION, "centre")
    pen.text(box.right - 8, y, msg("rating"), CAPTION, "centre")
    first = patronage.bottom + _CAPTIONS
    height = (box.bottom - _FOOT - first) / rows
    for index in range(rows):
        row = Box(box.x, first + index * height, box.w, height)
        if index % 2 == 0:
            pen.shape(rectangle(row), pen.wash(tones.tint))
        _skill(front, row, god, skills[index] if index < len(skills) else None)
    frame = Box(box.x + 0.2, top, box.w - 0.4, box.bottom - top)
    pen.shape(stepped(frame, 0.9, 2, top=False), None, tones.dark, 0.4)


def _patronage(front: Front, box: Box, god: str) -> None:
    pen, tones, patron = front.pen, motifs.TONES[god], front.view.patrons[god]
    y, below = box.y + 4.9, box.y + 10.3
    pen.text(box.x + 3, y, msg("Patronage"), FIELD_LABEL._replace(colour=tones.dark), room=box.w - 38.5)
    pen.text(box.x + 3, below, msg("lives offered"), HINT, room=box.w - 37)
    for level, lives, offset in zip(LEVELS, patron.thresholds, (31.6, 24.3, 17, 6.3), strict=True):
        x = box.right - offset
        mark_patronage(patron, pen, Box.around(x, y, 6), level)
        pen.text(x, below, str(lives), FIELD_LABEL._replace(colour=DANGER.dark if level == 4 else tones.dark), "centre")


def _shared(front: Front, box: Box) -> None:
    pen, view, blue = front.pen, front.view, motifs.TONES["hurakan"].dark
    y, below = box.y + 4.9, box.y + 10.3
    total = "" if front.blank else signed(view.shared_patronage.value)
    ornament.value_box(pen, Box.around(box.cx, y, 10, 6.2), total, blue, PAPER, blue)
    pen.text(box.cx, below, msg("shared"), HINT, "centre")
    for (god, patron), side in zip(view.patrons.items(), (-1, 1), strict=True):
        colour, x = motifs.TONES[god].dark, box.cx + side * (20.5 if front.blank else 19.5)
        if front.blank:
            ornament.value_box(pen, Box.around(x, y, 10, 6.2), "", colour)
        else:
            pen.text(x, y, signed(patron.shared), Style(Face.DISPLAY, 11.5 * PT, colour), "centre")
        motifs.flow_arrow(pen, box.cx + side * (14.5 if front.blank else 15.5), box.cx + side * 6.2, y, 2.6, colour)
        pen.text(x, below, GODS[god].name, FIELD_LABEL._replace(colour=colour), "centre")


def _skill(front: Front, row: Box, god: str, rated: RatedSkill | None) -> None:
    pen, tones, rank = front.pen, motifs.TONES[god], rated.rank if rated else 0
    if rated:
        style = Style(Face.BOLD if rank else Face.TEXT, 10 * PT)
        front.entry(row.x + 3, row.cy, msg("Skill"), rated.skill.name, row.w - 29.8, style)
    else:
        pen.rule(row.x + 3, row.right - 28, row.bottom - 1, RULE, 0.18)
    for step in range(1, len(RANK_COSTS)):
        motifs.pip(pen, Box.around(row.right - 28.2 + step * 3.9, row.cy, 2.9), tones.dark, filled=rank >= step)
    border = tones.dark if rank else tones.mid
    value = front.figure(rated.rating) if rated else ""
    ornament.value_box(pen, Box.around(row.right - 8, row.cy, 10, min(5.7, row.h - 0.7)), value, border)
