"""A fight's log, oldest first."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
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
from huun_desktop.games.shared.encounter.batches import lay_out
from huun_desktop.widgets.basics import column, frame, icon_button, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.screen_reader import announce
from huun_desktop.widgets.surface import measuring
from huun_desktop.widgets.theme import px

_LINE, _GAP, _MARGIN = 17, 4, 6
# So many events at the end are always set.
_LATEST = 20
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


def _since(last: object, log: tuple[object, ...]) -> tuple[object, ...]:
    """The events after that one, and none if it has been undone."""
    return next((log[index + 1 :] for index in reversed(range(len(log))) if log[index] is last), ())


class _Lines(Drawn):
    """An event is set in lines only when it comes into view. Until then it is taken for one line high."""

    def __init__(self, wording: Wording) -> None:
        super().__init__()
        self._wording, self._width = wording, 0
        self._fight: Any = None
        self._log: tuple[object, ...] = ()
        self._set: dict[int, list[tuple[str, Style]]] = {}
        self._tops = [_MARGIN]
        self._stale = QRect()
        # So that old lines are scrolled, and only the new ones painted.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_StaticContents)

    def follow(self, fight: Any, width: int) -> bool:
        """Keeps what is set of the events that stay. Whether anything changed."""
        self._fight, log = fight, fight.log
        if log is self._log and width == self._width:
            return False
        kept, most = 0, min(len(self._log), len(log)) if width == self._width else 0
        while kept < most and self._log[kept] is log[kept]:
            kept += 1
        self._set = {index: lines for index, lines in self._set.items() if index < kept}
        self._log, self._width = log, width
        self._set_in_lines(range(len(log))[-_LATEST:], kept)
        return True

    def _set_in_lines(self, events: Iterable[int], unmoved: int) -> None:
        """`unmoved` counts the events at the top that are painted as they should be."""
        room = self._width / self.scale - 22
        with measuring() as surface:
            for index in (index for index in events if index not in self._set):
                event, unmoved = self._log[index], min(unmoved, index)
                (line, dice), style = self._wording.told(self._fight, event), self._wording.style(event)
                texts = [(text, style) for text in surface.wrap(line, style, room)]
                rolls = (
                    text for piece in _pieces(surface, say(dice), room) for text in surface.wrap(piece, _DICE, room)
                )
                self._set[index] = texts + [(text, _DICE) for text in rolls]
        heights = [_LINE + _GAP] * len(self._log)
        for index, lines in self._set.items():
            heights[index] = len(lines) * _LINE + _GAP
        self._tops = list(accumulate(heights, initial=_MARGIN))
        self.setMinimumHeight(px(self._tops[-1] + 2))
        self.update(0, max(0, px(self._tops[unmoved] - 8)), self.width(), self.height())

    def _between(self, top: int, bottom: int) -> range:
        first, last = (bisect_right(self._tops, edge / self.scale) for edge in (top - px(4), bottom + px(4)))
        return range(max(0, first - 1), min(last, len(self._log)))

    def reveal(self, top: int, bottom: int) -> int | None:
        """Sets what lies between. Returns how far that pushed down what was being read, or None if all was set."""
        events = self._between(top, bottom)
        if all(index in self._set for index in events):
            return None
        read = next((index for index in events if index in self._set), events[0])
        before = self._tops[read]
        self._set_in_lines(events, events[0])
        return px(self._tops[read]) - px(before)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._stale = QRect(event.rect())
        super().paintEvent(event)

    def latest(self) -> str:
        return "\n".join(" ".join(text for text, _ in self._set[index]) for index in range(len(self._log))[-8:])

    def draw(self, surface: Surface) -> None:
        surface.shape(rectangle(self.box.inset(-2)), GROUND)
        for event in self._between(self._stale.top(), self._stale.bottom()):
            top, lines = self._tops[event], self._set.get(event, [])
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
        self._revealing = False
        self.verticalScrollBar().rangeChanged.connect(self.go_to_end)
        self.verticalScrollBar().valueChanged.connect(self._reveal)

    def go_to_end(self) -> None:
        if not self._revealing:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _reveal(self) -> None:
        if self._revealing:
            return
        self._revealing, bar, height = True, self.verticalScrollBar(), self.viewport().height()
        at_end = 0 < bar.value() == bar.maximum()
        while (pushed := self._lines.reveal(top := bar.value(), top + height)) is not None:
            lay_out(self)
            bar.setValue(bar.maximum() if at_end else top and top + pushed)
        self._revealing = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fight:
            self.follow(self._fight)

    def follow(self, fight: Any) -> bool:
        """Whether anything changed."""
        before, self._fight, told = self._fight and self._fight.log, fight, self._wording.told
        if before and before is not fight.log and self.isVisible():
            announce(joined((part for event in _since(before[-1], fight.log) for part in told(fight, event)), "\n"))
        if changed := self._lines.follow(fight, self.width() - px(10)):
            self.setAccessibleDescription(self._lines.latest())
            lay_out(self)
        self._reveal()
        return changed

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
    # A full log stays as long as it was, so the bar's range may not change.
    bind.watch(lambda: log.go_to_end() if log.follow(fight()) else None)
    copy = icon_button(msg("Copy the log"), "copy", lambda: QApplication.clipboard().setText(log.text()))
    return frame(column((log, 1), row((note, 1), copy, gap=2), gap=4))
