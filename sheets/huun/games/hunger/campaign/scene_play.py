"""Playing a scene: its rest, its fight, its rewards and its end, each of which happens once."""

from typing import Literal

from huun.games.hunger.campaign.scene_encounter import encounter_of, present, with_encounter
from huun.games.hunger.campaign.steps.aftermath import is_written
from huun.games.hunger.campaign.steps.group_check import Attempt, group_check
from huun.games.hunger.campaign.steps.loot import dealt, share_loot
from huun.games.hunger.campaign.steps.rewards import award
from huun.games.hunger.campaign.steps.time import Treatment, pass_days
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.combat import clock
from huun.games.hunger.edits import healing
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.encounter.model import opposed

Step = Literal["begin", "return", "fight", "resume", "aftermath", "rewards", "finish", "done"]
# Of finished scenes.
KEPT_FIGHTS = 10


def taking_part(campaign: Campaign, place: Place) -> list[str]:
    return [hero.id for hero in present(campaign, campaign.at(place.path))]


def _resting(campaign: Campaign) -> list[str]:
    """Days pass for those who miss the scene too."""
    return [hero.id for hero in PARTY.members(campaign) if hero.wounds < DEAD]


def healer(campaign: Campaign, place: Place) -> Attempt | None:
    """The party's best, if the scene's rest is still to come and anybody is wounded."""
    if not (campaign.at(place.path).days_to_pass and any(0 < hero.wounds < DEAD for hero in PARTY.members(campaign))):
        return None
    return group_check(campaign, set(_resting(campaign)) - set(campaign.captives), "healing").best


def begin(campaign: Campaign, place: Place, die: int) -> Campaign:
    """`die` is the healer's, if there is a roll to make."""
    days, attempt = campaign.at(place.path).days_to_pass, healer(campaign, place)
    if days and (who := _resting(campaign)):
        campaign = pass_days(campaign, who, days, Treatment(attempt, die) if attempt else None)
    return scene_edits.set_running(campaign, place)


def start_fight(campaign: Campaign, place: Place, die: int) -> Campaign:
    """It begins the scene too, so that nobody fights before their rest."""
    campaign = begin(campaign, place, die)
    return campaign.put((*place.path, "encounter", "fight"), open_fight(encounter_of(campaign, place)))


def as_edited(campaign: Campaign, place: Place) -> Encounter:
    """For the fight's own editor, which shows the scene's notes unless the fight has some of its own."""
    encounter = encounter_of(campaign, place)
    return encounter if encounter.notes else encounter.changed(notes=campaign.at(place.path).notes)


def with_edited(campaign: Campaign, place: Place, after: Encounter, die: int) -> Campaign:
    """Puts an `as_edited` back. To start or play a fight there is to run its scene."""
    scene: Scene = campaign.at(place.path)
    if not (scene.encounter and scene.encounter.notes):
        campaign, after = campaign.put((*place.path, "notes"), after.notes), after.changed(notes="")
    campaign = with_encounter(campaign, place, after)
    if scene.running or scene.done or after.fight is None or after.fight is scene.fight:
        return campaign
    return (begin if scene.fight else start_fight)(campaign, place, die)


def give_rewards(campaign: Campaign, place: Place) -> Campaign:
    scene: Scene = campaign.at(place.path)
    if scene.rewarded or not (who := taking_part(campaign, place)):
        return campaign
    campaign = award(campaign, who, scene.rewards.points, scene.rewards.glory)
    return share_loot(campaign, dealt(campaign, who, scene.rewards.loot)).put((*place.path, "rewarded"), True)


def _without_old_fights(campaign: Campaign, latest: Place) -> Campaign:
    """A fought fight is ten times its set-up, and a year of them would fill the file. The journal has their results."""
    over = [
        at for at, _ in scene_edits.scenes_of(campaign) if (scene := campaign.at(at.path)).done and is_written(scene)
    ]
    for place in over[:-KEPT_FIGHTS]:
        if place != latest:
            campaign = campaign.put((*place.path, "encounter", "fight"), None)
    return campaign


def finish(campaign: Campaign, place: Place) -> Campaign:
    """Whatever lasts a scene ends with the one that is running."""
    if campaign.at(place.path).running:
        campaign = PARTY.changed(campaign, _resting(campaign), healing.end_scene)
    return _without_old_fights(scene_edits.set_done(campaign, place, done=True), place)


def next_step(campaign: Campaign, place: Place) -> Step:
    scene: Scene = campaign.at(place.path)
    if scene.done:
        return "done"
    if not scene.running:
        return "return" if scene.begun else "begin"
    if scene.fight and not is_written(scene):
        return "aftermath" if clock.winner(scene.fight) else "resume"
    if not taking_part(campaign, place):
        return "finish"
    if scene.encounter and not scene.fight and opposed(encounter_of(campaign, place).fighters):
        return "fight"
    return "rewards" if scene.rewards.any and not scene.rewarded else "finish"


def fight_in_sight(campaign: Campaign) -> Encounter | None:
    """For the players' window: the running scene's, from its first round until its aftermath is written."""
    place = scene_edits.running(campaign)
    scene: Scene = campaign.at(place.path) if place else Scene()
    return scene.encounter if scene.fight and not is_written(scene) else None
