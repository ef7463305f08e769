"""A fight's log, oldest first."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.palette import GROUND, LABEL, ORNAMENT, RULE
from huun.drawing.shapes import rectangle
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.documents.binding import Binder
from huun_desktop.widgets.basics import column, frame, icon_button, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.screen_reader import announce
from huun_desktop.widgets.surface import measuring
from huun_desktop.widgets.theme import px

_LINE = 17
_DICE = Style(Face.TEXT, 12, LABEL)


HEADING = ornament.heading_style(14, ORNAMENT)


class Wording(NamedTuple):
    """How a game tells its events."""

    # Given the fight and an event: its line, and its dice.
    told: Callable[[Any, Any], tuple[Words, Words]]
    style: Callable[[Any], Style]


def _pieces(surface: Surface, dice: str, room: float) -> list[str]:
    """A line of dice breaks between the two rolls, or else before a roll, rather than inside one."""
    joint = next((joint for joint in ("  /  ", " · ") if joint in dice), None)
    if joint is None or surface.width_of(dice, _DICE) <= room:
        return [dice]
    return [piece for half in dice.rsplit(joint, 1) for piece in _pieces(surface, half, room)]


class _Lines(Drawn):
    def __init__(self, wording: Wording) -> None:
        super().__init__()
        self._wording, self._width = wording, 0
        self._log: tuple[object, ...] = ()
        self._set: list[tuple[object, list[tuple[str, Style]]]] = []
        self._tops = [0.0]
        self._stale = QRect()
        # So that old lines are scrolled, and only the new ones painted.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_StaticContents)

    def follow(self, fight: Any, width: int) -> bool:
        """Sets only the events that are new. Whether anything changed."""
        if fight.log is self._log and width == self._width:
            return False
        kept, most = 0, min(len(self._set), len(fight.log)) if width == self._width else 0
        while kept < most and self._set[kept][0] is fight.log[kept]:
            kept += 1
        del self._set[kept:]
        top = max(0, px(self._tops[kept] - 8))
        self._log, self._width, room = fight.log, width, width / self.scale - 22
        with measuring() as surface:
            for event in fight.log[kept:]:
                (line, dice), style = self._wording.told(fight, event), self._wording.style(event)
                texts = [(text, style) for text in surface.wrap(line, style, room)]
                rolls = (
                    text for piece in _pieces(surface, say(dice), room) for text in surface.wrap(piece, _DICE, room)
                )
                self._set.append((event, texts + [(text, _DICE) for text in rolls]))
        self._tops = list(accumulate((len(lines) * _LINE + 4 for _, lines in self._set), initial=6.0))
        self.setMinimumHeight(px(self._tops[-1] + 2))
        self.update(0, top, self.width(), self.height())
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._stale = QRect(event.rect())
        super().paintEvent(event)

    def latest(self) -> str:
        return "\n".join(" ".join(text for text, _ in lines) for _, lines in self._set[-8:])

    def draw(self, surface: Surface) -> None:
        seen = self._stale.adjusted(0, -px(4), 0, px(4))
        surface.shape(rectangle(self.box.inset(-2)), GROUND)
        first = max(0, bisect_right(self._tops, seen.top() / self.scale) - 1)
        for top, (_, lines) in zip(self._tops[first:], self._set[first:], strict=False):
            if top > seen.bottom() / self.scale:
                break
            for index, (text, style) in enumerate(lines):
                used = surface.text(10, top + (index + 0.5) * _LINE, text, style)
                if style == HEADING:
                    surface.rule(used + 18, self.box.w - 10, top + _LINE / 2, RULE, 1)


class FightLog(QScrollArea):
    def __init__(self, wording: Wording) -> None:
        super().__init__()
        self._wording, self._lines = wording, _Lines(wording)
        self.setWidget(self._lines)
        self.setWidgetResizable(True)
        self._fight: Any = None
        self.setMinimumWidth(px(150))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(say(msg("Log")))
        self.verticalScrollBar().rangeChanged.connect(lambda _low, end: self.verticalScrollBar().setValue(end))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fight:
            self.follow(self._fight)

    def follow(self, fight: Any) -> None:
        before, self._fight, told = self._fight and self._fight.log, fight, self._wording.told
        if before and len(fight.log) > len(before) and self.isVisible():
            announce(joined((part for event in fight.log[len(before) :] for part in told(fight, event)), "\n"))
        if self._lines.follow(fight, self.width() - px(10)):
            self.setAccessibleDescription(self._lines.latest())

    def text(self) -> str:
        return say(joined((joined(self._wording.told(self._fight, event), " — ") for event in self._fight.log), "\n"))


def log_with_notes(
    bind: Binder[Any, Any], wording: Wording, fight: Callable[[], object], noted: Callable[[Words, str], object]
) -> QWidget:
    """`noted` takes the step's name and the GM's note."""
    name = msg("A note for the log")
    log, note = FightLog(wording), LineField(name, name)

    def write() -> None:
        if text := note.text().strip():
            noted(name, text)
            note.clear()
        # Or the fight's next key would be typed into the field.
        log.setFocus()

    note.returnPressed.connect(write)
    QShortcut("Esc", note, log.setFocus).setContext(Qt.ShortcutContext.WidgetShortcut)
    bind.watch(lambda: log.follow(fight()))
    copy = icon_button(msg("Copy the log"), "copy", lambda: QApplication.clipboard().setText(log.text()))
    return frame(column((log, 1), row((note, 1), copy, gap=2), gap=4))
