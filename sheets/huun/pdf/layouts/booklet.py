"""Half-size pages, in the order that makes a booklet of sheets printed on both sides and folded."""

from huun.core.errors import Notice
from huun.core.i18n import msg, msg_n
from huun.drawing.palette import NEUTRAL, RULE
from huun.drawing.shapes import line
from huun.pdf.flow import deal, stack
from huun.pdf.layouts.cover import cover
from huun.pdf.layouts.description import Chapter, Description, Lines
from huun.pdf.layouts.pages import Page, body_in, chapters, draw_foot, draw_page, ruled_out
from huun.pdf.layouts.typesetter import Typesetter
from huun.pdf.options import ADVICE
from huun.pdf.pen import MARGIN, PT, Pen

# The largest type that keeps to one sheet is taken. If none does, there is no reason for small type.
_SIZES, _UNCRAMPED, _COVER = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5), 9.5, 10
_PER_SHEET = 4


def sides(count: int) -> list[tuple[int, int]]:
    """The left and right page, from 0, of each side of the paper. The outermost sheet's outside comes first."""
    return [(n, count - 1 - n) if n % 2 else (count - 1 - n, n) for n in range(count // 2)]


def draw_booklet(pen: Pen, about: Description) -> list[Notice]:
    pen.use_paper(pen.page.h, pen.page.w)
    pen.prefer("Duplex", "DuplexFlipShortEdge")
    halves = [half.inset(MARGIN) for half in pen.page.columns(2)]
    frame = halves[1]._replace(h=halves[1].h - 5)
    inner = frame.inset(9)
    front, *overflow = deal(cover(Typesetter(pen, inner.w, _COVER * PT), about, inner.h), inner.h)

    for size in (*_SIZES, _UNCRAMPED):
        setter = Typesetter(pen, frame.w, size * PT)
        height = body_in(halves[0], setter.em).h
        strips = [*(strip for page in overflow for strip in page), *chapters(setter, about, height, lambda *_: None)]
        pages: list[Page] = [front, *deal(strips, height)]
        if len(pages) <= _PER_SHEET:
            break
    pages[1:] = [ruled_out(setter, page, height, is_last=page is pages[-1]) for page in pages[1:]]
    notes = setter.chapter(Chapter(msg("Notes"), [Lines(1)]), height, lambda _: None)[1:]
    pages += [ruled_out(setter, notes, height)] * (-len(pages) % _PER_SHEET)

    for side, pair in enumerate(sides(len(pages))):
        pen.new_page("" if side else pen.say(about.name or about.game))
        for index, area in zip(pair, halves, strict=True):
            if index:
                draw_page(setter, about, area, pages[index], index + 1, len(pages))
        if not side:
            about.frame(pen, frame, NEUTRAL)
            stack(front, inner)
            draw_foot(Typesetter(pen, frame.w, pen.smallest_text), halves[1], ADVICE["booklet"], 1, len(pages))
            for y in (MARGIN, pen.page.h - MARGIN - 4):
                pen.shape(line((pen.page.cx, y), (pen.page.cx, y + 4)), None, RULE, 0.15, 0.8)
    if len(pages) == _PER_SHEET:
        return []
    words = msg_n(
        "“{name}” does not fit one sheet, so the booklet has {n} sheet. Fold them together, the first outermost.",
        "“{name}” does not fit one sheet, so the booklet has {n} sheets. Fold them together, the first outermost.",
        len(pages) // _PER_SHEET,
        name=pen.say(about.name)[:80],
    )
    return [Notice("booklet_long", words)]
