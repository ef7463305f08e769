"""What can be drawn on. The PDF and the widgets each implement this, so a motif is written once."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator
from typing import Literal, NamedTuple

from huun.core.i18n import Translator, Words
from huun.drawing.look import BARK_PAPER, Look
from huun.drawing.look import Face as Face
from huun.drawing.palette import INK, PAPER
from huun.drawing.shapes import Box, Shape, line

Align = Literal["left", "centre", "right"]


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = INK
    # Between letters, as a share of the size.
    tracking: float = 0


class Surface(ABC):
    ink_saver = False
    look: Look = BARK_PAPER
    smallest_text: float

    def __init__(self, say: Translator) -> None:
        self.say = say

    @abstractmethod
    def shape(
        self, shape: Shape, fill: str | None = None, stroke: str | None = None, width: float = 1, dash: float = 0
    ) -> None: ...

    @abstractmethod
    def picture(self, name: str, box: Box, colour: str = INK) -> None: ...

    @abstractmethod
    def photo(self, jpeg: bytes, box: Box, clip: Shape) -> None:
        """Whole and centred in the box."""

    @abstractmethod
    def measure(self, text: str, style: Style) -> float: ...

    @abstractmethod
    def write(self, x: float, baseline: float, text: str, style: Style) -> None: ...

    def recurring(self, look: Hashable, box: Box, draw: Callable[["Surface"], object]) -> None:
        """Draws something that stays inside `box` and is decided by `look`, so that a screen may keep its pixels."""
        draw(self)

    def wash(self, colour: str) -> str:
        """The colour of a background, which the ink saver leaves white."""
        return PAPER if self.ink_saver else colour

    def on_banner(self, colour: str) -> str:
        """The colour of text on a solid banner of that colour."""
        return colour if self.ink_saver else PAPER

    def rule(self, x: float, right: float, y: float, colour: str, width: float) -> None:
        self.shape(line((x, y), (right, y)), stroke=colour, width=width)

    def width_of(self, words: Words, style: Style) -> float:
        return self.measure(self.say(words), style)

    def fitted(self, words: Words, style: Style, room: float) -> tuple[str, Style, bool]:
        """One line no wider than `room`: smaller if need be, then cut. The flag tells whether it is whole."""
        text = " ".join(filter(None, re.split(r"[^\S\xa0]", self.say(words))))
        width = self.measure(text, style)
        if width <= room:
            return text, style, True
        least = min(style.size, max(self.smallest_text, style.size * 0.62))
        style = style._replace(size=max(least, style.size * room / width * 0.99))
        # A screen's fonts come in whole pixels, so the width does not fall in step with the size.
        if self.measure(text, style) > room:
            style = style._replace(size=max(least, style.size * 0.9))
        if self.measure(text, style) <= room:
            return text, style, True
        return text[: self._fitting(text, style, room - self.measure("…", style))].rstrip() + "…", style, False

    def text(
        self, x: float, y: float, words: Words, style: Style, align: Align = "left", room: float | None = None
    ) -> float:
        """Writes a line whose capitals are centred on `y`, and returns its width."""
        text = self.say(words)
        if room is not None:
            text, style, _ = self.fitted(text, style, room)
        width = self.measure(text, style)
        left = x - {"left": 0, "centre": width / 2, "right": width}[align]
        if text:
            self.write(left, y + style.size * style.face.cap_height / 2, text, style)
        return width

    def wrap(self, words: Words, style: Style, room: float) -> list[str]:
        """Lines no wider than `room`. A word that is longer than a line is broken."""
        paragraphs = self.say(words).expandtabs(4).splitlines()
        return [row for paragraph in paragraphs for row in self._wrapped(paragraph.rstrip(), style, room)]

    def _wrapped(self, paragraph: str, style: Style, room: float) -> Iterator[str]:
        row, used = "", 0.0
        for gap, word in re.findall(r"( *)([^ ]+)", paragraph):
            width = self.measure(gap + word, style)
            if used + width <= room:
                row, used = row + gap + word, used + width
                continue
            if row:
                yield row
            while (cut := max(1, self._fitting(word, style, room))) < len(word):
                yield word[:cut]
                word = word[cut:]
            row, used = word, self.measure(word, style)
        yield row

    def _fitting(self, text: str, style: Style, room: float) -> int:
        """How many leading characters fit."""
        # No letter is narrower than an eighth of its size, which bounds the search in a huge word.
        most = min(len(text), max(0, int(room / style.size * 8)))
        return bisect_right(range(1, most + 1), room, key=lambda count: self.measure(text[:count], style))
