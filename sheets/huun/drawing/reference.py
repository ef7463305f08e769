"""Setting a rules reference in type, alike in the window and on the GM screen."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from huun.core.i18n import Words, searchable
from huun.core.numbers import SOURCES, Source
from huun.core.reference import Chapter, Paragraph, Row, Scale, Spellings, Table, Topic
from huun.drawing import ornament
from huun.drawing.look import BARK_PAPER, Look
from huun.drawing.palette import BAND, DANGER, ENTRY, GROUND, HIGHLIGHT, INK, LABEL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, circle, diamond, rectangle, rounded
from huun.drawing.surface import Align, Face, Style, Surface

_SOURCE_COLOURS: dict[Source, str] = {"book": LABEL, "reading": ORNAMENT, "ours": ENTRY, "house": DANGER.dark}
_LEADING = 1.27


class Reference(Struct, frozen=True):
    chapters: tuple[Chapter, ...]
    frieze: Callable[[Surface, Box], None]
    look: Look = BARK_PAPER


class Piece(NamedTuple):
    """A heading, a paragraph or a table, and the room that it needs."""

    height: float
    draw: Callable[[Surface, Box], object]


def source_mark(surface: Surface, x: float, y: float, size: float, source: Source) -> None:
    """The marks differ in shape, so that they can be told without colour. The book's own rules have none."""
    if source == "reading":
        surface.shape(diamond(Box.around(x, y, size * 0.58)), PAPER, ORNAMENT, size * 0.09)
    elif source == "ours":
        surface.shape(circle(Box.around(x, y, size * 0.48)), ENTRY)
    elif source == "house":
        surface.shape(rectangle(Box.around(x, y, size * 0.44)), DANGER.dark)


def seal(surface: Surface, box: Box, picture: str) -> None:
    """A chapter's sign. An emblem has its own frame; a small picture gets one, to show on a dark ground."""
    if "/" in picture:
        surface.shape(rounded(box.inset(box.w * 0.02), box.w * 0.28), surface.wash(GROUND), INK, box.w * 0.04)
        box = box.inset(box.w * 0.13)
    surface.picture(picture, box, ORNAMENT)


def legend(surface: Surface, x: float, y: float, size: float, unmarked: Words) -> None:
    for source in ("reading", "ours", "house"):
        source_mark(surface, x + size * 0.3, y, size, source)
        x += surface.text(x + size, y, SOURCES[source], Style(Face.ITALIC, size, _SOURCE_COLOURS[source])) + size * 2.4
    surface.text(x, y, unmarked, Style(Face.ITALIC, size, LABEL))


class Typesetter:
    """Cuts topics into pieces of one width. `ruler` only measures: a piece is drawn on whatever it is given."""

    def __init__(self, ruler: Surface, width: float, size: float, sought: str = "") -> None:
        self._ruler, self._width, self._size = ruler, width, size
        self._sought = searchable(sought).split()
        self._text, self._line = Style(Face.TEXT, size), size * _LEADING
        self._small = Style(Face.TEXT, max(ruler.smallest_text, size * 0.88), LABEL)

    def banner(self, chapter: Chapter) -> Piece:
        size = self._size

        def draw(surface: Surface, box: Box) -> None:
            band = Box(box.x + size * 0.05, box.y + size * 0.55, box.w - size * 0.1, size * 2.1)
            surface.shape(surface.look.plate(band, size * 0.4), surface.wash(INK), INK, size * 0.08)
            seal(surface, Box.around(band.x + size * 2.1, band.cy, size * 2.8), chapter.picture)
            style = ornament.heading_style(size * 1.45, surface.on_banner(INK))
            surface.text(band.x + size * 4.2, band.cy, surface.say(chapter.name).upper(), style, room=band.w - size * 5)

        return Piece(size * 3.1, draw)

    def topic(self, topic: Topic) -> Iterator[Piece]:
        size = self._size

        def heading(surface: Surface, box: Box) -> None:
            ornament.heading(surface, Box(box.x, box.y + size * 0.5, box.w, size * 1.5), topic.name, size * 1.17)

        yield Piece(size * 2.05, heading)
        for block in topic.blocks:
            if isinstance(block, Paragraph):
                yield self._paragraph(block)
            elif isinstance(block, Spellings):
                yield self._paragraph(Paragraph(block.by_language[self._ruler.say.language]))
            else:
                yield self._scale(block) if isinstance(block, Scale) else self._table(block)

    def _lines(
        self, surface: Surface, x: float, top: float, lines: Sequence[str], style: Style, align: Align = "left"
    ) -> None:
        for index, text in enumerate(lines):
            y = top + self._line * (index + 0.5)
            for word in re.finditer(r"\S+", text) if self._sought else ():
                if any(sought in searchable(word[0]) for sought in self._sought):
                    left = x - (surface.measure(text, style) / 2 if align == "centre" else 0)
                    left += surface.measure(text[: word.start()], style)
                    place = Box(left, y - self._line / 2, surface.measure(word[0], style), self._line)
                    surface.shape(rounded(place.inset(-1, 0), self._size / 5), HIGHLIGHT)
            surface.text(x, y, text, style, align)

    def _paragraph(self, paragraph: Paragraph) -> Piece:
        size, source, ruler = self._size, paragraph.source, self._ruler
        indent = 0 if source == "book" else size * 1.25
        lines = ruler.wrap(paragraph.text, self._text, self._width - indent)
        tag = self._small._replace(face=Face.ITALIC, colour=_SOURCE_COLOURS[source])
        end = indent + ruler.measure(lines[-1], self._text) + size * 0.5
        if indent and end + ruler.width_of(SOURCES[source], tag) > self._width:
            lines, end = [*lines, ""], indent

        def draw(surface: Surface, box: Box) -> None:
            self._lines(surface, box.x + indent, box.y, lines, self._text)
            if indent:
                source_mark(surface, box.x + size * 0.48, box.y + self._line / 2, size, source)
                surface.text(box.x + end, box.y + self._line * (len(lines) - 0.5), SOURCES[source], tag)

        return Piece(self._line * len(lines) + size * 0.28, draw)

    def _scale(self, scale: Scale) -> Piece:
        size, ruler, count = self._size, self._ruler, len(scale.rows)
        # Every step has room for its longest word, and an equal share of what is left.
        least = [max(ruler.measure(w, self._small) for w in ruler.say(r.cells[1]).split()) for r in scale.rows]
        even = (self._width - size) / count
        spare = (self._width - size - sum(least)) / count
        widths = [even if max(least) + size * 0.4 <= even else each + spare for each in least]
        labels = [ruler.wrap(r.cells[1], self._small, w - size * 0.3) for r, w in zip(scale.rows, widths, strict=True)]
        title = self._line if scale.title else 0
        height = size * 2.1 + self._line * max(map(len, labels))

        def draw(surface: Surface, box: Box) -> None:
            self._lines(surface, box.x, box.y, [surface.say(scale.title)], self._small._replace(face=Face.BOLD))
            band = Box(box.x + size * 0.05, box.y + title + size * 0.1, box.w - size * 0.1, height)
            surface.shape(surface.look.plate(band, size * 0.4), surface.wash(GROUND), RULE, size * 0.07)
            x = box.x + size / 2
            for row, width, label in zip(scale.rows, widths, labels, strict=True):
                value, middle, y = surface.say(row.cells[0]), x + width / 2, band.y + size * 1.05
                style = Style(Face.DISPLAY, size * 1.45, DANGER.dark if value.startswith("−") else INK)
                used = surface.text(middle, y, value, style, "centre")
                source_mark(surface, middle + used / 2 + size * 0.6, y, size, row.source)
                self._lines(surface, middle, band.y + size * 1.8, label, self._small, "centre")
                x += width

        return Piece(title + height + size * 0.45, draw)

    def _table(self, table: Table) -> Piece:
        size, pad = self._size, self._size * 0.35
        left = size * 1.7 if any(row.picture for row in table.rows) else 0
        room = self._width - left - (size if any(row.source != "book" for row in table.rows) else 0)
        widths = [room * column.share / sum(c.share for c in table.columns) for column in table.columns]
        styles = [self._text._replace(face=Face.BOLD), *[self._text] * (len(widths) - 1)]

        def piece(row: Row, looks: Sequence[Style], fill: str | None) -> Piece:
            cells = [
                self._ruler.wrap(cell, look, width - (0 if column.figures else pad * 1.5))
                for cell, look, width, column in zip(row.cells, looks, widths, table.columns, strict=True)
            ]
            return Piece(
                max(1, *map(len, cells)) * self._line + size * 0.24, partial(draw_row, row, cells, looks, fill)
            )

        def draw_row(
            row: Row, cells: list[list[str]], looks: Sequence[Style], fill: str | None, surface: Surface, box: Box
        ) -> None:
            if fill:
                surface.shape(rectangle(box), surface.wash(fill))
            x, top = box.x + left, box.y + size * 0.12
            if row.picture:
                surface.picture(row.picture, Box.around(box.x + size, top + self._line / 2, size * 1.35), ORNAMENT)
            for column, width, lines, look in zip(table.columns, widths, cells, looks, strict=True):
                if column.figures:
                    self._lines(surface, x + width / 2, top, lines, look, "centre")
                else:
                    self._lines(surface, x + pad, top, lines, look)
                x += width
            source_mark(surface, box.right - size * 0.55, top + self._line / 2, size, row.source)

        head = Row(tuple(column.title for column in table.columns))
        rows = [piece(head, [self._small._replace(face=Face.BOLD, colour=INK)] * len(widths), BAND)] * any(head.cells)
        rows += [piece(row, styles, None if n % 2 else GROUND) for n, row in enumerate(table.rows, len(rows))]

        def draw(surface: Surface, box: Box) -> None:
            edges = [box.y + size * 0.1]
            for row in rows:
                row.draw(surface, Box(box.x, edges[-1], box.w, row.height))
                edges.append(edges[-1] + row.height)
            for y in edges if surface.ink_saver else (edges[0], edges[-1]):
                surface.rule(box.x, box.right, y, RULE, size * 0.06)

        return Piece(sum(row.height for row in rows) + size * 0.45, draw)
