"""Playing a scene: its rest, its fight, its rewards and its end, each of which happens once."""

from collections.abc import Callable
from functools import partial

from huun.games.hunger.campaign.scene_encounter import SCENES, encounter_of
from huun.games.hunger.campaign.standing import living
from huun.games.hunger.campaign.steps.group_check import Attempt, group_check
from huun.games.hunger.campaign.steps.loot import LOOT
from huun.games.hunger.campaign.steps.rewards import award
from huun.games.hunger.campaign.steps.time import Treatment, pass_days
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.combat import clock
from huun.games.hunger.edits import healing
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights import play


def healer(campaign: Campaign, place: Place) -> Attempt | None:
    """The party's best, if the scene's rest is still to come and anybody is wounded."""
    if not (campaign.at(place.path).days_to_pass and any(0 < hero.wounds < DEAD for hero in PARTY.members(campaign))):
        return None
    return group_check(campaign, set(living(campaign)) - set(campaign.captives), "healing").best


def begin(campaign: Campaign, place: Place, die: int) -> Campaign:
    """`die` is the healer's, if there is a roll to make. Days pass for those who miss the scene too."""
    days, attempt = campaign.at(place.path).days_to_pass, healer(campaign, place)
    if days and (who := living(campaign)):
        campaign = pass_days(campaign, who, days, Treatment(attempt, die) if attempt else None)
    return scene_edits.set_running(campaign, place)


def start_fight(
    campaign: Campaign, place: Place, die: int, opened: Callable[[Encounter], Fight] = open_fight
) -> Campaign:
    """It begins the scene too, so that nobody fights before their rest."""
    campaign = begin(campaign, place, die)
    return campaign.put((*place.path, "encounter", "fight"), opened(encounter_of(campaign, place)))


def give_rewards(campaign: Campaign, place: Place) -> Campaign:
    scene: Scene = campaign.at(place.path)
    if scene.rewarded or not (who := SCENES.taking_part(campaign, place)):
        return campaign
    campaign = award(campaign, who, scene.rewards.points, scene.rewards.glory)
    return LOOT.share(campaign, LOOT.dealt(campaign, who, scene.rewards.loot)).put((*place.path, "rewarded"), True)


def finish(campaign: Campaign, place: Place) -> Campaign:
    """Whatever lasts a scene ends with the one that is running."""
    if campaign.at(place.path).running:
        campaign = PARTY.changed(campaign, living(campaign), healing.end_scene)
    return play.finished(campaign, place)


def with_edited(campaign: Campaign, place: Place, after: Encounter, die: int) -> Campaign:
    steps = (partial(step, place=place, die=die) for step in (begin, start_fight))
    return play.with_edited(SCENES, campaign, place, after, *steps)


next_step = partial(play.next_step, SCENES, clock.winner)
