"""The places in a pack that have a bookmark, and the pages on which they fall."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec.structs import replace

from huun.core.i18n import Words
from huun.drawing.shapes import Box
from huun.pdf.flow import Strip
from huun.pdf.pen import Pen


class Contents:
    """Mark the places, deal the pages, `number` them, and only then draw."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._marks: dict[int, Hashable] = {}
        self.titles: dict[Hashable, Words] = {}
        self.pages: dict[Hashable, int] = {}

    def marked(self, key: Hashable, title: Words, strips: Iterable[Strip]) -> list[Strip]:
        """The same strips, of which the first that draws carries the bookmark."""
        kept = list(strips)
        index, draw = next(((n, strip.draw) for n, strip in enumerate(kept) if strip.draw), (0, None))
        if draw is None:
            return kept

        def bookmarked(box: Box) -> None:
            self._pen.bookmark(self._pen.say(title), box.y)
            draw(box)

        kept[index] = replace(kept[index], draw=bookmarked)
        self._marks[id(bookmarked)], self.titles[key] = key, title
        return kept

    def number(self, pages: Sequence[Sequence[Strip]]) -> None:
        for number, page in enumerate(pages, 1):
            self.pages |= {self._marks[id(strip.draw)]: number for strip in page if id(strip.draw) in self._marks}
