"""What rolling looks like in any game: the dice, the button and the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Number
from huun.drawing import ornament
from huun.drawing.palette import ACCENT, INK, LABEL, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.fold import Fold
from huun_desktop.widgets.basics import Label, as_tip, button, column, frame, row, show_if
from huun_desktop.widgets.drawn import DrawnButton
from huun_desktop.widgets.language import say
from huun_desktop.widgets.screen_reader import announce
from huun_desktop.widgets.theme import px

DICE = Random()
_KEPT = 50


class Logged(Struct, frozen=True):
    face: str
    title: Words
    verdict: Words
    colour: str
    # A critical or a botch.
    extreme: bool = False
    meaning: Words = ""
    # The terms and the dice.
    details: Words = ""
    # For a journal that words it anew in either language: the number, the die and the result's id.
    facts: tuple[Number, int, str] | None = None


@dataclass
class RollLog:
    rolls: Sequence[Logged] = ()
    # Told of each roll, as the journal of a campaign is.
    listener: Callable[[Logged], object] | None = None


def rolls_of(document: OpenDocument[Any, Any]) -> Sequence[Logged]:
    """Newest first. Rolling changes no file, so the log lasts while the document is open."""
    return document.session.of(RollLog).rolls


def _keep(document: OpenDocument[Any, Any], rolls: Sequence[Logged]) -> None:
    document.session.of(RollLog).rolls = rolls[:_KEPT]
    document.changed.emit()


def log_roll(document: OpenDocument[Any, Any], roll: Logged) -> None:
    _keep(document, (roll, *rolls_of(document)))
    if listener := document.session.of(RollLog).listener:
        listener(roll)
    announce(joined((roll.title, roll.face, roll.verdict, roll.meaning), " · "))


def roll_button(title: Words, act: Callable[[], object]) -> DrawnButton:
    def draw(surface: Surface, box: Box) -> None:
        ornament.big_button(surface, box, title, "actions/die", ACCENT)

    widget = DrawnButton(name=title, painting=draw)
    widget.setFixedHeight(px(38))
    widget.clicked.connect(lambda: act())
    return widget


class _Line(DrawnButton):
    def __init__(self) -> None:
        super().__init__()
        self.roll: Logged | None = None
        self.setCheckable(True)
        self.setFixedHeight(px(36))

    def draw(self, surface: Surface) -> None:
        if (roll := self.roll) is None:
            return
        box, die = self.box, Box(1, 2, 34, 32)
        surface.shape(surface.look.cell(die), roll.colour if roll.extreme else PAPER, roll.colour, 1.5)
        surface.text(
            die.cx, die.cy, roll.face, Style(Face.DISPLAY, 20, PAPER if roll.extreme else roll.colour), "centre", 28
        )
        surface.text(44, 10, roll.title, Style(Face.TEXT, 14, INK), room=box.w - 46)
        surface.text(44, 26, roll.verdict, Style(Face.BOLD, 12, roll.colour), room=box.w - 62)
        surface.picture("actions/less" if self.isChecked() else "actions/down", Box.around(box.w - 8, 26, 11), LABEL)


class RollEntry(QWidget):
    """One roll; a click unfolds its terms."""

    def __init__(self) -> None:
        super().__init__()
        self._line, self._more = _Line(), Label(size=12, colour=LABEL, wrap=True)
        self._explained = False
        self.setLayout(column(self._line, self._more, gap=1))
        self._line.toggled.connect(self._unfold)

    def shows(self, roll: Logged | None, *, explained: bool = False) -> None:
        """An `explained` roll shows its meaning even while folded."""
        show_if(self, roll)
        if roll and roll is not self._line.roll:
            self._line.roll, self._explained = roll, explained
            self._line.setAccessibleName(say(joined((roll.title, roll.face, roll.verdict), " · ")))
            self._line.setToolTip(as_tip(joined((roll.details, roll.meaning), "\n")))
            self._line.setChecked(False)
            self._line.update()
            self._unfold()

    def _unfold(self) -> None:
        if roll := self._line.roll:
            unfolded = self._line.isChecked()
            parts = (roll.meaning if unfolded or self._explained else "", roll.details if unfolded else "")
            self._more.shows(joined(parts, "\n"))
            show_if(self._more, self._more.text())


def latest_roll(bind: Binder[Any, Any]) -> QWidget:
    entry = RollEntry()
    bind.watch(lambda: entry.shows(next(iter(rolls_of(bind.document)), None), explained=True))
    return entry


def _log(bind: Binder[Any, Any]) -> QWidget:
    entries: list[RollEntry] = []
    listed = column(gap=4)

    def show() -> None:
        rolls = rolls_of(bind.document)[1:]
        while len(entries) < len(rolls):
            entries.append(RollEntry())
            listed.addWidget(entries[-1])
        for index, entry in enumerate(entries):
            entry.shows(rolls[index] if index < len(rolls) else None)

    bind.watch(show)
    clear = button(msg("Clear"), lambda: _keep(bind.document, ()))
    clear.setProperty("role", "segment")
    return frame(column(listed, row(None, clear), gap=4))


def earlier_rolls(bind: Binder[Any, Any]) -> QWidget:
    def folded(inner: Binder[Any, Any]) -> QWidget:
        fold = Fold(inner, msg("Roll log"))
        return frame(column(fold, inner.on_demand(fold.isChecked, _log), gap=4))

    return bind.on_demand(lambda: rolls_of(bind.document)[1:], folded)
