"""Everything derived from a campaign."""

from collections.abc import Iterator

from huun.core.caches import Same, document_cache
from huun.core.errors import Notice
from huun.core.i18n import joined, msg
from huun.core.unknown import unknown_id
from huun.games.karma.campaign.party import PARTY, SCENES, is_up
from huun.games.karma.campaign.steps.group_check import CHECKED
from huun.games.karma.model.campaign import Campaign, Scene
from huun.games.karma.model.character import Character
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.profile import for_a_fight, profile_of
from huun.games.karma.rules.view import CharacterView
from huun.games.karma.tables import ITEMS
from huun.games.shared.campaign import view as shared
from huun.games.shared.campaign.fights.notices import Doubt, Doubts, scene_notices


@document_cache(2048)
def _of_contents(own: Same[Scene], rules: Same[HouseRules]) -> list[Doubt]:
    scene = own.value
    unknown = (
        *(unknown_id(("checks",), check.skill, CHECKED) for check in scene.checks if check.skill not in CHECKED),
        *(unknown_id(("loot",), gear.item, ITEMS) for gear in scene.rewards.loot if gear.item not in ITEMS),
    )
    # The campaign names unknown keys with their whole path.
    of_foes = (
        (notice.code, joined((row.sheet.title, notice.words), ": "))
        for row in (scene.encounter.fighters if scene.encounter else ())
        for notice in profile_of(for_a_fight(row.sheet, rules.value)).view.notices
        if notice.code != "unknown_key"
    )
    return [*of_foes, *((notice.code, notice.words) for notice in unknown)]


def _of_hero(hero: Character, scene: Scene) -> Iterator[Doubt]:
    if not is_up(hero) and not scene.days_to_pass:
        yield "hero_down", msg("{name} is down, and can do nothing without rest.", name=hero.title)


class CampaignView(shared.CampaignView[Campaign, Character, CharacterView]):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(PARTY, campaign)

    def scene_notices(self) -> Iterator[Notice]:
        return scene_notices(Doubts(_of_contents, _of_hero, SCENES.is_alive), self.campaign, self.members)
