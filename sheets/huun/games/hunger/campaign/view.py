"""Everything derived from a campaign."""

from collections.abc import Iterator

from huun.core.errors import Notice
from huun.games.hunger.campaign.scene_notices import scene_notices
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.house_rules import adopt
from huun.games.hunger.rules.view import HeroView, derive
from huun.games.shared.campaign import view as shared
from huun.games.shared.campaign.party import Party

PARTY = Party(derive, adopt)


class CampaignView(shared.CampaignView[Campaign, Hero, HeroView]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(PARTY, campaign)

    def scene_notices(self) -> Iterator[Notice]:
        return scene_notices(self.campaign, self.members)
