"""A journal's entry as it is read."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from huun.core.i18n import Words, joined, msg
from huun.core.model import Model
from huun.drawing.palette import DANGER, GOOD, INK, LABEL, ORNAMENT
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Surface
from huun.games.shared.campaign.journal_words import Mood, Told, Wording
from huun.games.shared.campaign.model import Entry, Fact
from huun_desktop.widgets.basics import Label, column, row, show_if
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say

_COLOURS: dict[Mood, str] = {"plain": INK, "good": GOOD.dark, "bad": DANGER.dark}
_LONGEST = 300


def _details(wording: Wording, rules: Model, facts: Sequence[Fact], most: int) -> Words:
    lines = (
        joined((wording(rules, fact).words, msg("not in the recap") if fact.secret else ""), " · ")
        for fact in facts[:most]
    )
    return joined((*lines, msg("and {n} more", n=len(facts) - most) if facts[most:] else ""), "\n")


class EntryText(QFrame):
    """A sign, the entry in a line, and its details beneath."""

    def __init__(self, wording: Wording, size: float, most: int) -> None:
        super().__init__()
        self._wording, self._most, self._told = wording, most, Told("")
        self._sign = Drawn(painting=self._draw_sign).sized(size + 5, size + 5)
        self._line = Label(face=Face.BOLD, size=size, wrap=True)
        self._details = Label(size=size - 1, colour=LABEL, wrap=True)
        self.setLayout(row(column(self._sign, None), (column(self._line, self._details, gap=0), 1)))

    def _draw_sign(self, surface: Surface, box: Box) -> None:
        surface.picture(self._told.picture, box.inset(1), ORNAMENT)

    def shows(self, rules: Model, entry: Entry) -> None:
        self._told = self._wording(rules, entry)
        self._sign.shows(self._told.picture)
        text = say(self._told.words).strip() or say(msg("Note"))
        self._line.shows(text if len(text) <= _LONGEST else text[:_LONGEST] + "…")
        self._line.tint(_COLOURS[self._told.mood])
        self._details.shows(_details(self._wording, rules, entry.details, self._most))
        show_if(self._details, entry.details)
