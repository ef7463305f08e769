"""The back page's narrow column: the portrait, the lives offered to each god, and the awards."""

from huun.core.i18n import Words, figure, joined, msg
from huun.drawing import ornament
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import DANGER, ENTRY, INK, PAPER, RULE
from huun.drawing.shapes import Box, cartouche, rectangle, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import motifs
from huun.games.hunger.pdf.hero.entries import Section, gods_row, ledger
from huun.games.hunger.pdf.hero.front import HEADING_HEIGHT, Front
from huun.games.hunger.pdf.hero.pencil import draw_lines
from huun.games.hunger.rules.patronage import best_god, lives_words, worth
from huun.games.hunger.tables import GODS, LEVELS, PATRONS
from huun.games.hunger.text.stat_block import emblem_of
from huun.games.hunger.text.wording import victim_words
from huun.pdf.flow import CAPTION, FIELD_LABEL, HINT
from huun.pdf.pen import PT

_PORTRAIT, _STEPS, _GAP, _AWARDS = 50.0, 13.0, 4.0, 15.0
_EMBLEM, _BANNER, _PLACE, _TOTAL, _KEY = 15.0, 6.0, 14.0, 13.5, 9.5
_SACRIFICES = HEADING_HEIGHT + _EMBLEM + _BANNER + len(LEVELS) * _PLACE + 2 + _TOTAL + _KEY
# With awards that have no lines for pencil.
ROOM_FOR_DEEDS = _PORTRAIT + _STEPS + _SACRIFICES + 2 * _GAP + HEADING_HEIGHT + _AWARDS


def draw_deeds(front: Front, box: Box, spare: float) -> Box:
    """Returns a place of that height, which is left free above the awards."""
    portrait = box._replace(h=_PORTRAIT + _STEPS)
    sacrifices = Box(box.x, portrait.bottom + _GAP, box.w, _SACRIFICES)
    free = Box(box.x, sacrifices.bottom + _GAP - 1, box.w, spare)
    _portrait(front, portrait)
    _sacrifices(front, sacrifices)
    _awards(front, Box(box.x, free.bottom, box.w, box.bottom - free.bottom))
    return free


def victims(front: Front) -> Section:
    rows = (
        gods_row(s.god, joined((GODS[s.god].name, victim_words(s)), ": "), s.note, lives_words(worth(s)))
        for s in front.hero.sacrifices
    )
    return ledger(front.pen, msg("Victims"), rows)


def _portrait(front: Front, box: Box) -> None:
    """On a pyramid, as the gods are on the front."""
    pen, hero = front.pen, front.hero
    tones = motifs.TONES["hurakan" if front.blank else best_god(hero)]
    motifs.pyramid(pen, Box(box.x + 0.2, box.bottom - _STEPS - 7, box.w - 0.4, _STEPS + 7), tones)
    place = Box(box.cx - _PORTRAIT / 2, box.y, _PORTRAIT, _PORTRAIT)
    if front.blank:
        inner = motifs.portrait_frame(pen, place.inset(0.5), None)
        pen.text(inner.cx, inner.bottom - 4, msg("portrait"), HINT, "centre")
    else:
        draw_likeness(pen, place, emblem_of(hero), hero.portrait)


def _sacrifices(front: Front, box: Box) -> None:
    pen, body = front.pen, front.heading(box, msg("Sacrifices"))
    counts = {god: motifs.maya_places(front.view.patrons[god].lives) for god in PATRONS}
    places = max(len(LEVELS), *map(len, counts.values()))
    for god, stela in zip(PATRONS, body._replace(h=body.h - _KEY).columns(len(PATRONS), 2.4), strict=True):
        _stela(front, stela, god, [] if front.blank else counts[god], places)
    key = Box(body.x, body.bottom - _KEY + 1, body.w, 4.5)
    for value, place in zip((1, 5, 0), key.inset(5, 0).columns(3), strict=True):
        motifs.maya_numeral(pen, Box.around(place.cx - 3.4, place.cy, 6 if value == 1 else 4.6), value, INK)
        pen.text(place.cx + 0.4, place.cy, f"= {value}", CAPTION)
    pen.text(body.cx, body.bottom - 2, msg("each place is worth 20 of the one below"), HINT, "centre", body.w)


def _stela(front: Front, box: Box, god: str, digits: list[int], places: int) -> None:
    """The places above the count are left empty, for pencil."""
    pen, tones, patron = front.pen, motifs.TONES[god], front.view.patrons[god]
    banner = Box(box.x + 0.2, box.y + _EMBLEM, box.w - 0.4, _BANNER)
    frame = banner._replace(h=box.bottom - banner.y)
    pen.shape(stepped(frame, 0.9, 2, top=False), pen.wash(tones.tint), tones.dark, 0.4)
    pen.shape(rectangle(banner), pen.wash(tones.dark), tones.dark, 0.4)
    pen.picture(god, Box.around(box.cx, box.y + _EMBLEM / 2 + 0.2, _EMBLEM))
    style = ornament.heading_style(11 * PT, pen.on_banner(tones.dark))
    pen.text(banner.cx, banner.cy, pen.say(GODS[god].name).upper(), style, "centre", banner.w - 2)
    foot = box.bottom - _TOTAL
    height = (foot - banner.bottom - 2) / places
    for place in range(places):
        cell = Box.around(frame.right - 9, foot - 0.5 - (place + 0.5) * height, 14.5, height - 1.2)
        colour = DANGER.dark if place >= len(LEVELS) - 1 else tones.dark
        pen.shape(cartouche(cell), PAPER, colour, 0.35)
        label = f"×{20**place}" if place < len(LEVELS) else f"×20^{place}"
        pen.text(cell.x - 0.8, cell.cy, label, FIELD_LABEL._replace(colour=colour), "right")
        if place < len(digits):
            motifs.maya_numeral(pen, Box.around(cell.cx, cell.cy, cell.h * 0.72), digits[place], colour)
    pen.rule(frame.x, frame.right, foot + 0.6, tones.dark, 0.3)
    if front.blank:
        pen.rule(frame.x + 4, frame.right - 4, foot + 7.6, RULE, 0.18)
    else:
        pen.text(box.cx, foot + 4.8, figure(patron.lives), Style(Face.DISPLAY, 15 * PT, ENTRY), "centre", box.w - 3)
    goal: Words = msg("lives offered")
    if patron.next_threshold and not front.blank:
        goal = msg("level {level} needs {n}", level=patron.permanent + 1, n=patron.next_threshold)
    pen.text(box.cx, foot + 10, goal, HINT, "centre", box.w - 3)


def _awards(front: Front, box: Box) -> None:
    pen, view = front.pen, front.view
    body = front.heading(box, msg("Awards"))
    figures = (
        (msg("glory"), front.hero.glory),
        (msg("points awarded"), front.hero.awarded_points),
        (msg("points to spend"), view.points_allowed - view.points_spent.value),
    )
    for (label, value), place in zip(figures, body.columns(len(figures), 1), strict=True):
        colour = DANGER.dark if value < 0 else ENTRY
        cell = Box.around(place.cx, body.y + 4.8, 15, 8)
        ornament.value_box(pen, cell, "" if front.blank else figure(value), INK, PAPER, colour)
        for n, line in enumerate(pen.wrap(label, CAPTION, place.w - 3)):
            pen.text(place.cx, cell.bottom + 2.4 + n * 2.9, line, CAPTION, "centre")
    draw_lines(pen, Box(body.x, body.y + _AWARDS, body.w, body.h - _AWARDS))
