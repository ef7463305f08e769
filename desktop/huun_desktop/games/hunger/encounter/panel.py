"""The side panel, which follows the page: the builder's, the forecast's or the fight's."""

from PySide6.QtWidgets import QWidget

from huun_desktop.games.hunger.encounter.fight.panel.action_panel import action_panel
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.games.hunger.encounter.forecast.panel import assumptions, summary
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.hunger.encounter.setup.panel import setup_panel
from huun_desktop.games.shared.encounter.forecast import Live
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, FORECAST_PAGE
from huun_desktop.widgets.basics import column, frame


def side_panel(bind: EncounterBinder) -> QWidget:
    def fighting() -> bool:
        return bind.document.page == FIGHT_PAGE and bind.data.fight is not None

    def forecasting() -> bool:
        return bind.document.page == FORECAST_PAGE

    def building(inner: EncounterBinder) -> QWidget:
        return frame(column(Live(inner, ForecastState.of(inner.document), summary), (setup_panel(inner), 1), gap=0))

    # Or a forecast would go on for a page that no longer shows it.
    bind.watch(ForecastState.of(bind.document).follow)
    parts = (
        bind.on_demand(fighting, action_panel),
        bind.on_demand(forecasting, lambda inner: assumptions(inner, ForecastState.of(bind.document))),
        bind.on_demand(lambda: not fighting() and not forecasting(), building),
    )
    return frame(column(*parts, gap=0))
