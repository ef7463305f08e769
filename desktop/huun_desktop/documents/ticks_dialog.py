"""A fillable PDF's ticks, offered as changes to the character."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.core.tallies import Change
from huun.drawing.palette import CAUTION
from huun.drawing.surface import Face
from huun.exchange.ticks import Ticked
from huun.games.registry import KINDS
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, Part, button, card, column, frame, heading, hint, page, picture, row
from huun_desktop.widgets.fields import CheckField, Segments
from huun_desktop.widgets.language import say

STEP = msg("Ticks from a PDF")


class TicksDialog(dialogs.Dialog):
    """`own` is the user's sheet of that character, if they have one. `take` learns whether it was chosen."""

    def __init__(
        self,
        parent: QWidget,
        file: str,
        ticked: Ticked,
        own: tuple[Document, Words] | None,
        take: Callable[[bool, Sequence[Change]], object],
    ) -> None:
        super().__init__(parent, STEP)
        self._ticked, self._own, self._take = ticked, own, take
        self._is_own = own is not None
        self._boxes: list[tuple[Change, CheckField]] = []
        self._accept = dialogs.on_enter(button(msg("Take the changes"), self._apply, "tick", main=True))
        self._holder = QVBoxLayout()
        self._holder.setContentsMargins(0, 0, 0, 0)
        self._list = self._listed()
        self._holder.addWidget(self._list)
        document = ticked.document
        about = hint(msg("These were ticked in {file}. Taking them is one Undo.", file=file))
        names = column(Label(say(document.title)[:80], Face.DISPLAY, 26, wrap=True), about, gap=0)
        parts: list[Part] = [row(picture(KINDS[document.kind].emblem(document), 52), (names, 1), gap=12)]
        if own:
            where = Segments(msg("Where to"), [(True, msg("To my sheet")), (False, msg("To the PDF’s copy"))])
            where.shows(True)
            where.chosen.connect(self._choose)
            parts.append(column(where, hint(own[1]), gap=2))
        buttons = row(None, button(msg("Leave them"), self.reject), self._accept, margin=(14, 8))
        height = 190 + 28 * len(self._boxes) + 40 * len(ticked.doubts(self._target)) + (105 if own else 0)
        self.present(column((page(*parts, self._holder), 1), buttons, gap=0), 560, min(620, height))

    @property
    def _target(self) -> Document:
        return self._own[0] if self._own and self._is_own else self._ticked.document

    def _box(self, change: Change, words: Words, *, wanted: bool) -> QLayout:
        box = CheckField(words)
        # A check box cannot wrap its own text.
        box.setText("")
        box.setChecked(wanted)
        box.toggled.connect(self._follow)
        self._boxes.append((change, box))
        return row(box, (Label(words, wrap=True), 1), gap=2)

    def _listed(self) -> QWidget:
        ticked, target = self._ticked, self._target
        self._boxes = []
        new: list[Part] = [self._box(*each, wanted=True) for each in ticked.offers(target)]
        parts: list[Part] = [
            card(column(heading(msg("Ticked in the PDF")), *(new or [hint(msg("No changes."))]), gap=4))
        ]
        # The sheet may have moved on since, or a tick that was taken earlier may have been cleared again.
        if old := [self._box(*each, wanted=False) for each in ticked.offers(target, ticked.untouched)]:
            parts.append(card(column(heading(msg("As printed, but your sheet differs")), *old, gap=4)))
        if doubts := joined(ticked.doubts(target), "\n"):
            parts.append(Label(doubts, size=13, colour=CAUTION.dark, wrap=True))
        self._follow()
        return frame(column(*parts))

    def _choose(self, is_own: bool) -> None:
        self._is_own, old = is_own, self._list
        old.hide()
        old.deleteLater()
        self._list = self._listed()
        self._holder.addWidget(self._list)

    def _follow(self) -> None:
        self._accept.setEnabled(any(box.isChecked() for _, box in self._boxes))

    def _apply(self) -> None:
        with dialogs.telling_errors(self):
            self._take(self._is_own, [change for change, box in self._boxes if box.isChecked()])
            self.accept()
