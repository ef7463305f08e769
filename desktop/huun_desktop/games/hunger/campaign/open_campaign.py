"""An open campaign, as its pages see it."""

from functools import partial

from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.campaign.scene_play import with_edited
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.model.campaign import Campaign
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.fight_campaign import running
from huun_desktop.games.shared.rolling import DICE

OpenCampaign = OpenDocument[Campaign, CampaignView]
CampaignBinder = Binder[Campaign, CampaignView]


open_fight = partial(
    running.open_fight,
    ENCOUNTER,
    SCENES,
    lambda data, place, after: with_edited(data, place, after, DICE.randint(1, 20)),
)
