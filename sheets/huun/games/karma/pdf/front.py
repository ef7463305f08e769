"""What the parts of a sheet's first page share."""

from collections.abc import Sequence

from huun.core.i18n import Words
from huun.drawing import ornament
from huun.drawing.palette import BAND, ENTRY, GROUND, INK, PAPER, RULE
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Face, Style
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Character
from huun.games.karma.rules.view import CharacterView, at_rest, derive
from huun.pdf.flow import FIELD_LABEL, HEADING
from huun.pdf.pen import PT, Pen

LABELLED = Style(Face.TEXT, 8.5 * PT)
TITLE_HEIGHT, HEAD_HEIGHT = 6.5, 4.0


def view_for_paper(pen: Pen, character: Character) -> CharacterView:
    return derive(character if pen.options.as_it_stands else at_rest(character))


def split(box: Box, shares: Sequence[float]) -> list[Box]:
    unit = box.w / sum(shares)
    return [Box(box.x + unit * sum(shares[:n]), box.y, unit * share, box.h) for n, share in enumerate(shares)]


def number_cell(pen: Pen, box: Box, value: Words, border: str = INK, colour: str = INK) -> None:
    pen.shape(pen.look.cell(box), PAPER, border, 0.28)
    pen.text(box.cx, box.cy, value, Style(Face.DISPLAY, min(box.h * 0.82, 7), colour), "centre", box.w - 1.6)


def track(pen: Pen, box: Box, most: int, lost: int, colour: str, places: int, key: str = "") -> None:
    """A cell for each point, with the lost ones crossed out. The places beyond `most` are faint, to grow into.

    With the `key` of a tally, a fillable PDF makes tick boxes of them.
    """
    lean = box.h * 0.22
    for n, cell in enumerate(box.columns(places, 0.6 - lean)):
        if n >= most:
            pen.shape(motifs.slanted(cell, lean), None, RULE, 0.15, 0.45)
            continue
        pen.shape(motifs.slanted(cell, lean), PAPER, colour, 0.28)
        marked, spot = n >= most - lost, Box.around(cell.cx, cell.cy, cell.w - lean, min(cell.h, cell.w * 1.15))
        if pen.tick_box(key, most - n, spot, marked=marked) if key else marked:
            ornament.tick(pen, Box.around(cell.cx, cell.cy, min(cell.w, cell.h) * 1.15))


class Front:
    def __init__(self, pen: Pen, character: Character | None) -> None:
        self.pen, self.blank = pen, character is None
        self.view = view_for_paper(pen, character or Character())
        self.character = self.view.character
        # What had to be shortened, for the next page to give in full.
        self.cut: list[tuple[Words, Words]] = []

    def cell(self, box: Box, value: Words, border: str = INK, colour: str = ENTRY) -> None:
        number_cell(self.pen, box, "" if self.blank else value, border, colour)

    def entry(self, label: Words, text: Words, place: Box, style: Style) -> float:
        if not self.pen.fitted(text, style, place.w)[2] and (label, text) not in self.cut:
            self.cut.append((label, text))
        return self.pen.text(place.x, place.cy, text, style, room=place.w)

    def heading(self, box: Box, title: Words, hint: Words = "") -> Box:
        """Returns the room below it."""
        ornament.heading(self.pen, box._replace(h=TITLE_HEIGHT), title, HEADING, hint)
        return Box(box.x, box.y + TITLE_HEIGHT, box.w, box.h - TITLE_HEIGHT)

    def grid(self, box: Box, columns: Sequence[tuple[Words, float]], count: int) -> list[list[Box]]:
        """Rules an empty table, and returns the cells of each row."""
        pen, shares = self.pen, [share for _, share in columns]
        head, height = box._replace(h=HEAD_HEIGHT), (box.h - HEAD_HEIGHT) / count
        pen.shape(motifs.chamfered(head, 1.4), pen.wash(BAND), RULE if pen.ink_saver else None, 0.15)
        for n, ((title, _), place) in enumerate(zip(columns, split(head, shares), strict=True)):
            x, style = place.cx if n else place.x + 1.5, FIELD_LABEL._replace(colour=INK)
            pen.text(x, place.cy, title, style, "centre" if n else "left", place.w - 0.5)
        rows = [Box(box.x, head.bottom + n * height, box.w, height) for n in range(count)]
        for row in rows[1::2]:
            pen.shape(rectangle(row), pen.wash(GROUND))
        for row in rows:
            pen.rule(row.x, row.right, row.bottom, RULE, 0.12)
        return [split(row, shares) for row in rows]
