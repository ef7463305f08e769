"""A titled list of documents to tick."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from PySide6.QtWidgets import QFrame

from huun.core.i18n import Words, joined, msg
from huun_desktop.widgets.basics import button, column, heading, hint, picture, row
from huun_desktop.widgets.fields import CheckField
from huun_desktop.widgets.language import say

# A folder with more than a table's worth of characters is an archive, so none is ticked unasked.
A_TABLE = 8
_MOST_LISTED = 300


class _Listed(Protocol):
    @property
    def title(self) -> Words: ...
    @property
    def summary(self) -> Words: ...
    @property
    def emblem(self) -> str: ...


E = TypeVar("E", bound=_Listed)


class TickList(QFrame, Generic[E]):
    def __init__(self, title: Words, note: Words, entries: Sequence[E], *, ticked: bool) -> None:
        super().__init__()
        listed = entries[:_MOST_LISTED]
        self._ticks = [(CheckField(say(joined((each.title, each.summary), " · "))[:70]), each) for each in listed]
        for tick, _ in self._ticks:
            tick.setChecked(ticked)
        rows = (row(picture(each.emblem, 22), (tick, 1)) for tick, each in self._ticks)
        more = [hint(msg("and {n} more", n=len(entries) - len(listed)))] if len(entries) > len(listed) else []
        self.setLayout(column(row((heading(title, note), 1), button(msg("All or none"), self._tick_all)), *rows, *more))

    @property
    def ticked(self) -> list[E]:
        return [each for tick, each in self._ticks if tick.isChecked()]

    def _tick_all(self) -> None:
        wanted = len(self.ticked) < len(self._ticks)
        for tick, _ in self._ticks:
            tick.setChecked(wanted)
