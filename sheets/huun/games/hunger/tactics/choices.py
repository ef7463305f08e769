"""The attack that a fighter picks against an opponent. The tracker offers it, and the forecast plays it."""

from fractions import Fraction
from math import ceil
from typing import Any

from msgspec import Struct

from huun.games.hunger.combat import clock, distance
from huun.games.hunger.combat.attack import Order, odds_of, prepare
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.rules.tactics import tactics_of
from huun.games.hunger.tables import MODIFIERS
from huun.games.hunger.tactics.options import PATIENCE, Option, option_of, options, options_with, usable_moves


class Choice(Struct, frozen=True):
    order: Order
    # The half wounds expected for each action that it takes, readying, aiming and closing in included.
    merit: Fraction
    # Whether they take aim before it.
    aims: bool


def aiming_pays(unaimed: Any, aimed: Any, needs_readying: Any) -> Any:
    """Whether, shot after shot, aimed ones do more harm for their actions. For numbers, or arrays of them."""
    return aimed * (1 + needs_readying) > unaimed * (2 + needs_readying)


def _expected(target: int, option: Option) -> Fraction:
    odds, (plain, critical) = odds_of(target, None, False), option.worth
    return (odds.success - odds.critical) * plain + odds.critical * critical


def choose(fight: Fight, plan: Plan, who: int, target: int, move: str | None = None, spot: str | None = None) -> Choice:
    """The one of most merit under their tactics, with that move or at that spot if one is given."""
    state, opponent, rules = clock.as_before(fight, who), clock.as_before(fight, target), fight.house_rules
    own, other, aim = profile(fight, state), profile(fight, opponent), tactics_of(fight, plan, state).aim
    dashes = ceil((distance.gap(fight, state, opponent) - distance.MELEE) / max(1, own.view.dash.value))

    def weighed(option: Option) -> Choice:
        order = Order(attacker=who, target=target, move=option.move.key, spot=option.spot.key)
        number, slow = prepare(fight, order).target.value, option.move.needs_readying
        expected = _expected(number, option)
        if not option.move.ranged:
            return Choice(order, expected / (1 + dashes), False)
        aimed = expected if state.aimed else _expected(number + MODIFIERS["aiming"].value, option)
        actions = 1 + (slow and not state.readied)
        return Choice(order, max(expected / actions, aimed / (actions + 1)), aiming_pays(expected, aimed, slow))

    moves = [own.all_moves[move]] if move else usable_moves(own)
    if spot:
        offers = [option_of(each, other.spots[spot], rules) for each in moves]
    else:
        offers = options_with(moves, own, other, aim, rules) if move else options(own, other, aim, rules)
    patient = fight.round - state.arrives < PATIENCE
    return max((weighed(each) for each in offers if not (each.late and patient)), key=lambda choice: choice.merit)
