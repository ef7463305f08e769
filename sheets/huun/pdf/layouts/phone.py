"""Pages as narrow as a phone, behind a cover whose contents can be tapped."""

from functools import partial

from huun.core.errors import Notice
from huun.drawing.palette import ACCENT, NEUTRAL, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face
from huun.pdf.flow import Strip, abreast, deal, stack
from huun.pdf.layouts.cover import cover
from huun.pdf.layouts.description import Chapter, Description
from huun.pdf.layouts.pages import body_in, chapters, draw_foot, draw_page
from huun.pdf.layouts.typesetter import Typesetter
from huun.pdf.pen import PT, Pen

# On a screen 360 pixels wide, the text is 15.5 pixels high and the smallest 13.4.
_WIDTH, _HEIGHT, _MARGIN = 90.0, 190.0, 4.0
_TEXT, _SMALLEST = 11 * PT, 9.52 * PT


def _contents(setter: Typesetter, anchors: list[tuple[Chapter, str]]) -> list[Strip]:
    pen, em, gap = setter.pen, setter.em, setter.em * 0.35
    style = setter.small._replace(face=Face.BOLD)
    widest = max(pen.width_of(chapter.title, style) for chapter, _ in anchors) + em * 0.5
    across = 3 if widest * 3 + gap * 2 <= setter.width else 2

    def button(chapter: Chapter, anchor: str, box: Box) -> None:
        colour, plate = chapter.tones.dark if chapter.tones else ACCENT, box.inset(0.15, gap / 2)
        pen.shape(pen.look.plate(plate, em * 0.35), pen.wash(colour) if chapter.tones else PAPER, colour, 0.25)
        ink = pen.on_banner(colour) if chapter.tones else colour
        pen.text(box.cx, box.cy, chapter.title, style._replace(colour=ink), "centre", box.w - em * 0.4)
        pen.link(anchor, box)

    buttons = [[Strip(em * 2.05, partial(button, *each))] for each in anchors]
    return [
        Strip(em * 0.5),
        *(abreast(buttons[at : at + across], across, gap) for at in range(0, len(buttons), across)),
    ]


def draw_phone(pen: Pen, about: Description) -> list[Notice]:
    pen.use_paper(_WIDTH, _HEIGHT, _MARGIN, _SMALLEST)
    area, setter, home = pen.area, Typesetter(pen, pen.area.w, _TEXT), pen.new_anchor()
    body, frame = body_in(area, _TEXT), area._replace(h=area.h - _TEXT * 1.5)
    inner = frame.inset(_TEXT * 1.1)
    shown = [each for each in about.chapters if setter.blocks(each.blocks, NEUTRAL)]
    anchors = {id(each): pen.new_anchor() for each in shown}

    def on_start(chapter: Chapter, box: Box) -> None:
        pen.bookmark(pen.say(chapter.title), box.y)
        pen.anchor(anchors[id(chapter)], box.y - 1)

    framed = setter.narrowed(inner.w)
    contents = _contents(framed, [(each, anchors[id(each)]) for each in shown])
    first, *overflow = deal(cover(framed, about, inner.h, contents), inner.h)
    pages = [
        *deal((strip for page in overflow for strip in page), body.h),
        *deal(chapters(setter, about, body.h, on_start, enlarged=True), body.h),
    ]
    pen.new_page(pen.say(about.name or about.game))
    pen.anchor(home, 0)
    about.frame(pen, frame, NEUTRAL)
    stack(first, inner)
    draw_foot(setter, area, about.game, 1, len(pages) + 1)
    for number, page in enumerate(pages, 2):
        pen.new_page()
        draw_page(setter, about, area, page, number, len(pages) + 1)
        pen.link(home, area._replace(h=_TEXT * 2.5))
    return []
