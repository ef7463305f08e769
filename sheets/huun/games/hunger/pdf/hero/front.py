"""What the parts of a hero's first page share: the numbers, the heights and a place for what does not fit."""

from msgspec import Struct, field

from huun.core.i18n import Words, figure
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import RULE
from huun.drawing.shapes import Box
from huun.drawing.surface import Style
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.view import HeroView
from huun.pdf.flow import FIELD_LABEL, HEADING, NAMED, WRITTEN
from huun.pdf.pen import PT, Pen

HEADING_HEIGHT = 5.6


class Front(Struct):
    pen: Pen
    # The marks come from the hero as they stand; the numbers, from the view, which may be of the hero at rest.
    hero: Hero
    view: HeroView
    blank: bool
    # Label and text of each entry that had to be cut, for the next page to give in full.
    cut: list[tuple[Words, Words]] = field(default_factory=list)

    def figure(self, number: Number) -> str:
        return "" if self.blank else figure(number.value)

    def shortened(self, label: Words, words: Words, room: float, style: Style = NAMED) -> tuple[str, Style]:
        """One line, settled before the pages are dealt, so that what is cut can follow in full."""
        text, style, whole = self.pen.fitted(words, style, room)
        if not whole:
            self.cut.append((label, words))
        return text, style

    def entry(self, x: float, y: float, label: Words, words: Words, room: float, style: Style = WRITTEN) -> float:
        """The user's text on one line."""
        return self.pen.text(x, y, *self.shortened(label, words, room, style))

    def field(self, x: float, right: float, line: float, label: Words, words: Words, style: Style = WRITTEN) -> None:
        """A label and an entry standing on a ruled line."""
        self.pen.rule(x, right, line, RULE, 0.18)
        start = x + self.pen.text(x, line - 2, label, FIELD_LABEL) + 2.2
        self.entry(start, line - 1.1 - style.size * style.face.cap_height / 2, label, words, right - start, style)

    def heading(self, box: Box, title: Words, hint: Words = "") -> Box:
        """Heads the box, and returns the rest of it."""
        ornament.heading(self.pen, Box(box.x, box.y, box.w, HEADING_HEIGHT - 0.6), title, HEADING, hint, 7.5 * PT)
        return Box(box.x, box.y + HEADING_HEIGHT, box.w, box.h - HEADING_HEIGHT)
