"""Parts that the Forecast page and the side panel share."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from huun.core.i18n import Words, msg
from huun.drawing.palette import BAND, DANGER, LABEL, ORNAMENT, PAPER
from huun.drawing.shapes import Box, rectangle, rounded
from huun.drawing.surface import Face, Surface
from huun.games.hunger.forecast.result import Forecast
from huun_desktop.documents.binding import Binder
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.widgets.basics import Label, button, column, frame, row
from huun_desktop.widgets.drawn import Board, Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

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


class _Progress(Drawn):
    def __init__(self, state: ForecastState) -> None:
        super().__init__()
        self._forecaster = state.forecaster
        self._forecaster.progressed.connect(self.redraw)
        self.setAccessibleName(say(msg("Progress")))
        self.sized(None, 5)

    def draw(self, surface: Surface) -> None:
        surface.shape(rounded(self.box, 2), BAND)
        surface.shape(rounded(self.box._replace(w=max(5, self.box.w * self._forecaster.progress)), 2), ORNAMENT)


def status(bind: EncounterBinder, state: ForecastState, at_rest: Callable[[Forecast], Words]) -> QWidget:
    """What is going on, and the button to stop it or try again. Its height stays, so that nothing under it jumps."""
    forecaster, label, bar = state.forecaster, Label("", Face.ITALIC, 12, LABEL, wrap=True), _Progress(state)

    def show() -> None:
        label.shows(state.status() or (at_rest(state.found) if state.found else ""))
        label.tint(DANGER.dark if forecaster.trouble else LABEL)
        bar.redraw()

    bind.watch(show)
    stop, again = button(msg("Cancel"), forecaster.cancel), button(msg("Try again"), forecaster.resume)
    stop.setAccessibleName(say(msg("Cancel the forecast")))
    widget = frame(
        row(
            (column(None, label, bind.when(lambda: forecaster.busy, bar), None, gap=1), 1),
            bind.when(lambda: forecaster.busy, stop),
            bind.when(lambda: forecaster.trouble, again),
        )
    )
    label.setMinimumHeight(px(30))
    widget.setMinimumHeight(px(38))
    return widget
