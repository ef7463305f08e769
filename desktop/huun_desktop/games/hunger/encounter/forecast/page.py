"""How the fight is likely to go."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg
from huun.drawing.palette import LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.hunger.forecast import charts, wording
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.forecast.why_words import WHY
from huun.games.shared.forecast import result_words
from huun.games.shared.questions import ANSWERS
from huun_desktop.games.hunger.encounter.forecast.balance import balance
from huun_desktop.games.hunger.encounter.forecast.examples import examples
from huun_desktop.games.hunger.encounter.forecast.forecast_state import BALANCE, CHANCES, EXAMPLES, ForecastState
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.encounter.empty_state import once_opposed
from huun_desktop.games.shared.encounter.forecast import TEXT, Chart, Live, status
from huun_desktop.games.shared.encounter.why import why
from huun_desktop.widgets.basics import Label, column, frame, heading, row, scrolled, tipped
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import Segments
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


def _fates(bind: EncounterBinder, state: ForecastState) -> QWidget:
    def paint(surface: Surface, box: Box, found: Forecast | None) -> None:
        if found:
            charts.fates(surface, box, found, TEXT)

    def fit() -> None:
        heroes = len(state.found.heroes) if state.found else state.question.sides.count("heroes")
        chart.setMinimumHeight(px(charts.fates_height(max(4, heroes), TEXT)))

    title = msg("How each hero ends")
    chart = Chart(
        bind,
        ForecastState.of(bind.document),
        title,
        paint,
        lambda found: joined(map(wording.fate_words, found.heroes), "\n"),
    )
    bind.watch(fit)
    return frame(column(heading(title), (chart, 1), gap=2))


def _rounds(bind: EncounterBinder) -> QWidget:
    def paint(surface: Surface, box: Box, found: Forecast | None) -> None:
        if found:
            charts.rounds(surface, box._replace(h=min(box.h, 340)), found, TEXT)

    title = msg("The last round")
    return frame(
        column(
            heading(title),
            (Chart(bind, ForecastState.of(bind.document), title, paint, result_words.length_words), 1),
            gap=2,
        )
    )


def _ambush(bind: EncounterBinder, state: ForecastState) -> QWidget:
    pair: list[Forecast | None] = [None, None]

    def paint(surface: Surface, box: Box) -> None:
        charts.ambush(surface, box._replace(h=min(box.h, 220)), pair, bind.data.foreseen, TEXT)

    def show() -> None:
        pair[:] = [ANSWERS.to(question) for question in state.ambush] or [None, None]
        if chart.shows(*pair, bind.data.foreseen):
            chart.setAccessibleDescription(say(joined((result_words.chances_words(one) for one in pair if one), "\n")))

    chart = Drawn(painting=paint)
    chart.setAccessibleName(say(msg("The ambush sprung and foreseen")))
    chart.setMinimumHeight(px(130))
    bind.watch(show)
    return frame(column(heading(msg("Ambush")), (chart, 1), gap=2))


def _tiles(bind: EncounterBinder) -> QWidget:
    tiles = Chart(
        bind,
        ForecastState.of(bind.document),
        msg("Chances"),
        lambda surface, box, found: charts.tiles(surface, box, found, TEXT),
        result_words.chances_words,
    )
    tipped(tiles.sized(None, 88), joined((result_words.scale_words(), wording.UNDECIDED), " "))
    return frame(column(tiles, Label(result_words.DEATH, size=12, colour=LABEL, wrap=True), gap=4))


def _chances(bind: EncounterBinder, state: ForecastState) -> QWidget:
    return frame(
        column(
            why(bind, state, WHY), (row((_fates(bind, state), 2), (_rounds(bind), 1), gap=22), 1), gap=14, margin=(0, 6)
        )
    )


def _studies(bind: EncounterBinder, state: ForecastState) -> QWidget:
    ambush = bind.when(lambda: state.ambush, _ambush(bind, state))
    return frame(column((balance(bind, state), 1), ambush, gap=8))


def _content(bind: EncounterBinder, state: ForecastState) -> QWidget:
    views = [(CHANCES, msg("Chances")), (BALANCE, msg("Balance")), (EXAMPLES, msg("Show me one"))]
    view = Segments(msg("Forecast"), views)
    origin = Segments(msg("Start from"), [(False, msg("From the set-up")), (True, msg("From the fight as it stands"))])
    view.chosen.connect(lambda wanted: state.choose("view", wanted))
    origin.chosen.connect(lambda wanted: state.choose("from_fight", wanted))
    bind.watch(lambda: view.shows(state.view))
    bind.watch(lambda: origin.shows(state.from_fight))
    content = column(
        row(
            view,
            bind.when(lambda: bind.data.fight and state.view != BALANCE, origin),
            (status(bind, state, result_words.basis_words), 1),
            gap=18,
        ),
        bind.when(lambda: state.view != EXAMPLES, _tiles(bind)),
        (bind.on_demand(lambda: state.view == CHANCES, lambda inner: _chances(inner, state)), 1),
        (bind.on_demand(lambda: state.view == BALANCE, lambda inner: _studies(inner, state)), 1),
        (bind.on_demand(lambda: state.view == EXAMPLES, lambda inner: examples(inner, state)), 1),
        gap=4,
        margin=(14, 6),
    )
    promise = msg("Put someone on each side, and this page plays the fight out thousands of times.")
    return once_opposed(KIT, bind, lambda: state.question.opposed, scrolled(frame(content, "paper")), promise)


def forecast_page(bind: EncounterBinder) -> QWidget:
    return Live(bind, ForecastState.of(bind.document), _content)
