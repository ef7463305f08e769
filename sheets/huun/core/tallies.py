"""What a player ticks in play, and what a sheet's ticks mean for its character."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct

from huun.core.i18n import Words, msg

# More than this is written as a number.
MOST_BOXES = 120


class Tally(Struct, frozen=True):
    """A row of boxes, counted from 1, of which the first few are ticked. A condition is a row of one."""

    title: Words
    boxes: int
    marked: int
    # The document with so many ticked. None for boxes that follow from others.
    put: Callable[[Any, int], Any] | None
    # Each box has a meaning of its own, so a new tick in the third means three.
    numbered: bool = False

    def reading(self, flipped: Collection[int]) -> int:
        """The count after these boxes were ticked or cleared."""
        ticked = set(range(1, min(self.marked, self.boxes) + 1)) ^ set(flipped)
        return max(ticked) if self.numbered and max(ticked, default=0) > self.marked else len(ticked)


Tallies = Mapping[str, Tally]


class Change(Struct, frozen=True):
    key: str
    marked: int


def change_words(tally: Tally, marked: int) -> Words:
    if tally.boxes == 1:
        return msg("Mark: {what}", what=tally.title) if marked else msg("Clear: {what}", what=tally.title)
    return msg("{what}: from {before} to {after}", what=tally.title, before=tally.marked, after=marked)


def with_changes(document: Any, tallies: Tallies, changes: Iterable[Change]) -> Any:
    """In the order of the tallies, which is the one that the rules need."""
    wanted = {change.key: change.marked for change in changes}
    for key, tally in tallies.items():
        if key in wanted and tally.put and wanted[key] != tally.marked:
            document = tally.put(document, wanted[key])
    return document
