"""The forecast in the side panel: a summary while building, and its assumptions beside its own page."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg
from huun.drawing.palette import GROUND, LABEL
from huun.drawing.surface import Face
from huun.games.hunger.encounter.view import SIDES
from huun.games.hunger.forecast import charts, wording
from huun.games.hunger.forecast.result import MOST_SEED
from huun.games.hunger.text.tactics import TACTICS
from huun_desktop.games.hunger.encounter.forecast.forecast_state import ForecastState
from huun_desktop.games.hunger.encounter.forecast.widgets import TEXT, Chart, status
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES, EncounterBinder
from huun_desktop.widgets.basics import Label, captioned, column, frame, heading, hint, labelled, tipped
from huun_desktop.widgets.theme import px


def summary(bind: EncounterBinder, state: ForecastState) -> QWidget:
    chart = Chart(
        bind,
        msg("Forecast in brief"),
        lambda surface, box, found: charts.gauges(surface, box, [found], TEXT),
        wording.chances_words,
        GROUND,
    )
    content = column(
        heading(msg("Forecast")),
        tipped(chart.sized(None, 76), wording.DEATH),
        status(bind, state, wording.brief_basis_words),
        gap=0,
    )
    content.setContentsMargins(px(11), px(8), px(11), 0)
    return frame(column(bind.when(lambda: state.question.opposed, frame(content))))


def _tactics(bind: EncounterBinder, side: str) -> QWidget:
    fields = []
    for key, (title, choices) in TACTICS.items():
        name = joined((SIDES[side], title), ": ")
        field = bind.choice(("forecast", side, key), name, [(None, msg("as on each sheet")), *choices.items()]).narrow()
        fields.append(captioned(title, field))
    return frame(column(Label(SIDES[side], Face.DISPLAY, 16, SIDE_TONES[side].dark), *fields, gap=3))


def assumptions(bind: EncounterBinder, state: ForecastState) -> QWidget:
    seed = bind.number(("forecast", "seed"), msg("Seed"), 0, MOST_SEED)
    left_out = bind.label(
        lambda: joined((joined(("•", words), " ") for words in wording.omissions(state.start)), "\n"),
        Label(size=12, colour=LABEL, wrap=True),
    )
    content = column(
        heading(msg("Tactics")),
        hint(wording.OURS),
        *(_tactics(bind, side) for side in SIDES),
        labelled(msg("Seed"), tipped(seed, msg("The same seed rolls the same dice, and so gives the same forecast."))),
        heading(msg("Left out")),
        left_out,
        None,
        gap=6,
        margin=(11, 10),
    )
    return frame(content)
