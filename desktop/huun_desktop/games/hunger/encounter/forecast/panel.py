"""The forecast in the side panel: a summary while building, and its assumptions beside its own page."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import GROUND, LABEL
from huun.games.hunger.forecast import charts, why_words, wording
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.text.tactics import TACTICS
from huun.games.shared.encounter.model import SIDES
from huun.games.shared.encounter.tactics import MOST_SEED
from huun.games.shared.forecast import result_words
from huun.games.shared.forecast.why_words import listed
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.encounter.forecast import TEXT, Chart, status
from huun_desktop.games.shared.encounter.tactics_fields import tactics_fields
from huun_desktop.widgets.basics import Label, column, frame, heading, hint, labelled, tipped
from huun_desktop.widgets.fields import Segments
from huun_desktop.widgets.theme import px


def summary(bind: EncounterBinder, state: ForecastState) -> QWidget:
    def why(found: Forecast) -> Words:
        named = why_words.WHY.drivers(state.reasons, found, bind.data)[:2] if state.reasons else []
        return listed(named) or result_words.brief_basis_words(found)

    chart = Chart(
        bind,
        state,
        msg("Forecast in brief"),
        lambda surface, box, found: charts.brief(surface, box, found, TEXT),
        result_words.chances_words,
        GROUND,
    )
    content = column(
        heading(msg("Forecast")),
        tipped(chart.sized(None, 126), joined((result_words.DEATH, result_words.scale_words()), " ")),
        status(bind, state, why),
        gap=0,
    )
    content.setContentsMargins(px(11), px(8), px(11), 0)
    return frame(column(bind.when(lambda: state.question.opposed, frame(content))))


def _tactics(bind: EncounterBinder, state: ForecastState) -> QWidget:
    """One side's at a time, and the other's in a line."""

    def fields(side: str) -> QWidget:
        def build(inner: EncounterBinder) -> QWidget:
            editor = tactics_fields(TACTICS, inner, ("forecast", side), lambda _: unchosen, whose=SIDES[side], across=1)
            if layout := editor.layout():
                layout.setContentsMargins(0, 0, 0, 0)
            return editor

        return bind.on_demand(lambda: state.side == side, build)

    def other() -> Words:
        side = next(side for side in SIDES if side != state.side)
        return joined((SIDES[side], wording.tactics_words(bind.data.forecast.of(side))), ": ")

    unchosen, whose = msg("as each sheet says"), Segments(msg("Tactics"), list(SIDES.items()))
    whose.chosen.connect(lambda side: state.choose("side", side))
    bind.watch(lambda: whose.shows(state.side))
    return frame(column(whose, *map(fields, SIDES), bind.label(other, hint()), gap=4))


def assumptions(bind: EncounterBinder, state: ForecastState) -> QWidget:
    seed = bind.number(("forecast", "seed"), msg("Seed"), 0, MOST_SEED)
    left_out = bind.label(
        lambda: joined((joined(("•", words), " ") for words in wording.omissions(state.start)), "\n"),
        Label(size=12, colour=LABEL, wrap=True),
    )
    content = column(
        heading(msg("Tactics")),
        hint(result_words.OURS),
        _tactics(bind, state),
        labelled(msg("Seed"), tipped(seed, msg("The same seed rolls the same dice, and so gives the same forecast."))),
        heading(msg("Left out")),
        left_out,
        None,
        gap=6,
        margin=(11, 10),
    )
    return frame(content)
