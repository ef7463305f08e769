"""Design to a risk, with this game's foes and its forecast."""

from huun.core.i18n import msg
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.encounter.setup import as_fighter
from huun.games.hunger.forecast import requests
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Foe
from huun.games.hunger.rules.profile import under_rules
from huun.games.hunger.tables import DYING
from huun.games.hunger.text.stat_block import emblem_of
from huun.games.shared.design.bands import Bands
from huun.games.shared.design.requests import Designs
from huun.games.shared.questions import Progress

_MOST_OWN, _MOST_OWN_GIANTS = 16, 2


def _forecast(encounter: Encounter, fights: int, progress: Progress) -> Forecast:
    return requests.Question(encounter, fights).work_out(progress)


DESIGNS = Designs(
    fights=SCENES,
    bands=Bands("hunger", Foe, lambda sheet: _MOST_OWN_GIANTS if sheet.creature.parts else _MOST_OWN),
    as_fighter=as_fighter,
    forecast=_forecast,
    bare=lambda sheet, rules: under_rules(requests.bare(sheet), rules),
    is_fit=lambda hero: hero.wounds < DYING,
    emblem=emblem_of,
    distance_words=lambda n: msg("Starts at {n} m", n=n),
    no_foe=msg("This file holds no foe of Insatiable Hunger."),
)
