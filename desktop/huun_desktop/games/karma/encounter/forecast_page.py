"""How the fight is likely to go: its page, its assumptions, and its summary beside the builder."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import GROUND, LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.karma.forecast import charts, requests
from huun.games.karma.forecast import wording as forecast_words
from huun.games.karma.forecast.result import Forecast
from huun.games.karma.forecast.why import WHY, in_print
from huun.games.karma.forecast.why import why as why_of
from huun.games.karma.text.tactics import TACTICS
from huun.games.shared.encounter.model import SIDES
from huun.games.shared.encounter.tactics import MOST_SEED
from huun.games.shared.forecast import result_words
from huun.games.shared.forecast.why_words import listed
from huun.games.shared.questions import ANSWERS, Question
from huun_desktop.documents.as_printed import as_printed
from huun_desktop.games.karma.encounter.kit import KIT, EncounterBinder, OpenEncounter
from huun_desktop.games.shared.encounter.empty_state import once_opposed
from huun_desktop.games.shared.encounter.forecast import TEXT, Chart, Followed, Live, status
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, FORECAST_PAGE
from huun_desktop.games.shared.encounter.tactics_fields import tactics_fields
from huun_desktop.games.shared.encounter.why import why
from huun_desktop.widgets.basics import (
    Label,
    column,
    frame,
    heading,
    labelled,
    row,
    scrolled,
    tipped,
)
from huun_desktop.widgets.fields import Segments
from huun_desktop.widgets.theme import px


class ForecastState(Followed[Forecast]):
    def __init__(self, document: OpenEncounter) -> None:
        super().__init__(document)
        self._document, self.from_fight = document, True
        self.question, self.start = requests.ask(document.data), requests.start_of(document.data)
        self._why = why_of(document.data)

    @property
    def running(self) -> bool:
        """The builder's summary is always of the set-up."""
        return self.from_fight and self._document.page == FORECAST_PAGE and self._document.data.fight is not None

    def follow(self) -> None:
        data, shown = self._document.data, self._document.page
        if (state := (data, shown, self.from_fight)) != self._followed:
            self._followed, running = state, self.running
            if shown == FIGHT_PAGE and data.fight:
                self.forecaster.want([])
                return
            self.question, self.start = requests.ask(data, running=running), requests.start_of(data, running=running)
            self._why = why_of(data, running=running)
            self.forecaster.want([self.question, self._why] if self.question.opposed else [])
        found = self._best_answer(self.question)
        self.reasons = ANSWERS.to(self._why) if found and not found.rough else None
        self.found = requests.named(found, self.start) if found else self.found if self.question.opposed else None

    def awaited(self) -> Words:
        """The worker finds the pack's forecast, so that printing does not freeze the window."""
        self.follow()
        data = as_printed(self._document)
        printed = (in_print(data, running=way) for way in (False, True) if data.fight or not way)
        asked: list[Question[object]] = [each for pair in printed if pair[0].opposed for each in pair if each]
        return self.printer_awaits(asked)

    def status(self) -> Words:
        explains = self.forecaster.busy and self.final and self.reasons is None
        return msg("Finding out why…") if explains else super().status()


def awaited(document: OpenEncounter) -> Words:
    return ForecastState.of(document).awaited()


def _chart(
    bind: EncounterBinder,
    state: ForecastState,
    title: Words,
    paint: Callable[[Surface, Box, Forecast, float], object],
    told: Callable[[Forecast], Words],
) -> QWidget:
    chart = Chart(bind, state, title, lambda surface, box, found: found and paint(surface, box, found, TEXT), told)
    bind.watch(lambda: chart.setMinimumHeight(px(40 + 22 * max(5, len(state.found.heroes) if state.found else 0))))
    return frame(column(heading(title), (chart, 1), gap=2))


def _content(bind: EncounterBinder, state: ForecastState) -> QWidget:
    def each_fate(found: Forecast) -> Words:
        return joined(map(forecast_words.fate_words, found.heroes), "\n")

    origin = Segments(msg("Start from"), [(False, msg("From the set-up")), (True, msg("From the fight as it stands"))])
    bind.tie(origin, lambda: state.from_fight, partial(state.choose, "from_fight"))
    tiles = Chart(bind, state, msg("Chances"), partial(charts.tiles, size=TEXT), result_words.chances_words)
    fates = _chart(bind, state, msg("How each hero ends"), charts.fates, each_fate)
    rounds = _chart(bind, state, msg("The last round"), charts.rounds, result_words.length_words)
    small = Label(size=12, colour=LABEL, wrap=True)
    content = column(
        row(bind.when(lambda: bind.data.fight, origin), (status(bind, state, result_words.basis_words), 1), gap=18),
        tipped(tiles.sized(None, 88), result_words.scale_words()),
        why(bind, state, WHY),
        (row((fates, 2), (rounds, 1), gap=22), 1),
        bind.label(lambda: joined(forecast_words.assumptions(state.start), " "), small),
        gap=10,
        margin=(14, 8),
    )
    promise = msg("Put someone on each side, and this page plays the fight out thousands of times.")
    return once_opposed(KIT, bind, lambda: state.question.opposed, scrolled(frame(content, "paper")), promise)


def forecast_page(bind: EncounterBinder) -> QWidget:
    return Live(bind, ForecastState.of(bind.document), _content)


def _summary(bind: EncounterBinder, state: ForecastState) -> QWidget:
    def drivers(found: Forecast) -> Words:
        reasons = state.reasons
        named = WHY.drivers(reasons, found, bind.data)[:2] if reasons and not reasons.of_defeat else []
        return listed(named) or result_words.brief_basis_words(found)

    paint, told = partial(charts.brief, size=TEXT), result_words.chances_words
    chart = Chart(bind, state, msg("Forecast in brief"), paint, told, GROUND).sized(None, 126)
    parts = tipped(chart, result_words.DEATH), status(bind, state, drivers)
    content = frame(column(heading(msg("Forecast")), *parts, gap=0, margin=(11, 4)))
    return frame(column(bind.when(lambda: state.question.opposed, content)))


def forecast_summary(bind: EncounterBinder) -> QWidget:
    return Live(bind, ForecastState.of(bind.document), _summary)


def forecast_panel(bind: EncounterBinder) -> QWidget:
    def tactics(side: str) -> QWidget:
        fields = tactics_fields(TACTICS, bind, ("forecast", side), whose=SIDES[side], across=1)
        if layout := fields.layout():
            layout.setContentsMargins(0, 0, 0, 0)
        return frame(column(heading(SIDES[side], msg("Tactics")), fields, gap=0))

    seed = bind.number(("forecast", "seed"), msg("Seed"), 0, MOST_SEED)
    tipped(seed, msg("The same seed rolls the same dice, and so gives the same forecast."))
    return frame(column(*map(tactics, SIDES), labelled(msg("Seed"), seed), None, gap=6, margin=(11, 10)))
