"""How far a scene with a fight has been played, and what comes next."""

from collections.abc import Callable
from typing import Any, Literal

from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.model import Campaign, K, Scene
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.encounter.model import Encounter, opposed

Step = Literal["begin", "return", "fight", "resume", "aftermath", "rewards", "finish", "done"]


# Of finished scenes.
KEPT_FIGHTS = 10


def _without_old_fights(campaign: K, latest: Place) -> K:
    """A fought fight is ten times its set-up, and a year of them would fill the file. The journal has their results."""
    over = [
        at for at, _ in scene_edits.scenes_of(campaign) if (scene := campaign.at(at.path)).done and scene.is_written
    ]
    for place in over[:-KEPT_FIGHTS]:
        if place != latest:
            campaign = campaign.put((*place.path, "encounter", "fight"), None)
    return campaign


def next_step(fights: AnyFights, is_over: Callable[[Any], object], campaign: Campaign, place: Place) -> Step:
    scene: Scene = campaign.at(place.path)
    if scene.done:
        return "done"
    if not scene.running:
        return "return" if scene.begun else "begin"
    if scene.fight and not scene.is_written:
        return "aftermath" if is_over(scene.fight) else "resume"
    if not fights.taking_part(campaign, place):
        return "finish"
    if scene.encounter and not scene.fight and opposed(fights.encounter_of(campaign, place).fighters):
        return "fight"
    return "rewards" if scene.rewards.any and not scene.rewarded else "finish"


def fight_in_sight(campaign: Campaign) -> Any:
    """For the players' window: the running scene's encounter, from its first round until its aftermath is written."""
    place = scene_edits.running(campaign)
    scene: Scene = campaign.at(place.path) if place else Scene()
    return scene.encounter if scene.fight and not scene.is_written else None


def finished(campaign: K, place: Place) -> K:
    return _without_old_fights(scene_edits.set_done(campaign, place, done=True), place)


def with_edited(
    fights: AnyFights, campaign: K, place: Place, after: Encounter, begin: Callable[[K], K], start: Callable[[K], K]
) -> K:
    """Puts an `as_edited` back. To start or play a fight there is to run its scene."""
    scene: Scene = campaign.at(place.path)
    if not (scene.encounter and scene.encounter.notes):
        campaign, after = campaign.put((*place.path, "notes"), after.notes), after.changed(notes="")
    campaign, fight = fights.with_encounter(campaign, place, after), after.at(("fight",))
    if scene.running or scene.done or fight is None or fight is scene.fight:
        return campaign
    return (begin if scene.fight else start)(campaign)
