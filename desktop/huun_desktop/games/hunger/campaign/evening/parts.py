"""This game's fights, checks and rewards, as a campaign's pages see them."""

from huun.core.i18n import msg
from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.campaign.steps.group_check import group_check, roll_group
from huun.games.hunger.campaign.steps.loot import LOOT
from huun.games.hunger.combat import clock
from huun.games.hunger.encounter import report
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.forecast import requests, wording
from huun.games.hunger.model.campaign import SceneCheck
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import DIFFICULTIES
from huun.games.hunger.text.stat_block import emblem_of
from huun_desktop.games.hunger.campaign.evening.running import begin
from huun_desktop.games.hunger.campaign.open_campaign import open_fight
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.start import opened
from huun_desktop.games.shared.fight_campaign.parts import Amount, CheckParts, FightParts
from huun_desktop.games.shared.rolling import DICE
from huun_desktop.widgets.fields import Options


def _skills(rules: HouseRules, kept: str) -> Options:
    book = rulebook(rules)
    return [(key, skill.name) for key, skill in book.skills.items() if key not in book.hidden or key == kept]


def _question(encounter: Encounter) -> requests.Question | None:
    return question if (question := requests.for_print(encounter, running=False)).opposed else None


CHECKS = CheckParts(
    usual=SceneCheck(),
    skills=_skills,
    difficulties=DIFFICULTIES,
    added=True,
    check=group_check,
    roll=roll_group,
    hint=msg("Type in the table’s dice, or leave them to Huun. The dying and the dead do not roll."),
)
FIGHT_PARTS = FightParts(
    fights=SCENES,
    kind=ENCOUNTER,
    kit=KIT,
    checks=CHECKS,
    loot=LOOT,
    amounts=(Amount("points", msg("Points each"), 0, 99), Amount("glory", msg("Glory each"), -99, 99)),
    open_fight=open_fight,
    begin=begin,
    next_step=scene_play.next_step,
    start_fight=lambda campaign, place: scene_play.start_fight(campaign, place, DICE.randint(1, 20), opened),
    give_rewards=scene_play.give_rewards,
    finish=scene_play.finish,
    emblem=emblem_of,
    opening=report.opening,
    question=_question,
    is_over=clock.winner,
    ending=wording.ending_words,
)
