"""Parts that the Forecast page and the side panel share."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words
from huun.drawing.palette import PAPER
from huun.drawing.shapes import Box, rectangle
from huun.drawing.surface import Surface
from huun.games.hunger.forecast.result import Forecast
from huun_desktop.documents.binding import Binder
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.forecast_status import ForecastStatus
from huun_desktop.widgets.basics import column
from huun_desktop.widgets.drawn import Board
from huun_desktop.widgets.language import say

TEXT = 13


class Live(QFrame):
    """Holds widgets that follow the answers as well as the document."""

    def __init__(self, outer: EncounterBinder, build: Callable[[EncounterBinder, ForecastState], QWidget]) -> None:
        super().__init__()
        self._forecast, self._bind = ForecastState.of(outer.document), Binder(outer.document)
        self.setLayout(column(build(self._bind, self._forecast)))
        outer.watch(self.refresh)
        self._forecast.forecaster.changed.connect(self._answered)

    def refresh(self) -> None:
        self._forecast.follow()
        self._bind.refresh()

    def _answered(self) -> None:
        if not self.isHidden():
            self.refresh()


class Chart(Board):
    """Of the main forecast. A screen reader is told its figures."""

    def __init__(
        self,
        bind: EncounterBinder,
        name: Words,
        paint: Callable[[Surface, Box, Forecast | None], object],
        told: Callable[[Forecast], Words],
        ground: str = PAPER,
    ) -> None:
        super().__init__()
        self._forecast, self._paint, self._told, self._ground = ForecastState.of(bind.document), paint, told, ground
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


def status(bind: EncounterBinder, state: ForecastState, at_rest: Callable[[Forecast], Words]) -> QWidget:
    widget = ForecastStatus(state.forecaster, lambda: state.status() or (at_rest(state.found) if state.found else ""))
    bind.watch(widget.refresh)
    return widget
