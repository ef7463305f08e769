"""Encounters as large as a file may hold, in which no two cards are alike."""

from random import Random

from huun.games.hunger.edits import random_npc
from huun.games.hunger.edits.random_hero import roll_hero
from huun.games.hunger.encounter import setup as hunger_setup
from huun.games.hunger.encounter import start as hunger_start
from huun.games.hunger.model.encounter import Encounter as HungerEncounter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.tactics import turns
from huun.games.karma.combat import choice
from huun.games.karma.combat.dice import dice_of
from huun.games.karma.edits.callings import roll_character
from huun.games.karma.edits.random_foe import random_foe
from huun.games.karma.encounter import setup as karma_setup
from huun.games.karma.encounter import start as karma_start
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Encounter as KarmaEncounter
from huun.games.karma.tables import ROLES
from huun.games.shared.encounter.model import MAX_LOG
from huun_desktop.widgets.language import translator


def hunger(heroes, foes, pairs=0):
    """So many cards on each side. The first `pairs` of the foes' hold two copies."""
    dice, roles, strengths = Random(1), list(random_npc.ROLES), list(random_npc.STRENGTHS)
    ours = [roll_hero(Hero(id=str(n)), dice, translator()) for n in range(heroes)]
    theirs = [random_npc.generate(dice.choice(roles), dice.choice(strengths), n, translator()) for n in range(foes)]
    rows = [hunger_setup.as_fighter(sheet, 1 + (n < pairs)) for n, sheet in enumerate(theirs + ours)]
    return HungerEncounter(name="A crowd", fighters=rows)


def karma(heroes, foes, pairs=0):
    dice = Random(1)
    ours = [roll_character(Character(id=str(n)), dice, translator()) for n in range(heroes)]
    theirs = [random_foe(dice.randrange(40, 160), dice.choice(list(ROLES)), dice, translator()) for _ in range(foes)]
    rows = [karma_setup.as_fighter(sheet, 1 + (n < pairs)) for n, sheet in enumerate(theirs + ours)]
    return KarmaEncounter(name="A crowd", fighters=rows)


def with_a_full_log(encounter):
    """Thirty turns are played, and their lines repeated up to the limit."""
    dice, plan = Random(1), encounter.forecast
    is_karma = isinstance(encounter, KarmaEncounter)
    fight = karma_start.open_fight(encounter, dice) if is_karma else hunger_start.open_fight(encounter)
    for _ in range(30):
        fight = choice.play_turn(fight, plan, dice_of(dice)) if is_karma else turns.play_turn(fight, plan, dice)
    return encounter.changed(fight=fight.changed(log=(fight.log * MAX_LOG)[:MAX_LOG]))
