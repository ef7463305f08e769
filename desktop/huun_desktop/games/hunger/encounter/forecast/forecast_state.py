"""What an open encounter's forecast is asked, and what there is to show of it."""

from huun.core.i18n import Words, msg
from huun.games.hunger.forecast.requests import Question, ShowMeOne, ask, for_print, named
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.forecast.why import Why, why_in_print
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.shared import questions
from huun.games.shared.questions import ANSWERS
from huun_desktop.documents.as_printed import as_printed
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter
from huun_desktop.games.shared.encounter.forecast import Followed
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, FORECAST_PAGE

CHANCES, BALANCE, EXAMPLES = range(3)


class ForecastState(Followed[Forecast]):
    def __init__(self, document: OpenEncounter) -> None:
        super().__init__(document)
        self.document = document
        self.from_fight, self.view, self.foe = True, CHANCES, -1
        # Whose tactics the panel shows.
        self.side = "foes"
        self.question = ask(document.data)
        self.ambush: list[Question] = []
        self.balance: dict[int, Question] = {}
        self.logs: ShowMeOne | None = None

    @property
    def running(self) -> bool:
        """The builder's summary and the balance are always of the set-up."""
        wanted = self.from_fight and self.view != BALANCE and self.document.page == FORECAST_PAGE
        return wanted and self.document.data.fight is not None

    @property
    def start(self) -> Fight:
        fight = self.document.data.fight
        return fight if fight and self.running else self.document.view.lined_up

    @property
    def row(self) -> int | None:
        """Of the foe whose number is weighed: the one chosen, or else the most numerous."""
        counts = {row.index: row.fighter.count for row in self.document.view.side("foes")}
        return self.foe if self.foe in counts else max(counts, key=counts.__getitem__, default=None)

    def follow(self) -> None:
        state = (self.document.data, self.document.page, self.from_fight, self.view, self.foe)
        if state != self._followed:
            self._followed = state
            self.forecaster.want(self._questions())
        if self.document.page == FIGHT_PAGE and self.document.data.fight:
            # Nothing of it is shown, and the question may be of an earlier set-up.
            self.stale, self.reasons = True, None
            return
        found = self._best_answer(self.question)
        self.reasons = ANSWERS.to(Why(self.question)) if found and not found.rough else None
        self.found = named(found, self.start) if found else self.found if self.question.opposed else None

    def _questions(self) -> list[questions.Question[object]]:
        data, page = self.document.data, self.document.page
        self.ambush, self.balance, self.logs = [], {}, None
        if page == FIGHT_PAGE and data.fight:
            return []
        self.question = ask(data, running=self.running)
        if not self.question.opposed:
            return []
        main: list[questions.Question[object]] = [self.question, Why(self.question)]
        if page != FORECAST_PAGE:
            # So that the print preview finds its answer ready.
            return [*main, *(each for each in self._printed(data) if each not in main)]
        if self.view == CHANCES:
            return main
        if self.view == EXAMPLES:
            self.logs = ShowMeOne(ask(data, running=self.running, names=True))
            return [self.logs, self.question]
        self.ambush = [self.question.with_ambush(foreseen=way) for way in (False, True) if data.ambushed]
        self.balance = {} if self.row is None else self.question.balance(self.row)
        others = (*self.ambush, *self.balance.values())
        return [self.question, *(question for question in others if question != self.question)]

    def _printed(self, data: Encounter) -> list[questions.Question[object]]:
        printed = [for_print(data, running=way) for way in (False, True) if data.fight or not way]
        return [asked for each in printed if each.opposed for asked in (each, why_in_print(each)) if asked]

    def awaited(self) -> Words:
        self.follow()
        data = as_printed(self.document)
        if self.document.page in (FORECAST_PAGE, FIGHT_PAGE) or data is not self.document.data:
            # The window is asking other questions, which must wait for the printer's.
            return self.printer_awaits(self._printed(data))
        return self._hold_printer()

    def status(self) -> Words:
        explains = self.reasons is None and (self.document.page != FORECAST_PAGE or self.view == CHANCES)
        return msg("Finding out why…") if self.forecaster.busy and self.final and explains else super().status()


def awaited(document: OpenEncounter) -> Words:
    return ForecastState.of(document).awaited()
