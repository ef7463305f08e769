"""The party, and who of it is in a scene's fight."""

from huun.games.karma.model.campaign import Campaign
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Encounter, Fighter
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.health import Zone, zone_of
from huun.games.karma.rules.profile import profile_of
from huun.games.karma.rules.view import derive
from huun.games.shared.campaign.fights.scene_fights import SceneFights
from huun.games.shared.campaign.party import Party


def _adopt(character: Character, rules: HouseRules) -> Character:
    return character.changed(house_rules=rules)


def health_left(hero: Character) -> int:
    return profile_of(hero).health - hero.damage


def zone(hero: Character) -> Zone:
    return zone_of(profile_of(hero).health, hero.damage) if hero.damage else "unhurt"


def is_up(hero: Character) -> bool:
    return zone(hero) not in ("down", "dead")


PARTY = Party(derive, _adopt)
SCENES = SceneFights(PARTY, Encounter(), Fighter(side="heroes"), _adopt, lambda hero: zone(hero) != "dead")


def living(campaign: Campaign) -> list[str]:
    return [hero.id for hero in SCENES.living(campaign)]


def at_large(campaign: Campaign) -> list[str]:
    return [hero.id for hero in SCENES.at_large(campaign)]
