"""Ordinary paper, with nothing under 14 points."""

from huun.core.errors import Notice
from huun.pdf.flow import Strip, deal, stack
from huun.pdf.layouts.cover import masthead
from huun.pdf.layouts.description import Description
from huun.pdf.layouts.pages import body_in, chapters, draw_foot, draw_page, ruled_out
from huun.pdf.layouts.typesetter import Typesetter
from huun.pdf.pen import MARGIN, PT, Pen

_TEXT, _SMALLEST = 15.5 * PT, 14.02 * PT


def draw_large(pen: Pen, about: Description) -> list[Notice]:
    pen.use_paper(pen.page.w, pen.page.h, MARGIN, _SMALLEST)
    area, setter = pen.area, Typesetter(pen, pen.area.w, _TEXT)
    body = body_in(area, _TEXT)
    rest = chapters(setter, about, body.h, lambda chapter, box: pen.bookmark(pen.say(chapter.title), box.y))
    # The first page has no running head, so it starts that much higher.
    lift = Strip(area.y - body.y, lambda _: None, keep_with_next=True)
    first, *pages = deal([lift, *masthead(setter, about), *rest], body.h)
    pen.new_page(pen.say(about.name or about.game))
    stack(first, body)
    draw_foot(setter, area, about.game, 1, len(pages) + 1)
    for number, page in enumerate(pages, 2):
        pen.new_page()
        lined = ruled_out(setter, page, body.h, is_last=True) if page is pages[-1] else page
        draw_page(setter, about, area, lined, number, len(pages) + 1)
    return []
