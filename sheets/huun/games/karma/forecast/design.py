"""Design to a risk, with this game's foes and its forecast."""

from huun.core.i18n import msg
from huun.games.karma.campaign.party import SCENES, is_up
from huun.games.karma.drawing.motifs import emblem_of
from huun.games.karma.encounter.setup import as_fighter
from huun.games.karma.encounter.start import sprung
from huun.games.karma.forecast import requests
from huun.games.karma.forecast.evening import bare_sheet
from huun.games.karma.forecast.result import Forecast
from huun.games.karma.model.character import Foe
from huun.games.karma.model.encounter import Encounter
from huun.games.shared.design.bands import Bands
from huun.games.shared.design.requests import Designs
from huun.games.shared.questions import Progress

_MOST_OWN = 16


def _forecast(encounter: Encounter, fights: int, progress: Progress) -> Forecast:
    return requests.Question(sprung(encounter), encounter.forecast, fights).work_out(progress)


DESIGNS = Designs(
    fights=SCENES,
    bands=Bands("karma", Foe, lambda _: _MOST_OWN),
    as_fighter=as_fighter,
    forecast=_forecast,
    bare=lambda sheet, rules: bare_sheet(sheet).changed(house_rules=rules),
    is_fit=is_up,
    emblem=emblem_of,
    distance_words=lambda n: msg("Starts at {n} ft", n=n),
    no_foe=msg("This file holds no foe of Karma."),
)
