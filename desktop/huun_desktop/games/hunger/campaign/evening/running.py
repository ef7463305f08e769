"""Taking a scene's steps from the window."""

from functools import partial
from typing import NamedTuple

from huun.core.i18n import Words, msg
from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.scene_play import Step
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.scene_edits import next_scene
from huun_desktop.games.hunger.campaign.open_campaign import OpenCampaign, open_fight
from huun_desktop.games.hunger.encounter.open_encounter import AFTERMATH_PAGE, FIGHT_PAGE
from huun_desktop.games.shared.campaign.evening import commands
from huun_desktop.games.shared.campaign.evening.chosen import SceneBinder, choose
from huun_desktop.games.shared.rolling import DICE

SceneBind = SceneBinder[Campaign, CampaignView]
EVENING_PAGE = 1
STEPS: dict[Step, Words] = {
    "begin": msg("Begin the scene"),
    "return": msg("Return to the scene"),
    "fight": msg("Start the fight"),
    "resume": msg("Back to the fight"),
    "aftermath": msg("Aftermath"),
    "rewards": msg("Give the rewards"),
    "finish": msg("Finish the scene"),
}


class HealersDie(NamedTuple):
    """Typed in for the rest before a scene."""

    place: Place
    die: int | None


def begin(document: OpenCampaign, place: Place) -> None:
    typed = document.session.find(HealersDie)
    die = typed.die if typed and typed.place == place else None
    document.session.forget(HealersDie)
    document.edit(STEPS["begin"], partial(scene_play.begin, place=place, die=die or DICE.randint(1, 20)))


def give_rewards(document: OpenCampaign, place: Place) -> None:
    document.edit(STEPS["rewards"], partial(scene_play.give_rewards, place=place))


def take_step(document: OpenCampaign, place: Place) -> None:
    match step := scene_play.next_step(document.data, place):
        case "begin" | "return":
            begin(document, place)
        case "fight":
            if document.edit(STEPS[step], partial(scene_play.start_fight, place=place, die=DICE.randint(1, 20))):
                open_fight(document, place, FIGHT_PAGE)
        case "resume" | "aftermath":
            open_fight(document, place, FIGHT_PAGE if step == "resume" else AFTERMATH_PAGE)
        case "rewards":
            give_rewards(document, place)
        case "finish":
            commands.go_on(document, place, scene_play.finish)


def run_next_scene(document: OpenCampaign) -> None:
    """Shows the Evening page, with the next scene to play running."""
    document.turn_to(EVENING_PAGE)
    if place := next_scene(document.data):
        begin(document, place)
        choose(document, place)
