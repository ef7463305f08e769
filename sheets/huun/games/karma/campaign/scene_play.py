"""Playing a scene: its rest, its fight, its rewards and its end, each of which happens once."""

from functools import partial
from random import Random

from huun.games.karma.campaign.party import SCENES, living
from huun.games.karma.campaign.steps import time
from huun.games.karma.campaign.steps.rewards import LOOT, award
from huun.games.karma.combat import clock
from huun.games.karma.encounter.start import open_fight
from huun.games.karma.model.campaign import Campaign, Scene
from huun.games.karma.model.encounter import Encounter
from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights import play

next_step = partial(play.next_step, SCENES, clock.is_over)


def begin(campaign: Campaign, place: Place) -> Campaign:
    """Days pass for those who miss the scene too."""
    if (days := campaign.at(place.path).days_to_pass) and (who := living(campaign)):
        campaign = time.pass_days(campaign, who, days)
    return scene_edits.set_running(campaign, place)


def start_fight(campaign: Campaign, place: Place, chance: Random) -> Campaign:
    """It begins the scene too, so that nobody fights before their rest."""
    campaign = begin(campaign, place)
    return campaign.put((*place.path, "encounter", "fight"), open_fight(SCENES.encounter_of(campaign, place), chance))


def with_edited(campaign: Campaign, place: Place, after: Encounter, chance: Random) -> Campaign:
    steps = partial(begin, place=place), partial(start_fight, place=place, chance=chance)
    return play.with_edited(SCENES, campaign, place, after, *steps)


def give_rewards(campaign: Campaign, place: Place) -> Campaign:
    scene: Scene = campaign.at(place.path)
    if scene.rewarded or not (who := SCENES.taking_part(campaign, place)):
        return campaign
    campaign = award(campaign, who, scene.rewards.karma, scene.rewards.gold, scene.name)
    return LOOT.share(campaign, LOOT.dealt(campaign, who, scene.rewards.loot)).put((*place.path, "rewarded"), True)


def finish(campaign: Campaign, place: Place) -> Campaign:
    if campaign.at(place.path).running:
        campaign = time.end_scene(campaign, living(campaign), quietly=True)
    return play.finished(campaign, place)
