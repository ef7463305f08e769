"""One blow in each of many fights, as `combat/attack.py` resolves it and with the dice in the same order."""

from typing import NamedTuple, Self

import numpy as np

from huun.games.karma.forecast.vectorised.field import Field
from huun.games.karma.forecast.vectorised.stat_arrays import COUNTER, IMMUNITY, NO_ANSWER
from huun.games.karma.tables import BRUISING, COUNTER_MARGIN, DEFENCES, EXTRA_DIE, RANGE_PENALTY, TOTAL_DEFENCE
from huun.games.shared.forecast.lookup import Array


class Blows(NamedTuple):
    fights: Array
    who: Array
    whom: Array
    strike: Array
    # For the turn's actions.
    penalty: Array
    power: Array
    backstab: Array

    def only(self, chosen: Array) -> Self:
        rows = np.flatnonzero(chosen)
        return self if len(rows) == len(chosen) else type(self)(*(column[rows] for column in self))


def _harm(field: Field, fights: Array, strike: Array, bonus: Array, absorbed: Array) -> tuple[Array, Array]:
    """The health lost, and whether the blow got through."""
    strikes = field.cast.strikes
    first, second = strikes.first_die[strike], strikes.second_die[strike]
    rolled = field.dice(fights, first)
    if second.any():
        rolled = rolled + field.dice(fights, second)
    blow = rolled + bonus
    return np.maximum(np.maximum(0, blow // BRUISING * strikes.least[strike]), blow - absorbed), blow > absorbed


def _wear(field: Field, whom: Array, places: Array, armour: Array, shield: Array) -> None:
    field.armour_wear[places] += armour & field.cast.armour_wears[whom]
    field.shield_wear[places] += shield & field.cast.shield_wears[whom]


def _poison(field: Field, fights: Array, whom: Array, difficulty: Array) -> None:
    cast, places = field.cast, whom * field.size + fights
    field.poisoned[places] = True
    face = field.dice(fights, cast.answer_die[whom, IMMUNITY])
    failed = (face == 1) | (face + cast.answer_bonus[whom, IMMUNITY] - field.wounds(places) < difficulty)
    field.lose(whom, places, np.maximum(0, difficulty - cast.resistance[whom, IMMUNITY]) * failed)


def _land(field: Field, blows: Blows, answer: Array, guard: Array, far: Array, pierces: Array) -> None:
    cast, fights, whom, strike = field.cast, blows.fights, blows.whom, blows.strike
    places = whom * field.size + fights
    absorbed, armour, shield = cast.covered(whom, guard, answer)
    bonus = np.where(far, cast.strikes.far_damage[strike], cast.strikes.damage[strike]) + blows.power
    lost, through = _harm(field, fights, strike, bonus, absorbed * ~pierces)
    field.lose(whom, places, lost, cast.strikes.stunning[strike])
    wears = through & ~pierces
    _wear(field, whom, places, armour & wears, shield & wears)
    poison = cast.strikes.poison[strike]
    if poison.any():
        i = np.flatnonzero(through & (poison > 0) & ~field.poisoned[places] & field.up[places])
        _poison(field, fights[i], whom[i], poison[i])


def _counter(field: Field, fights: Array, who: Array, whom: Array) -> None:
    cast, places = field.cast, who * field.size + fights
    strike = cast.riposte[whom]
    absorbed, armour, shield = cast.covered(who, field.guard(who, places), np.array(NO_ANSWER))
    lost, through = _harm(field, fights, strike, cast.strikes.damage[strike], absorbed)
    field.lose(who, places, lost, cast.strikes.stunning[strike])
    _wear(field, who, places, armour & through, shield & through)


def _pay(field: Field, blows: Blows, places: Array) -> None:
    strikes, strike = field.cast.strikes, blows.strike
    field.engage(places, np.where(strikes.melee[strike], blows.whom, -1))
    field.aimed[places] = False
    field.sheathed[places] &= ~strikes.held[strike]
    if len(i := np.flatnonzero(strikes.slot[strike] >= 0)):
        field.stock[strikes.slot[strike[i]], places[i]] -= 1
        field.energy_spent[places[i]] += strikes.energy[strike[i]]


def resolve(field: Field, blows: Blows) -> None:
    cast, strikes, rules = field.cast, field.cast.strikes, field.cast.rules
    fights, who, whom, strike, penalty, power, backstab = blows
    places, theirs = who * field.size + fights, whom * field.size + fights
    melee, guard = strikes.melee[strike], field.guard(whom, theirs)
    rows = cast.answers.to(strike, cast.like[whom], guard)
    answer = cast.answers["answer"][rows]
    defends, backstab = answer < len(DEFENCES), backstab & ~cast.alert[whom]

    total = strikes.bonus[strike] + penalty - power - field.wounds(places) + strikes.backstab_bonus[strike] * backstab
    total += field.flank_bonus(fights, who, whom) * melee
    further = np.zeros(len(fights), np.int32)
    if not melee.all():
        further = strikes.increments(strike, field.gap(places, theirs))
        total += RANGE_PENALTY * further + np.where(field.aimed[places], strikes.aimed[strike], strikes.unaimed[strike])
    _pay(field, blows, places)
    face = field.dice(fights, np.where(backstab, strikes.backstab_die[strike], strikes.die[strike]))
    total += face
    if len(i := np.flatnonzero(cast.adrenaline[who] & (field.hurt[places] > 0) & ~field.adrenaline_used[places])):
        total[i] += field.dice(fights[i], np.full(len(i), EXTRA_DIE))
        field.adrenaline_used[places[i]] = True

    pierces = backstab & (face > 1) & (total >= cast.attentiveness[whom])
    their_face = field.dice(fights, cast.answer_die[whom, answer] * ~pierces)
    i = np.flatnonzero(defends & ~pierces)
    field.defences[answer[i], theirs[i]] += 1
    against = their_face + cast.answer_bonus[whom, answer] - field.wounds(theirs)
    against += np.where(defends, TOTAL_DEFENCE * field.total_defence[theirs], 1)
    beaten = (their_face <= 1) | (total >= against)
    enough = (total >= rules.undefended) | (defends & (rules.defending == "alone"))
    hit = pierces | ((face > 1) & beaten & enough)

    if len(i := np.flatnonzero(hit)):
        _land(field, blows.only(hit), answer[i], guard[i], further[i] > 0, pierces[i])
    if len(i := np.flatnonzero((answer == COUNTER) & ~hit & (their_face > 1) & (against >= total + COUNTER_MARGIN))):
        _counter(field, fights[i], who[i], whom[i])
