"""A character, told without a page size. Lengths are in ems of the layout's text."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from huun.core.i18n import Words, msg
from huun.drawing.palette import NEUTRAL, Tones
from huun.drawing.shapes import Box, Shape
from huun.pdf.pen import Pen

Draw = Callable[[Pen, Box], object]
# A picture's name, or a drawing that fills a square.
Sign = str | Draw


class Drawn(Struct, frozen=True):
    """A game's own motif, as wide as the column. `narrow` takes its place on a phone or a card."""

    height: float
    draw: Draw
    narrow: "Drawn | None" = None


class Text(Struct, frozen=True):
    words: Words
    # An explanation, in smaller type.
    aside: bool = False
    centred: bool = False


class Lines(Struct, frozen=True):
    """Ruled, for pencil."""

    count: int


class Figure(NamedTuple):
    label: Words
    value: Words
    tones: Tones = NEUTRAL
    # In place of the value.
    dial: Draw | None = None


class Figures(Struct, frozen=True):
    figures: Sequence[Figure]


class Boxes(Struct, frozen=True):
    """To be ticked in play. `key` is that of the tally."""

    key: str
    label: Words
    count: int
    marked: int
    size: float = 1.35
    # Draws the box of that number, with its tick, in place of the usual one.
    mark: Callable[[Pen, Box, int], object] | None = None
    captions: Sequence[Words] = ()
    # What the captions are.
    legend: Words = ""


class Tick(NamedTuple):
    key: str
    marked: bool


class Pips(NamedTuple):
    filled: int
    most: int
    shape: Callable[[Box], Shape]


class Row(Struct, frozen=True):
    """A named thing. Without a name it has a line for pencil."""

    name: Words
    # None has no box; an empty one is for pencil.
    value: Words | None = None
    note: Words = ""
    sign: Sign = ""
    tick: Tick | None = None
    pips: Pips | None = None
    figures: Sequence[Figure] = ()
    boxes: Boxes | None = None
    strong: bool = True
    tones: Tones | None = None
    # Where it comes from.
    aside: Words = ""


class Rows(Struct, frozen=True):
    rows: Sequence[Row]
    # Short ones stand two abreast on a wide page.
    short: bool = False
    caption: Words = ""


Block = Drawn | Text | Lines | Figures | Boxes | Rows


class Chapter(Struct, frozen=True):
    """It has a bookmark. With tones of its own it gets a banner, and stays on one page if it can."""

    title: Words
    blocks: Sequence[Block]
    tones: Tones | None = None
    hint: Words = ""
    sign: Sign = ""
    # Stands on the banner.
    crest: Drawn | None = None


class Card(Struct, frozen=True):
    # What sort of thing it is.
    label: Words
    title: Words
    sign: Sign
    tones: Tones
    blocks: Sequence[Block]


class Description(Struct, frozen=True, kw_only=True):
    game: Words
    # Empty on a blank sheet.
    name: Words
    # As for `draw_likeness`.
    emblem: str
    portrait: str
    # Who they are, as labels and entries.
    facts: Sequence[tuple[Words, Words]]
    # The few numbers that a cover shows.
    figures: Sequence[Figure]
    chapters: Sequence[Chapter]
    cards: Sequence[Card]
    # For pencil. It fills the last row of cards.
    spare_card: Card
    # What in the pages is not from the book.
    note: Words
    frieze: Draw
    # The ground and border of a cover or a card, in those tones.
    frame: Callable[[Pen, Box, Tones], object]
    # At the foot of a cover that has the room.
    crest: Drawn


def card_of(label: Words, row: Row, tones: Tones) -> Card:
    """What a page tells in a row."""
    tick = [Rows([Row(msg("In force"), tick=row.tick, strong=False)])] if row.tick else []
    figures = Figures([figure._replace(tones=row.tones or tones) for figure in row.figures])
    blocks: list[Block] = [
        figures,
        Text(row.note, centred=True),
        Text(row.aside, aside=True, centred=True),
        *([row.boxes] if row.boxes else []),
        *tick,
    ]
    return Card(label, row.name, row.sign, row.tones or tones, blocks)


def pencil_card(label: Words, sign: Sign, tones: Tones, *figures: Words) -> Card:
    return Card(label, "", sign, tones, (Figures([Figure(name, "", tones) for name in figures]), Lines(4)))


def story_and_notes(story: str, notes: str) -> list[Chapter]:
    return [Chapter(msg("Story"), [Text(story)]), Chapter(msg("Notes"), [Text(notes)])]


def house_rules(lines: Iterable[Words]) -> Chapter:
    return Chapter(msg("House rules"), [Rows([Row(line, strong=False) for line in lines])])
