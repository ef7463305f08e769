"""The list of steps, which stands in the side panel's place while a character is being made."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words, msg
from huun.games.shared.guide.steps import Guide
from huun_desktop.documents.binding import discard
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.editor import Guidance
from huun_desktop.games.shared.guide.buttons import ChoiceButton, LikenessButton, OnwardButton, StepButton
from huun_desktop.games.shared.guide.pointer import Pointer
from huun_desktop.games.shared.guide.step_card import Card, StepCard
from huun_desktop.widgets import theme
from huun_desktop.widgets.basics import column, frame, heading, icon_button, row, scrolled

# A title, an icon and what it does.
Output = tuple[Words, str, Callable[[], object]]


class _PrintCard(Card):
    def __init__(self, document: AnyDocument, guide: Guide[Any, Any], outputs: Sequence[Output]) -> None:
        buttons = [ChoiceButton(title, f"actions/{sign}") for title, sign, _ in outputs]
        for button, (_, _, act) in zip(buttons, outputs, strict=True):
            button.clicked.connect(lambda _checked=False, act=act: act())
        super().__init__("", frame(column(*buttons, gap=1)), LikenessButton(document))
        self._document, self._guide = document, guide

    def refresh(self) -> None:
        super().refresh()
        self.note.tell(self._guide.left(self._document.view))


class GuidePanel(QFrame):
    def __init__(
        self,
        view: QWidget,
        document: AnyDocument,
        guide: Guide[Any, Any],
        pages: Mapping[str, int],
        outputs: Sequence[Output],
    ) -> None:
        """`pages` has the page to turn to for each step that is not taken on the first; the last one is `print`."""
        super().__init__(view)
        self._document, self._guide, self._pages, self._outputs = document, guide, pages, outputs
        self._state = document.session.of(Guidance)
        titles = [*(step.title for step in guide.steps), msg("Print")]
        self._steps = [StepButton(number, title) for number, title in enumerate(titles, 1)]
        for index, button in enumerate(self._steps):
            button.clicked.connect(lambda _checked=False, index=index: self._go_to(index))
        self._onward = OnwardButton()
        self._onward.clicked.connect(self._go_on)
        self._list = column(*self._steps, gap=1)
        self._card: Card | None = None
        self._shown = -1
        head = row((heading(guide.title), 1), icon_button(msg("Fold the steps away"), "close", self.fold), gap=2)
        self._area = scrolled(frame(self._list, "ground"))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setObjectName("panel")
        self.setLayout(column(head, (self._area, 1), self._onward, gap=3, margin=(8, 4)))
        Pointer(view, self).moved.connect(self._point_at)

    def _point_at(self, key: str) -> None:
        if self._card and self._state.open:
            self._card.point_at(key)

    def fold(self) -> None:
        self._state.open = False
        self._document.changed.emit()

    def fold_if_finished(self) -> None:
        if self._state.open and not self._guide.missing(self._document.view):
            self.fold()

    def _go_to(self, index: int) -> None:
        steps, self._state.step = self._guide.steps, index
        self._document.page = self._pages.get(steps[index].id if index < len(steps) else "print", 0)
        self._document.changed.emit()

    def take_up(self) -> None:
        """At the first step that has something missing."""
        self._state.open = True
        self._go_to(self._guide.first_open(self._document.view))

    def _is_all_done(self) -> bool:
        return all(each.done for each in self._guide.progress(self._document.view)[:-1])

    def _go_on(self) -> None:
        last = len(self._guide.steps)
        if self._state.step == last:
            self._document.page = 0
            self.fold()
        else:
            self._go_to(last if self._is_all_done() else self._state.step + 1)

    def _open(self, index: int) -> Card:
        if self._card:
            self._list.removeWidget(self._card)
            discard(self._card)
        guide, self._shown = self._guide, index
        with theme.wearing(self._document.kind.look):
            if index < len(guide.steps):
                self._card = StepCard(self._document, guide.steps[index], guide.about)
            else:
                self._card = _PrintCard(self._document, guide, self._outputs)
        self._list.insertWidget(index + 1, self._card, 1)
        # In a low window. The list is laid out again only when the event loop next runs.
        QTimer.singleShot(0, self, self._scroll_to_step)
        return self._card

    def _scroll_to_step(self) -> None:
        self._area.verticalScrollBar().setValue(self._steps[self._shown].y())

    def refresh(self) -> None:
        index, progress = self._state.step, self._guide.progress(self._document.view)
        for n, (button, each) in enumerate(zip(self._steps, progress, strict=True)):
            button.shows(each, current=n == index)
        (self._card if self._card and index == self._shown else self._open(index)).refresh()
        if index == len(self._guide.steps):
            self._onward.shows(msg("Done"), solid=True)
        elif all(each.done for each in progress[:-1]):
            self._onward.shows(msg("On to printing"), solid=True)
        else:
            done = progress[index].done
            self._onward.shows(msg("Next step") if done else msg("Skip for now"), solid=done)
