"""A description's blocks as strips of one width and size of type. Text wraps, and is never cut."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from huun.core.i18n import Words, joined
from huun.drawing import ornament
from huun.drawing.palette import ENTRY, LABEL, NEUTRAL, PAPER, RULE, Tones
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Align, Face, Style
from huun.pdf.flow import Strip, abreast, stack
from huun.pdf.layouts.description import (
    Block,
    Boxes,
    Chapter,
    Drawn,
    Figure,
    Figures,
    Lines,
    Pips,
    Row,
    Rows,
    Sign,
    Text,
)
from huun.pdf.pen import Pen

# In ems: a line of text, the first line of a row, the narrowest wide column, and the tallest row that is never split.
_LEADING, _ROW, _WIDE, _UNSPLIT = 1.32, 1.9, 28, 12
# From one tick box to the next, in boxes.
_PITCH = 1.18


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def together(strips: Sequence[Strip]) -> list[Strip]:
    last = max((n for n, strip in enumerate(strips) if strip.draw), default=0)
    return [replace(strip, keep_with_next=n < last) for n, strip in enumerate(strips)]


def draw_sign(pen: Pen, box: Box, sign: Sign, colour: str) -> None:
    if callable(sign):
        sign(pen, box)
    elif sign:
        pen.picture(sign, box, PAPER if sign == "signs/skull" else colour)


class Typesetter:
    def __init__(self, pen: Pen, width: float, em: float) -> None:
        self.pen, self.width, self.em = pen, width, em
        self.body = Style(Face.TEXT, em)
        self.small = Style(Face.TEXT, max(em * 0.86, pen.smallest_text), LABEL)
        self.is_wide = width >= _WIDE * em

    def narrowed(self, width: float) -> "Typesetter":
        return Typesetter(self.pen, width, self.em)

    def lines(self, words: Words, style: Style, align: Align = "left", leading: float = _LEADING) -> list[Strip]:
        def draw(text: str, box: Box) -> None:
            self.pen.text(box.cx if align == "centre" else box.x, box.cy, text, style, align)

        rows = self.pen.wrap(self.pen.say(words).strip("\n").rstrip(), style, self.width)
        return [Strip(style.size * leading, partial(draw, row) if row else None) for row in rows]

    def pencil_line(self) -> Strip:
        return Strip(max(6.5, self.em * 2), lambda box: self.pen.rule(box.x, box.right, box.bottom - 0.1, RULE, 0.18))

    def drawn(self, drawn: Drawn) -> Strip:
        chosen = drawn if self.is_wide else drawn.narrow or drawn
        return Strip(chosen.height * self.em, partial(chosen.draw, self.pen))

    def blocks(self, blocks: Sequence[Block], tones: Tones) -> list[Strip]:
        parts = [strips for block in blocks if (strips := self._block(block, tones))]
        return [strip for strips in parts for strip in (Strip(self.em * 0.35), *strips)]

    def _block(self, block: Block, tones: Tones) -> list[Strip]:
        match block:
            case Drawn():
                return [self.drawn(block)]
            case Text():
                style = self.small._replace(face=Face.ITALIC) if block.aside else self.body
                return self.lines(block.words, style, "centre" if block.centred else "left")
            case Lines():
                return [self.pencil_line()] * block.count
            case Figures():
                return self.tiles(block.figures)
            case Boxes():
                return self._boxes(block, tones)
            case Rows():
                caption = self.lines(block.caption, self.small._replace(face=Face.BOLD, colour=tones.dark), leading=1.5)
                return [*(replace(line, keep_with_next=True) for line in caption), *self._rows(block, tones)]

    def chapter(self, chapter: Chapter, page: float, on_start: Callable[[Box], object]) -> list[Strip]:
        """Nothing if it is empty. `page` is a page's height, and `on_start` learns where the chapter was put."""
        content = self.blocks(chapter.blocks, chapter.tones or NEUTRAL)
        if not content:
            return []
        again = self._heading(replace(chapter, hint=""))[0]
        crest = [self.drawn(chapter.crest)] if chapter.crest else []
        opening = [Strip(0, on_start), *crest, *self._heading(chapter)]
        strips = [
            *(replace(strip, keep_with_next=True) for strip in opening),
            *(replace(strip, head=again) for strip in content),
        ]
        is_whole = height_of(strips) <= page * 0.2
        return [Strip(self.em * 0.9), *(together(strips) if is_whole else strips)]

    def _heading(self, chapter: Chapter) -> list[Strip]:
        pen, em = self.pen, self.em
        hint = self.small._replace(face=Face.ITALIC, size=max(pen.smallest_text, em * 0.75))
        style = ornament.heading_style(em * (1.45 if chapter.tones else 1.25))
        beside = pen.measure(pen.say(chapter.title).upper(), style) + pen.width_of(chapter.hint, hint)
        beside += em * (2.4 if chapter.tones and not chapter.sign else 4.2)
        aside = chapter.hint if beside <= self.width else ""

        def banner(tones: Tones, box: Box) -> None:
            colour, x = pen.on_banner(tones.dark), box.x + em * (2.5 if chapter.sign else 0.8)
            pen.shape(pen.look.plate(box.inset(0.15), em * 0.4), pen.wash(tones.dark), tones.dark, 0.3)
            draw_sign(pen, Box.around(box.x + em * 1.4, box.cy, em * 1.45), chapter.sign, colour)
            pen.text(x, box.cy, pen.say(chapter.title).upper(), style._replace(colour=colour), room=box.right - x - 1)
            pen.text(box.right - em * 0.8, box.cy, aside, hint._replace(colour=colour), "right")

        def plain(box: Box) -> None:
            ornament.heading(pen, box, chapter.title, style.size, aside, hint.size)

        head = Strip(em * 2.2, partial(banner, chapter.tones)) if chapter.tones else Strip(em * 1.8, plain)
        return [head, *([] if aside else self.lines(chapter.hint, hint, leading=1.45))]

    def _placed(self, figures: Sequence[Figure], gap: float) -> Iterator[list[tuple[Figure, float]]]:
        """In the fewest rows of like length, each with its width: the same for all, if their words allow it."""
        pen, em = self.pen, self.em

        def need(figure: Figure) -> float:
            words = (pen.measure(word, self.small) for word in pen.say(figure.label).split(" "))
            value = pen.width_of(figure.value, Style(Face.DISPLAY, em * 1.35))
            return max(em * (5.4 if figure.dial else 2.6), value, *words) + em * 0.7

        needs = [(figure, need(figure)) for figure in figures]
        for count in range(1, len(needs) + 1):
            across = -(-len(needs) // count)
            rows = [needs[at : at + across] for at in range(0, len(needs), across)]
            spares = [self.width + gap - sum(least + gap for _, least in row) for row in rows]
            if min(spares) >= 0:
                break
        even = (self.width + gap) / across - gap
        for row, spare in zip(rows, spares, strict=True):
            is_even = all(least <= even for _, least in row)
            yield [(figure, even if is_even else least + spare / len(row)) for figure, least in row]

    def tiles(self, figures: Sequence[Figure]) -> list[Strip]:
        if not figures:
            return []
        pen, em, gap = self.pen, self.em, self.em * 0.35
        top = em * (6.2 if figures[0].dial else 2.1)

        def caption(figure: Figure, width: float) -> list[Strip]:
            return self.narrowed(width - em * 0.5).lines(figure.label, self.small, "centre", 1.12)

        def draw(row: Sequence[tuple[Figure, float]], box: Box) -> None:
            left = box.cx - (sum(width + gap for _, width in row) - gap) / 2
            for figure, width in row:
                tile, tones = Box(left, box.y + gap / 2, width, box.h - gap), figure.tones
                fill = PAPER if tones is NEUTRAL else pen.wash(tones.tint)
                pen.shape(pen.look.plate(tile.inset(0.12), em * 0.4), fill, tones.mid, 0.25)
                if figure.dial:
                    figure.dial(
                        pen, Box(left, tile.y + em * 0.45, width, top - em * 0.2).inset(em * 0.3, 0).fitting(1, 1)
                    )
                style = Style(Face.DISPLAY, em * 1.6, ENTRY if tones is NEUTRAL else tones.dark)
                pen.text(tile.cx, tile.y + top * 0.56, figure.value, style, "centre", width - em * 0.5)
                stack(caption(figure, width), tile._replace(y=tile.y + top - em * 0.1))
                left += width + gap

        return [
            Strip(top + max(height_of(caption(*each)) for each in row) + em * 0.25 + gap, partial(draw, row))
            for row in self._placed(figures, gap)
        ]

    def _tick(self, box: Box, key: str, number: int, tip: Words, tones: Tones, *, marked: bool) -> None:
        self.pen.shape(self.pen.look.cell(box), PAPER, tones.dark, max(0.22, box.w / 18))
        if self.pen.tick_box(key, number, box, marked=marked, tip=tip):
            ornament.tick(self.pen, box)

    def _boxes(self, boxes: Boxes, tones: Tones, *, in_row: bool = False) -> list[Strip]:
        """Beside their label if they fit there, and otherwise under it, in fives."""
        pen, size = self.pen, boxes.size * self.em
        if size * 0.7 <= (ten := self.width / (10 * _PITCH) - 0.001) < size and boxes.count >= 10:
            size = ten
        label = self.small if in_row else self.small._replace(face=Face.BOLD, colour=tones.dark)
        if boxes.count <= 0:
            return []
        widest = max((pen.width_of(caption, self.small) for caption in boxes.captions), default=0)
        pitch = max(size * _PITCH, widest + self.em * 0.35)
        below = self.small.size * 1.25 if boxes.captions else 0
        labels = max(pen.width_of(boxes.label, label), pen.width_of(boxes.legend, self.small))
        beside = labels + self.em * 0.4 + boxes.count * pitch <= self.width
        across = max(1, int(self.width / pitch))
        across = boxes.count if boxes.count <= across else across // 5 * 5 or across

        def draw(first: int, box: Box) -> None:
            y, left = box.y + size * 0.62, box.x
            if beside and boxes.label:
                pen.text(box.x, y, boxes.label, label)
                pen.text(box.x, y + size / 2 + below * 0.62, boxes.legend, self.small._replace(face=Face.ITALIC))
                left = box.x + labels + self.em * 0.4 if in_row else box.right - across * pitch
            elif beside and not in_row:
                left = box.cx - across * pitch / 2
            for n in range(first, min(boxes.count, first + across)):
                place = Box.around(left + (n - first + 0.5) * pitch, y, size)
                if boxes.mark:
                    boxes.mark(pen, place, n + 1)
                else:
                    self._tick(place, boxes.key, n + 1, boxes.label, tones, marked=n < boxes.marked)
                if boxes.captions:
                    pen.text(place.cx, place.bottom + below * 0.62, boxes.captions[n], self.small, "centre")

        strips = [
            *([] if beside else self.lines(joined((boxes.label, boxes.legend), " · "), label)),
            *(Strip(size * 1.24 + below, partial(draw, first)) for first in range(0, boxes.count, across)),
        ]
        return together(strips) if height_of(strips) <= _UNSPLIT * self.em else strips

    def _chips(self, figures: Sequence[Figure], note: Words, tones: Tones) -> list[Strip]:
        """Labelled numbers that run on like words, and the note after them."""
        pen, em = self.pen, self.em
        rows: list[list[tuple[float, float, Figure]]] = []
        x = self.width
        for figure in figures:
            width = pen.width_of(figure.label, self.small) + em * 0.3 + self._cell_width(figure.value)
            if x + width > self.width:
                rows.append([])
                x = 0
            rows[-1].append((x, width, figure))
            x += width + em * 0.7

        def draw(row: Sequence[tuple[float, float, Figure]], box: Box) -> None:
            for left, width, figure in row:
                pen.text(box.x + left, box.cy, figure.label, self.small)
                self._cell(box.x + left + width, box.cy, self._cell_width(figure.value), figure.value, tones.dark)
            if runs_on and row is rows[-1]:
                pen.text(box.x + x, box.cy, note, self.small)

        runs_on = "\n" not in pen.say(note) and x + pen.width_of(note, self.small) <= self.width
        below = [] if runs_on else self.lines(note, self.small, leading=1.25)
        return [*(Strip(em * 1.8, partial(draw, row)) for row in rows), *below]

    def _cell_width(self, value: Words) -> float:
        """Wider if it is left for pencil."""
        return max(
            self.em * (2.4 if value else 3),
            self.pen.width_of(value, Style(Face.DISPLAY, self.em * 1.3)) + self.em * 0.8,
        )

    def _cell(self, right: float, y: float, width: float, value: Words, border: str) -> None:
        height = self.em * 1.5
        ornament.value_box(self.pen, Box(right - width, y - height / 2, width, height), value, border)

    def _pips(self, left: float, y: float, pips: Pips, colour: str) -> None:
        for n in range(pips.most):
            shape = pips.shape(Box.around(left + (n * 0.85 + 0.7) * self.em, y, self.em * 0.7))
            self.pen.shape(shape, colour if n < pips.filled else PAPER, colour, self.em / 18)

    def _row(self, row: Row, tones: Tones, cell_width: float) -> list[Strip]:
        pen, em, tones = self.pen, self.em, row.tones or tones
        indent = em * (2.2 if row.sign or row.tick else 0.5)
        cell = 0 if row.value is None else cell_width + em * 0.4
        pips = (row.pips.most * 0.85 + 0.3) * em if row.pips else 0
        inner = self.narrowed(self.width - indent - em * 0.4)
        style = self.body._replace(face=Face.BOLD if row.strong else Face.TEXT)
        boxes = inner._boxes(row.boxes, tones, in_row=True) if row.boxes else []
        # Boxes without a label share the name's line if there is room.
        run = (
            (row.boxes.count * row.boxes.size * _PITCH + 0.6) * em if row.boxes and not row.boxes.label else inner.width
        )
        inline = (
            boxes if self.is_wide and pen.width_of(row.name, style) + run + em * 0.3 + cell + pips < inner.width else []
        )
        first, *name = self.narrowed(inner.width - cell - pips).lines(row.name, style, leading=1.2) or [Strip(0)]
        below = [
            *name,
            *inner._chips(row.figures, row.note, tones),
            *inner.lines(row.aside, self.small._replace(face=Face.ITALIC), leading=1.25),
            *([] if inline else boxes),
        ]

        def draw_first(box: Box) -> None:
            y, right = box.y + em * _ROW / 2, box.right - em * 0.4
            square = Box.around(box.x + em * 1.1, y, em * 1.35)
            if row.tick:
                self._tick(square, row.tick.key, 1, row.name, tones, marked=row.tick.marked)
            else:
                draw_sign(pen, square.inset(-em * 0.1), row.sign, tones.dark)
            if first.draw:
                first.draw(Box(box.x + indent, box.y, inner.width, em * _ROW))
            else:
                pen.rule(box.x + indent, right - cell - pips, y + em * 0.6, RULE, 0.18)
            for strip in inline:
                stack(inline, Box(right - cell - pips - run, y - strip.height / 2, run, strip.height))
            if row.value is not None:
                self._cell(right, y, cell_width, row.value, tones.dark if row.strong else tones.mid)
            if row.pips:
                self._pips(right - cell - pips, y, row.pips, tones.dark)

        def draw_below(strip: Strip, box: Box) -> None:
            stack([strip], Box(box.x + indent, box.y, inner.width, box.h))

        head = Strip(em * (_ROW - 0.3 if name or (below and row.value is None) else _ROW), draw_first)
        strips = [head, *(Strip(strip.height, partial(draw_below, strip)) for strip in below)]
        return [*strips[:-1], replace(strips[-1], height=strips[-1].height + (em * 0.3 if below else 0))]

    def _shaded(self, strips: Sequence[Strip], colour: str | None) -> list[Strip]:
        """One strip, unless the row is so tall that it must be free to cross a page."""

        def draw(part: Sequence[Strip], box: Box) -> None:
            if colour and not self.pen.ink_saver:
                # The overlap hides the seam with the next part.
                self.pen.shape(rectangle(box._replace(h=box.h + 0.05)), colour)
            stack(part, box)

        first = len(strips) if height_of(strips) <= _UNSPLIT * self.em else 3
        parts = [strips[:first], *([strip] for strip in strips[first:])]
        return [Strip(height_of(part), partial(draw, part)) for part in parts]

    def _rows(self, block: Rows, tones: Tones) -> Iterator[Strip]:
        rows, gap = block.rows, self.em * 0.6
        cell = max((self._cell_width(row.value) for row in rows if row.value is not None), default=0)
        if block.short and self.is_wide and rows[1:]:
            half, count = self.narrowed((self.width - gap) / 2), -(-len(rows) // 2)
            cells = [half._row(row, tones, cell) for row in rows]
            if max(map(height_of, cells)) <= _UNSPLIT * self.em:
                for n in range(count):
                    yield from self._shaded([abreast(cells[n::count], 2, gap)], None if n % 2 else tones.tint)
                return
        for n, row in enumerate(rows):
            yield from self._shaded(self._row(row, tones, cell), None if n % 2 else tones.tint)
