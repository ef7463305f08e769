"""The side panel of any game's sheet: how the selected number adds up, and its roll if it has one."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, figure, joined, msg
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import DANGER, LABEL, ORNAMENT
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.kind import D, V
from huun_desktop.documents.binding import Binder, DraftBinder, R
from huun_desktop.games.shared.circumstances import are_unfolded
from huun_desktop.games.shared.numbers import TermsList
from huun_desktop.games.shared.rolling import earlier_rolls, latest_roll, roll_button
from huun_desktop.widgets.basics import Label, column, frame, row, split_panel
from huun_desktop.widgets.language import say

C = TypeVar("C")


class Total(NamedTuple):
    chance: Words
    what: Words
    aside: Words
    figure: str


class Selection(DraftBinder[D, V, R], Generic[D, V, R, C]):
    """The selected number and its check `C`. Each number keeps a situation `R` of its own.

    Most edits change the check and nothing in the `form`, which has many controls. So that is refreshed only when
    the situation, its fold or `form_state` changes.
    """

    def __init__(
        self,
        bind: Binder[D, V],
        situation: type[R],
        numbers: Callable[[V], Mapping[str, Number]],
        first: Callable[[V], Number],
        work_out: Callable[[V, Number, R], C | None],
        form_state: Callable[[V, C], object],
    ) -> None:
        super().__init__(bind.document, situation, lambda: self.selected.key)
        self.form = DraftBinder(bind.document, situation, lambda: self.selected.key)
        self.now: C | None = None
        self._numbers, self._first = numbers, first
        self._shown: object = None

        def show() -> None:
            self.now = work_out(self.view, self.selected, self.draft)
            self.refresh()
            if (state := self.now and (self.draft, are_unfolded(self), form_state(self.view, self.now))) != self._shown:
                self._shown = state
                self.form.refresh()

        bind.watch(show)

    @property
    def selected(self) -> Number:
        if self.document.selected not in self._numbers(self.view):
            self.document.selected = self._first(self.view).key
        return self._numbers(self.view)[self.document.selected]

    def total(
        self, of: Callable[[C], Total], draw_figure: Callable[[Surface, Box, str], object], taken: tuple[int, int]
    ) -> QWidget:
        """The odds beside the figure, which leaves the two lines of words the width less `taken`."""

        def lines() -> Total:
            return of(self.now) if self.now else Total("", msg("In all"), "", figure(self.selected.value))

        def draw(surface: Surface, box: Box, total: Total) -> None:
            surface.text(0, 12, total.chance, Style(Face.BOLD, 24, ORNAMENT))
            surface.text(0, 32 if total.chance else 26, total.what, Style(Face.TEXT, 13, LABEL), room=box.w - taken[0])
            surface.text(0, 47, total.aside, Style(Face.TEXT, 12, LABEL), room=box.w - taken[1])
            draw_figure(surface, box, total.figure)

        widget = self.drawn(lines, draw, kept=True, spoken=lambda total: joined(total, " ")).sized(None, 54)
        widget.setAccessibleName(say(msg("In all")))
        return widget


def draw_long_title(surface: Surface, box: Box, left: float, title: str) -> None:
    """On one line or two, beside the head's picture."""
    style = ornament.heading_style(16)
    lines = surface.wrap(title.upper(), style, box.w - left)[:2]
    for index, text in enumerate(lines):
        surface.text(left, 22 + (index - (len(lines) - 1) / 2) * 19, text, style)


def sum_block(
    bind: Binder[Any, Any], head: QWidget, explained: Callable[[], tuple[Number, int]], *parts: QWidget, gap: int = 5
) -> QWidget:
    """`explained` gives the number, and how many rows to keep for its terms."""
    terms = TermsList()
    bind.watch(lambda: terms.explain(*explained()))
    return frame(column(head, terms, *parts, gap=gap))


def dice_row(
    bind: Binder[Any, Any],
    title: Words,
    roll: Callable[[], object],
    *typed: QWidget,
    gap: int,
    on_double_click: Callable[[], object] | None = None,
) -> QWidget:
    """The button, and the fields for what real dice showed."""
    widget = frame(row((roll_button(title, roll), 1), *typed, gap=gap))
    # Through a child, so that the connection goes when a change of language rebuilds the panel.
    relay = QAction(widget)
    relay.triggered.connect(lambda: (on_double_click or roll)())
    bind.document.activated.connect(relay.trigger)
    # Tab cannot bring anyone here: it selects every number that it passes on the way.
    QShortcut(Qt.Key.Key_F6, typed[0], typed[0].setFocus)
    return widget


def doubts_label(bind: Binder[Any, Any], doubts: Callable[[], Words]) -> Label:
    return bind.label(doubts, Label(size=13, colour=DANGER.dark, wrap=True))


def number_panel(bind: Binder[Any, Any], top: QWidget, *controls: QWidget, follow_up: QWidget | None = None) -> QWidget:
    """A `follow_up` is what the latest roll still calls for."""
    # Among the controls, each warning that came or went would lay all of them out and paint them again.
    warnings = bind.warnings(lambda _: True)
    parts = (latest_roll(bind), follow_up, frame(column(*controls, gap=6)), earlier_rolls(bind), warnings)
    return split_panel(column(top), column(*filter(None, parts), None, gap=6))
