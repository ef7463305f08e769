"""Beginning a scene, with the healer's die."""

from functools import partial
from typing import NamedTuple

from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from huun_desktop.games.hunger.campaign.open_campaign import OpenCampaign
from huun_desktop.games.shared.campaign.evening.chosen import SceneBinder
from huun_desktop.games.shared.fight_campaign.running import STEPS
from huun_desktop.games.shared.rolling import DICE

SceneBind = SceneBinder[Campaign, CampaignView]


class HealersDie(NamedTuple):
    """Typed in for the rest before a scene."""

    place: Place
    die: int | None


def begin(document: OpenCampaign, place: Place) -> None:
    typed = document.session.find(HealersDie)
    die = typed.die if typed and typed.place == place else None
    document.session.forget(HealersDie)
    document.edit(STEPS["begin"], partial(scene_play.begin, place=place, die=die or DICE.randint(1, 20)))
