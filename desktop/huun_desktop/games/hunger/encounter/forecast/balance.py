"""Risk against the number of one foe. A click takes that number."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSizePolicy, QWidget

from huun.core.i18n import joined, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.hunger.forecast import charts
from huun.games.hunger.forecast.result import Forecast
from huun.games.shared.forecast import result_words
from huun.games.shared.questions import ANSWERS
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.encounter.forecast import TEXT
from huun_desktop.widgets.basics import column, frame, heading, row
from huun_desktop.widgets.drawn import Drawn, Steps
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class _Risks(Steps):
    def __init__(self) -> None:
        super().__init__(None, msg("Number of foes"), self._columns, self._column, (1, 1))
        self._found: dict[int, Forecast | None] = {1: None}
        self.setMinimumHeight(px(112))

    def present(self, now: int, found: dict[int, Forecast | None]) -> None:
        self._found = found
        with QSignalBlocker(self):
            self.setMaximum(max(found))
        self.shows(now, found)
        told = (joined((str(n), result_words.chances_words(each)), ": ") for n, each in found.items() if each)
        self.setAccessibleDescription(say(joined(told, "\n")))

    def after_click(self, step: int) -> int:
        return step

    def _columns(self, box: Box) -> dict[int, Box]:
        return dict(zip(self._found, box.inset(3).columns(len(self._found)), strict=True))

    def _column(self, surface: Surface, box: Box, count: int) -> None:
        charts.risk_column(surface, box, count, self._found[count], TEXT, chosen=count == self.value())


def balance(bind: EncounterBinder, state: ForecastState) -> QWidget:
    foe, risks = ChoiceField(msg("Foe to balance")).narrow(), _Risks()
    risks.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show() -> None:
        if state.balance and (index := state.row) is not None:
            foe.offer([(each.index, each.name) for each in bind.view.side("foes")])
            foe.shows(index)
            found = {count: ANSWERS.to(question) for count, question in state.balance.items()}
            risks.present(bind.data.fighters[index].count, found)

    def take(count: int) -> None:
        if (index := state.row) is not None:
            # Or another foe might become the most numerous, and take the chart over.
            state.foe = index
            bind.put(("fighters", index, "count"), msg("How many"), count)

    bind.watch(show)
    foe.chosen.connect(lambda index: state.choose("foe", index))
    risks.chosen.connect(take)
    key = Drawn(painting=lambda surface, box: charts.risk_key(surface, box, TEXT)).sized(250, 24)
    title = heading(msg("Balance"), msg("click a number to take it"))
    return frame(column(title, row((foe, 1), key, gap=12), (risks, 1), gap=2))
