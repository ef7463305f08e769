"""A rules reference as a few dense pages of two columns."""

from collections.abc import Iterator
from functools import partial

from huun.core.i18n import Words, msg
from huun.drawing.palette import ACCENT, INK, RULE
from huun.drawing.reference import Reference, Typesetter, legend
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.pdf.flow import Strip, deal, footer, stack
from huun.pdf.pen import PT, Pen

TITLE = msg("GM screen")
_MOST_PAGES, _COLUMNS, _GUTTER = 4, 2, 5.0
_HEADER, _FOOTER = 13.5, 5.0
# The largest type that keeps to the pages is taken.
_SIZES = (9.75, 9.5, 9.25, 9, 8.75, 8.5, 8.25, 8, 7.5, 7.05)


def _strips(pen: Pen, reference: Reference, column: Box, size: float) -> Iterator[Strip]:
    setter = Typesetter(pen, column.w, size * PT)
    for chapter in reference.chapters:
        for index, topic in enumerate(topic for topic in chapter.topics if topic.on_screen):
            banner = [] if index else [setter.banner(chapter)]
            pieces = [*banner, *setter.topic(topic)]
            # A topic stays in one column if it can. A taller one keeps only its headings with what follows them.
            fits = sum(piece.height for piece in pieces) <= column.h
            held = len(pieces) - 1 if fits else len(banner) + 1
            for n, piece in enumerate(pieces):
                yield Strip(piece.height, partial(piece.draw, pen), keep_with_next=n < held)


def _frame(pen: Pen, game: Words, reference: Reference, number: int, total: int) -> None:
    area, style = pen.area, Style(Face.DISPLAY, 21 * PT, INK, 0.03)
    pen.new_page(pen.say(TITLE) if number == 1 else "")
    used = pen.text(area.right, area.y + 4, pen.say(TITLE).upper(), style._replace(colour=ACCENT), "right")
    pen.text(area.x, area.y + 4, pen.say(game).upper(), style, room=area.w - used - 6)
    reference.frieze(pen, Box(area.x, area.y + 8.4, area.w, 3.9))
    pen.rule(area.x, area.right, area.bottom - 4, RULE, 0.18)
    legend(pen, area.x, area.bottom - 1.4, 7.5 * PT, msg("all else is the book’s, in our words"))
    footer(pen, "", number, total)


def draw_gm_screen(pen: Pen, game: Words, reference: Reference) -> None:
    area = pen.area
    places = Box(area.x, area.y + _HEADER, area.w, area.h - _HEADER - _FOOTER).columns(_COLUMNS, _GUTTER)
    for size in _SIZES:
        columns = deal(_strips(pen, reference, places[0], size), places[0].h)
        tallest = max(sum(strip.height for strip in column) for column in columns)
        if len(columns) <= _MOST_PAGES * _COLUMNS and tallest <= places[0].h:
            break
    for index, column in enumerate(columns):
        page, place = divmod(index, _COLUMNS)
        if place == 0:
            _frame(pen, game, reference, page + 1, -(-len(columns) // _COLUMNS))
        stack(column, places[place])
