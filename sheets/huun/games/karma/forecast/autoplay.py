"""A fight played out by the tracker's engine, with the tactics choosing for everyone."""

from huun.games.karma.combat import clock, intent
from huun.games.karma.combat.dice import Dice
from huun.games.karma.forecast.result import MOST_ROUNDS
from huun.games.karma.model.encounter import Fight, Plan


def play(fight: Fight, plan: Plan, dice: Dice) -> Fight:
    last = fight.round + MOST_ROUNDS
    while not clock.is_over(fight) and fight.round < last:
        fight = intent.take(fight, intent.offered(fight, plan), dice)
    return fight
