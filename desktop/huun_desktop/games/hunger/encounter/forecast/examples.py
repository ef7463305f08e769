"""Show me one: the logs of a typical fight and of a disastrous one."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun.drawing.surface import Face
from huun.games.hunger.forecast import wording
from huun.games.hunger.forecast.result import Examples
from huun.games.hunger.model.encounter import Fight
from huun.games.shared.questions import ANSWERS
from huun_desktop.games.hunger.encounter.fight.log import WORDING
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.encounter.log import FightLog
from huun_desktop.widgets.basics import Label, column, frame, heading, hint, row
from huun_desktop.widgets.language import say


class _Telling(FightLog):
    """Stays at its start."""

    def __init__(self, name: Words) -> None:
        super().__init__(WORDING)
        self.setAccessibleName(say(name))
        self.verticalScrollBar().rangeChanged.disconnect()
        self._whole: Fight | None = None

    def tell(self, fight: Fight | None) -> None:
        if fight is not self._whole:
            self._whole = fight
            # Emptied first, or a screen reader would be told the whole of it as news.
            self.follow(Fight())
            self.follow(fight or Fight())


def examples(bind: EncounterBinder, state: ForecastState) -> QWidget:
    def picked() -> Examples | None:
        return ANSWERS.to(state.logs) if state.logs else None

    def story(index: int, title: Words) -> QWidget:
        log, ending = _Telling(title), Label(face=Face.BOLD, wrap=True)

        def show() -> None:
            fight = (found.typical, found.worst)[index] if (found := picked()) else None
            log.tell(fight)
            ending.shows(wording.ending_words(fight) if fight else "…")

        bind.watch(show)
        return frame(column(heading(title), ending, (log, 1), gap=4))

    note = bind.label(lambda: wording.picked_words(found.among) if (found := picked()) else "", hint())
    stories = row((story(0, msg("A typical fight")), 1), (story(1, msg("A disastrous fight")), 1), gap=18)
    return frame(column((stories, 1), note, gap=4))
