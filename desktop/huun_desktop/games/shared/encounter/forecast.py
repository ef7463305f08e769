"""Parts that the Forecast page and the side panel share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Self, TypeVar

from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import PAPER
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Surface
from huun.games.shared.forecast.result import Chances
from huun.games.shared.forecast.result_words import ROUGH
from huun.games.shared.forecast.why import Reasons
from huun.games.shared.questions import ANSWERS, Question
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.forecast_status import ForecastStatus
from huun_desktop.games.shared.forecaster import Forecaster
from huun_desktop.widgets.basics import column
from huun_desktop.widgets.drawn import Board
from huun_desktop.widgets.language import say

TEXT = 13
F = TypeVar("F", bound=Chances)


class Followed(ABC, Generic[F]):
    """What an open encounter's forecast is asked, and what there is to show of it.

    It lives in the document's session, so a rebuilt window finds the work going on.
    """

    def __init__(self, document: AnyDocument) -> None:
        self.forecaster, self._changed = Forecaster(document), document.changed
        # The last that was known, and whether the encounter has changed since.
        self.found: F | None = None
        self.stale = False
        # Only ever of the encounter as it is, since they name its rows.
        self.reasons: Reasons | None = None
        # What the questions were last asked for.
        self._followed: object = None
        self._printer_waits = False
        self.forecaster.changed.connect(self._release_printer)

    @property
    @abstractmethod
    def running(self) -> bool:
        """Whether it starts from the fight as it stands."""

    @classmethod
    def of(cls, document: AnyDocument) -> Self:
        return document.session.find(cls) or document.session.keep(cls(document))

    def choose(self, key: str, value: object) -> None:
        setattr(self, key, value)
        self._changed.emit()

    @abstractmethod
    def follow(self) -> None:
        """Asks what the document now needs, and takes in the answers."""

    def _best_answer(self, question: Question[F]) -> F | None:
        """The final one, or else a rough one. With neither, what is shown is stale."""
        found = ANSWERS.to(question) or self.forecaster.rough(question)
        self.stale = found is None
        return found

    @property
    def final(self) -> bool:
        return not (self.stale or self.found is None or self.found.rough)

    def printer_awaits(self, questions: Sequence[Question[object]]) -> Words:
        """Puts these before all others. Empty if they are answered."""
        if not (missing := [each for each in questions if ANSWERS.to(each) is None]):
            return ""
        self.forecaster.want(missing)
        return self._hold_printer()

    def _hold_printer(self) -> Words:
        self._printer_waits = self.forecaster.busy
        return msg("The pack will be shown as soon as its forecast is ready…") if self._printer_waits else ""

    def _release_printer(self) -> None:
        if self._printer_waits and not self.forecaster.busy:
            self._printer_waits = False
            if not self.forecaster.trouble:
                self._followed = None
            self._changed.emit()

    def status(self) -> Words:
        """Empty once all is answered."""
        if not self.forecaster.busy:
            return self.forecaster.trouble
        if self.found and not (self.stale or self.final):
            return ROUGH
        return msg("Out of date. Fighting it out again…") if self.stale and self.found else msg("Fighting it out…")


S = TypeVar("S", bound=Followed[Any])


class Live(QFrame):
    """Holds widgets that follow the answers as well as the document."""

    def __init__(self, outer: Binder[Any, Any], state: S, build: Callable[[Binder[Any, Any], S], QWidget]) -> None:
        super().__init__()
        self._forecast, self._bind = state, Binder(outer.document)
        self.setLayout(column(build(self._bind, state)))
        outer.watch(self.refresh)
        self._forecast.forecaster.changed.connect(self._answered)

    def refresh(self) -> None:
        self._forecast.follow()
        self._bind.refresh()

    def _answered(self) -> None:
        if not self.isHidden():
            self.refresh()


class Chart(Board, Generic[F]):
    """Of the main forecast. A screen reader is told its figures."""

    def __init__(
        self,
        bind: Binder[Any, Any],
        state: Followed[F],
        name: Words,
        paint: Callable[[Surface, Box, F | None], object],
        told: Callable[[F], Words],
        ground: str = PAPER,
    ) -> None:
        super().__init__()
        self._forecast: Followed[F] = state
        self._paint: Callable[[Surface, Box, F | None], object] = paint
        self._told: Callable[[F], Words] = told
        self._ground = ground
        self.setAccessibleName(say(name))
        bind.watch(self._follow)

    def _follow(self) -> None:
        found, stale = self._forecast.found, self._forecast.stale
        if self.shows(found, stale):
            self.setAccessibleDescription(say(self._told(found)) if found and not stale else "")

    def draw(self, surface: Surface) -> None:
        self._paint(surface, self.box, self._forecast.found)
        if self._forecast.stale:
            surface.shape(rectangle(self.box), f"veil.{self._ground}")


def status(bind: Binder[Any, Any], state: Followed[F], at_rest: Callable[[F], Words]) -> QWidget:
    widget = ForecastStatus(state.forecaster, lambda: state.status() or (at_rest(state.found) if state.found else ""))
    bind.watch(widget.refresh)
    return widget
