"""Pages of any length. Content is cut into strips that are never split, and the strips are dealt onto pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import BAND, ENTRY, GROUND, INK, LABEL, RULE
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style
from huun.pdf.pen import PT, Pen

HEADING = 11 * PT
BODY = Style(Face.TEXT, 10 * PT)
WRITTEN = Style(Face.ITALIC, 10.5 * PT, ENTRY)
NAMED = WRITTEN._replace(size=10 * PT)
SMALL = Style(Face.TEXT, 9 * PT, LABEL)
CAPTION = Style(Face.TEXT, 7.5 * PT, LABEL)
FIELD_LABEL = Style(Face.BOLD, 7.5 * PT, LABEL)
HINT = Style(Face.ITALIC, 7.5 * PT, LABEL)
_TITLE = Style(Face.DISPLAY, 19 * PT, ENTRY)
_GAME = ornament.heading_style(HEADING, LABEL)
_LEADING = 1.36
_PENCIL_LINE = 7.0
_HEADER, _FOOTER = 19.0, 7.0


class Strip(Struct, frozen=True):
    height: float
    # A strip with nothing to draw is only space, and is dropped at the top of a page.
    draw: Callable[[Box], object] | None = None
    keep_with_next: bool = False
    # Drawn above this strip when it comes first on a page: a table's head.
    head: "Strip | None" = None


class Column(Struct, frozen=True):
    title: Words
    share: float
    style: Style = BODY


def section(pen: Pen, title: Words, strips: Iterable[Strip], hint: Words = "") -> list[Strip]:
    """A heading and its content, or nothing if there is no content."""
    content = list(strips)
    if not any(strip.draw for strip in content):
        return []
    return [Strip(4), Strip(7.5, lambda box: ornament.heading(pen, box, title, HEADING, hint), True), *content]


def prose(pen: Pen, words: Words, style: Style = BODY, width: float | None = None) -> list[Strip]:
    def draw(text: str, box: Box) -> None:
        pen.text(box.x, box.cy, text, style)

    rows = pen.wrap(pen.say(words).strip("\n").rstrip(), style, width or pen.area.w)
    return [Strip(style.size * _LEADING, partial(draw, row) if row else None) for row in rows]


def table(
    pen: Pen, columns: Sequence[Column], rows: Iterable[Sequence[Words]], width: float | None = None
) -> Iterator[Strip]:
    """Cells wrap. A row stays on one page unless it is too tall for that."""
    widths = [(width or pen.area.w) * column.share / sum(c.share for c in columns) for column in columns]
    lefts = [sum(widths[:index]) + 1.5 for index in range(len(columns))]
    leading = max(column.style.size for column in columns) * _LEADING

    def draw_head(box: Box) -> None:
        pen.shape(rectangle(box), pen.wash(BAND))
        pen.rule(box.x, box.right, box.bottom, RULE, 0.18)
        for column, left, room in zip(columns, lefts, widths, strict=True):
            pen.text(box.x + left, box.cy, column.title, FIELD_LABEL._replace(colour=INK), room=room - 2)

    def draw_lines(cells: list[list[str]], shaded: bool, last: bool, box: Box) -> None:
        if shaded:
            pen.shape(rectangle(box), pen.wash(GROUND))
        for column, left, lines in zip(columns, lefts, cells, strict=True):
            for n, text in enumerate(lines):
                pen.text(box.x + left, box.y + 0.7 + leading * (n + 0.5), text, column.style)
        if last:
            pen.rule(box.x, box.right, box.bottom - 0.09, RULE, 0.18)

    head = Strip(5, draw_head, True) if any(column.title for column in columns) else None
    for number, row in enumerate(rows):
        if number == 0 and head:
            yield head
        cells = [pen.wrap(words, c.style, room - 3) for words, c, room in zip(row, columns, widths, strict=True)]
        count = max(1, *map(len, cells))
        for start in range(0, count, 12):
            draw = partial(
                draw_lines, [lines[start : start + 12] for lines in cells], number % 2 == 1, start + 12 >= count
            )
            yield Strip(min(12, count - start) * leading + 1.4, draw, head=head)


def tabled(pen: Pen, title: Words, rows: Iterable[Sequence[Words]], *columns: Column) -> list[Strip]:
    return section(pen, title, table(pen, columns, rows))


def listed(
    pen: Pen, title: Words, lines: Iterable[Words], style: Style = BODY, width: float | None = None
) -> list[Strip]:
    """A heading over a table of one column."""
    return section(pen, title, table(pen, (Column("", 1, style),), ((line,) for line in lines), width))


def story_and_notes(pen: Pen, story: str, notes: str) -> list[Strip]:
    return [*section(pen, msg("Story"), prose(pen, story)), *section(pen, msg("Notes"), prose(pen, notes))]


def in_full(pen: Pen, cut: Iterable[tuple[Words, Words]]) -> list[Strip]:
    """The labelled texts that a first page had to cut short."""
    return tabled(pen, msg("In full"), cut, Column("", 1, SMALL), Column("", 5, NAMED))


def deal(strips: Iterable[Strip], height: float) -> list[list[Strip]]:
    """Strips in pages of that height, with no empty page and no heading left at the foot of one."""
    pages: list[list[Strip]] = []
    room = 0.0
    group: list[Strip] = []
    for strip in strips:
        group.append(strip)
        if strip.keep_with_next or not strip.draw:
            continue
        if not pages or sum(member.height for member in group) > room:
            group = [member for member in group if member.draw]
            group = [group[0].head, *group] if group[0].head else group
            pages.append([])
            room = height
        pages[-1] += group
        room -= sum(member.height for member in group)
        group = []
    return pages


def stack(strips: Iterable[Strip], box: Box) -> None:
    y = box.y
    for strip in strips:
        if strip.draw:
            strip.draw(Box(box.x, y, box.w, strip.height))
        y += strip.height


def abreast(columns: Sequence[Sequence[Strip]], across: int, gap: float) -> Strip:
    def draw(box: Box) -> None:
        for strips, place in zip(columns, box.columns(across, gap), strict=False):
            stack(strips, place)

    return Strip(max(sum(strip.height for strip in strips) for strips in columns), draw)


def body_of(pen: Pen) -> Box:
    """What a flowing page has between its header and its footer."""
    return Box(pen.area.x, pen.area.y + _HEADER, pen.area.w, pen.area.h - _HEADER - _FOOTER)


def paged(pen: Pen, strips: Iterable[Strip]) -> list[list[Strip]]:
    return deal(strips, body_of(pen).h)


def room_under(pen: Pen, page: Iterable[Strip]) -> float:
    return body_of(pen).h - sum(strip.height for strip in page)


def ruled_rest(pen: Pen, page: Sequence[Strip], *, headed: bool = False) -> list[Strip]:
    """Lines for notes down to the foot of the page, if at least two fit."""
    line = Strip(_PENCIL_LINE, lambda box: pen.rule(box.x, box.right, box.bottom, RULE, 0.18))
    heading = section(pen, msg("Notes"), [line])[:-1] if headed else []
    count = int(room_under(pen, (*page, *heading)) / _PENCIL_LINE)
    return [*heading, *[line] * count] if count >= 2 else []


def footer(pen: Pen, words: Words, number: int, total: int) -> None:
    area = pen.area
    page = msg("page {n} of {total}", n=number, total=total) if total > 1 else ""
    used = pen.text(area.right, area.bottom - 1.4, page, CAPTION, "right")
    pen.text(area.x, area.bottom - 1.4, words, CAPTION._replace(size=pen.smallest_text), room=area.w - used - 6)


class Letterhead(Struct, frozen=True):
    """What every flowing page of one document carries."""

    name: Words
    game: Words
    frieze: Callable[[Pen, Box], None]

    def _room(self, pen: Pen) -> float:
        return pen.area.w - pen.measure(pen.say(self.game).upper(), _GAME) - 6

    def name_in_full(self, pen: Pen, width: float | None = None) -> list[Strip]:
        """The name as prose, if the header has to cut it."""
        _, _, whole = pen.fitted(self.name, _TITLE, self._room(pen))
        return [] if whole else prose(pen, self.name, NAMED, width)

    def start_page(self, pen: Pen, number: int, total: int) -> Box:
        area = pen.area
        pen.new_page(pen.say(self.name) if number == 1 else "")
        pen.text(area.right, area.y + 5, pen.say(self.game).upper(), _GAME, "right")
        pen.text(area.x, area.y + 4.6, self.name, _TITLE, room=self._room(pen))
        self.frieze(pen, Box(area.x, area.y + 10.5, area.w, 3.9))
        pen.rule(area.x, area.right, area.bottom - 4, RULE, 0.18)
        footer(pen, joined((self.name, self.game), " · "), number, total)
        return body_of(pen)

    def print(self, pen: Pen, pages: Sequence[Sequence[Strip]], *, front_note: Words = "") -> None:
        """With `front_note`, they follow a first page that is already drawn, and the note goes at its foot."""
        before = int(bool(front_note))
        if front_note:
            footer(pen, front_note, 1, 1 + len(pages))
        for number, page in enumerate(pages, before + 1):
            stack(page, self.start_page(pen, number, before + len(pages)))
