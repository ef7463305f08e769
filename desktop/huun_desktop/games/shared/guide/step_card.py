"""The open step: what it is about, its choices, and a note on whatever is pointed at."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.core.numbers import SOURCES
from huun.drawing.palette import BAND, LABEL, PAPER
from huun.drawing.shapes import rounded
from huun.drawing.surface import Face, Surface
from huun.games.shared.guide.notes import Note
from huun.games.shared.guide.steps import Choice, Offer, Step
from huun_desktop.documents.binding import discard
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.guide.buttons import ChoiceButton, LikenessButton
from huun_desktop.games.shared.guide.note_card import NoteCard, noted
from huun_desktop.games.shared.numbers import concerning
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.basics import Label, caption, column, frame, grid, row, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import translator
from huun_desktop.widgets.theme import px


class Card(Drawn):
    def __init__(self, text: Words, middle: QWidget, likeness: LikenessButton | None) -> None:
        super().__init__()
        self._likeness = likeness
        self.note = NoteCard(msg("Point at a choice, or at the sheet, to see what it does."))
        self.note.setMinimumHeight(px(64))
        head = filter(None, (likeness, Label(text, size=13, wrap=True) if text else None))
        self.setLayout(column(*head, middle, (self.note, 1), gap=5, margin=(8, 6)))

    def draw(self, surface: Surface) -> None:
        surface.shape(rounded(self.box.inset(0.5), 7), PAPER, BAND, 1)

    def refresh(self) -> None:
        if self._likeness:
            self._likeness.refresh()

    def point_at(self, key: str) -> None:
        """Tells of that subject, if it knows it."""


class StepCard(Card):
    def __init__(
        self,
        document: AnyDocument,
        step: Step[Any, Any],
        about: Callable[[Any, str], Note | None],
    ) -> None:
        self._offered = column(gap=0)
        super().__init__(step.text, frame(self._offered), LikenessButton(document) if step.pictured else None)
        self._document, self._offers, self._about = document, step.offers, about
        self._choices: list[Choice[Any]] = []
        self._buttons: list[ChoiceButton] = []
        self._groups: list[tuple[list[Words], QWidget]] = []
        self._subject, self._prefix = "", f"choice.{step.id}."

    def _group(self, offer: Offer[Any]) -> QWidget:
        buttons = [ChoiceButton(choice.name, choice.sign) for choice in offer.choices]
        for index, button in enumerate(buttons, len(self._buttons)):
            concerning(button, f"{self._prefix}{index}").clicked.connect(partial(self._take, index))
        self._buttons += buttons
        ours = Label(SOURCES["ours"] if offer.ours else "", Face.ITALIC, 12, LABEL)
        tipped(ours, msg("Huun’s own suggestions: they are not in the book."))
        title = [row(caption(offer.title), ours, None, gap=6)] if offer.title else []
        return frame(column(*title, grid(buttons, offer.across, 2), gap=1, margin=(0, 1)))

    def _lay_out(self, offers: Sequence[Offer[Any]]) -> None:
        """Groups are kept up to the first that differs, so that a choice keeps the focus when it opens others."""
        names, kept = [[choice.name for choice in offer.choices] for offer in offers], 0
        while kept < min(len(names), len(self._groups)) and self._groups[kept][0] == names[kept]:
            kept += 1
        while len(self._groups) > kept:
            discard(self._groups.pop()[1])
        del self._buttons[sum(map(len, names[:kept])) :]
        for offer, own in zip(offers[kept:], names[kept:], strict=True):
            self._groups.append((own, self._group(offer)))
            self._offered.addWidget(self._groups[-1][1])

    def _take(self, index: int, _checked: bool = False) -> None:
        choice, self._subject = self._choices[index], f"{self._prefix}{index}"
        changed = self._document.edit(choice.name, lambda data: choice.take(data, DICE, translator()))
        if not changed and not choice.chosen:
            self._document.remarked.emit(msg("There is nothing to add to what you have already."))

    def _note_on(self, key: str) -> Note | None:
        if not key.startswith(self._prefix):
            return self._about(self._document.view, key)
        index, data = int(key.removeprefix(self._prefix)), self._document.data
        if index >= len(self._choices):
            return None
        choice = self._choices[index]
        return choice.note(data if choice.chosen else choice.take(data, Random(0), translator()))

    def point_at(self, key: str) -> None:
        if key != self._subject and (note := noted(partial(self._note_on, key))):
            self._subject = key
            self.note.tell(note, aloud=True)

    def refresh(self) -> None:
        super().refresh()
        offers = self._offers(self._document.view)
        self._lay_out(offers)
        self._choices = [choice for offer in offers for choice in offer.choices]
        for button, choice in zip(self._buttons, self._choices, strict=True):
            button.shows(choice)
        chosen = next((f"{self._prefix}{n}" for n, choice in enumerate(self._choices) if choice.chosen), "")
        self.note.tell(noted(partial(self._note_on, self._subject or chosen)))
