"""The top of the first page: portrait, title, who the hero is, glory and skill points."""

from huun.core.i18n import figure, msg
from huun.core.portrait import portrait_jpeg
from huun.drawing import ornament
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import ACCENT, DANGER, ENTRY, GROUND, INK, PAPER, RULE
from huun.drawing.shapes import Box, cartouche, stepped
from huun.drawing.surface import Face, Style
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs
from huun.games.hunger.pdf.hero.front import Front
from huun.games.hunger.rules.face import emblem_of
from huun.pdf.flow import FIELD_LABEL, HINT
from huun.pdf.pen import PT


def draw_masthead(front: Front, box: Box) -> None:
    pen, hero = front.pen, front.hero
    jpeg = portrait_jpeg(hero.portrait)
    place = Box(box.x + 0.25, box.y + 0.25, 25, box.h - 0.5)
    if jpeg:
        motifs.portrait_frame(pen, place, jpeg)
    elif front.blank:
        inner = motifs.portrait_frame(pen, place, None)
        pen.text(inner.cx, inner.bottom - 3.2, msg("portrait"), HINT, "centre")
    else:
        draw_likeness(pen, box._replace(w=27), emblem_of(hero))
    middle = Box(box.x + 29, box.y, box.w - 58, box.h)
    _title(front, middle)
    motifs.frieze(pen, Box(middle.x, box.y + box.h * 0.385, middle.w, 3.9))
    split, upper, lower = middle.x + middle.w * 0.6, box.y + box.h * 0.775, box.bottom - 0.1
    front.field(middle.x, split - 2, upper, msg("Name"), hero.name, Style(Face.DISPLAY, 17 * PT, ENTRY))
    front.field(split + 2, middle.right, upper, msg("City"), hero.city)
    front.field(middle.x, split - 2, lower, msg("House or temple"), hero.house)
    front.field(split + 2, middle.right, lower, msg("Player"), hero.player)
    _glory(front, Box(box.right - 25.25, box.y + 0.25, 25, box.h - 0.5))


def _title(front: Front, box: Box) -> None:
    pen = front.pen
    title = pen.say(GAME).upper()
    style = Style(Face.DISPLAY, 1, INK, 0.03)
    size = min(37 * PT, 10 * box.w / pen.measure(title, style._replace(size=10)))
    style, (first, _, last) = style._replace(size=size), title.rpartition(" ")
    margin, y = (box.w - pen.measure(title, style)) / 2, box.y + box.h * 0.2
    pen.text(box.x + margin, y, first, style)
    pen.text(box.right - margin, y, last, style._replace(colour=ACCENT), "right")


def _glory(front: Front, box: Box) -> None:
    pen, view = front.pen, front.view
    pen.shape(stepped(box, 1.1, 2), pen.wash(GROUND), INK, 0.5)
    pen.text(box.cx, box.y + box.h * 0.13, pen.say(msg("Glory")).upper(), ornament.heading_style(9.5 * PT), "centre")
    glory = Box.around(box.cx, box.y + box.h * 0.4, 14, box.h * 0.34)
    pen.shape(cartouche(glory), PAPER, INK, 0.3)
    if not front.blank:
        pen.text(glory.cx, glory.cy, figure(front.hero.glory), Style(Face.DISPLAY, 17 * PT, ENTRY), "centre", 12)
    pen.rule(box.x + 3, box.right - 3, box.y + box.h * 0.64, RULE, 0.18)
    pen.text(box.cx, box.y + box.h * 0.735, msg("Skill points"), FIELD_LABEL, "centre")
    spent = front.figure(view.points_spent) or "__"
    style = Style(Face.DISPLAY, 11.5 * PT, DANGER.dark if view.points_spent.value > view.points_allowed else ENTRY)
    pen.text(box.cx, box.y + box.h * 0.88, f"{spent} / {view.points_allowed}", style, "centre", 19)
