"""Whether a defender reacts, and with what. The weighing is ours.

A fight is a race between two sides. A reaction pays if it takes a larger share off the harm that the other side does
than its initiative takes off the harm that one's own side does.
"""

from collections import Counter
from functools import lru_cache
from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from huun.core.caches import Same, document_cache
from huun.games.hunger.combat import clock
from huun.games.hunger.combat.attack import Order, Strike, guards_against, odds_of, prepare, steps_closed
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.odds import D20, Odds
from huun.games.hunger.rules.profile import DODGE, Profile, profile, profile_of
from huun.games.hunger.rules.tactics import InForce, in_force, tactics_of
from huun.games.hunger.tables import DEAD, DYING
from huun.games.hunger.tactics.options import Option, fixed_modifier, option_of, options

ROLLS = len(D20) ** 2
MOST_WORTH = 2 * DEAD
# What a reaction is taken to cost, in twentieths of an attack. Found by trial: tests/bench/reactions.py.
PRICE = 8
_SCALE = 1000
# More initiative a round than this counts for no more.
MOST_PACE = 24


def _harm(odds: Odds, plain: int, critical: int) -> int:
    return int(ROLLS * ((odds.success - odds.critical) * plain + odds.critical * critical))


def harm(odds: Odds, option: Option, most: int = MOST_WORTH) -> int:
    """Half wounds, summed over every pair of dice."""
    return _harm(odds, *(min(most, worth) for worth in option.worth))


class Might(Struct, frozen=True):
    """The thousandths of an opponent that an unhurt fighter's action takes, by the sheets alone."""

    # By the opponent's sheet.
    against: dict[int, int]
    usual: int


class _Member(Struct, frozen=True):
    side: str
    sheet: int
    own: Profile
    tactics: InForce


def _enough(tactics: InForce) -> int:
    """The half wounds that fell or rout them."""
    return 2 * (DYING if tactics.morale == "stand" else tactics.flees_at)


@lru_cache(maxsize=4096)
def _plain_harm(target: int, plain: int, critical: int) -> int:
    return _harm(odds_of(target, None, False), plain, critical)


@document_cache(16384)
def _share_of_a_foe(own: Profile, aim: str, other: Profile, enough: int, rules: HouseRules) -> int:
    """How many thousandths of the way to felling or routing them one action goes."""

    def per_action(option: Option) -> float:
        target, (plain, critical) = option.move.rating.value + fixed_modifier(option, other), option.worth
        return _plain_harm(target, min(enough, plain), min(enough, critical)) / (1 + option.move.needs_readying)

    best = max(1, *(per_action(option) for option in options(own, other, aim, rules) if not option.late))
    return ceil(_SCALE * (best / ROLLS / enough))


@document_cache(256)
def _unhurt(own: Profile) -> Profile:
    return profile_of(own.sheet.changed(wounds=0)) if own.sheet.wounds else own


@document_cache(32)
def _mights(cast: tuple[_Member, ...], rules: HouseRules) -> list[Might]:
    counts = Counter(cast)
    targets = [(m.side, m.sheet, n, (_unhurt(m.own).as_target, _enough(m.tactics))) for m, n in counts.items()]
    found = {}
    for one in counts:
        own, others = _unhurt(one.own), [target[1:] for target in targets if target[0] != one.side]
        shares = {kind: _share_of_a_foe(own, one.tactics.aim, *kind, rules) for kind in {kind for *_, kind in others}}
        usual = ceil(sum(shares[kind] * n for _, n, kind in others) / max(1, sum(n for _, n, _ in others)))
        found[one] = Might({sheet: shares[kind] for sheet, _, kind in others}, usual)
    return [found[m] for m in cast]


def mights(fight: Fight, plan: Plan) -> list[Might]:
    """For each combatant. Nothing that happens in the fight changes them."""
    keys = [(state.side, state.sheet) for state in fight.combatants]
    members = {
        (side, n): _Member(side, n, profile_of(fight.sheets[n]), in_force(fight.sheets[n], plan.of(side)))
        for side, n in set(keys)
    }
    return _mights(tuple(members[key] for key in keys), fight.house_rules)


@document_cache(4)
def _race(key: Same[Fight], plan: Same[Plan]) -> tuple[list[Might], list[int], Counter[str]]:
    """Each one's might and the wounds that they can still take, and each side's might for a round."""
    fight, everyone = key.value, mights(key.value, plan.value)
    states = [clock.as_before(fight, n) for n in range(len(everyone))]
    left = [(DYING - state.body.wounds) * clock.is_standing(fight, state) for state in states]
    totals = Counter[str]()
    for state, might, n in zip(states, everyone, left, strict=True):
        totals[state.side] += might.usual * n * min(MOST_PACE, profile(fight, state).initiative)
    return everyone, left, totals


def pays(
    *, unguarded: Any, guarded: Any, threat: Any, theirs: Any, blow: Any, ours: Any, reopening: Any, pressed: Any
) -> Any:
    """For numbers, or arrays of them.

    The first two are the attack's harm. `threat` is the attacker's might against this defender, for all the actions
    that the attack took. `blow` is the defender's usual might, and `theirs` and `ours` are each side's for a round,
    at the initiative that its fighters now get. Those four fall with wounds: each fighter's is multiplied by the
    wounds that they can still take.

    A dodge that is `reopening` a closed distance decides more than one blow. It is made if the defender is `pressed`,
    that is, if the closed distance suits the attacker, and never otherwise.
    """
    saved = unguarded - guarded
    weighs_more = 20.0 * saved * threat * ours >= 1.0 * PRICE * unguarded * blow * theirs
    return (saved > 0) & (reopening * pressed + (1 - reopening) * weighs_more > 0)


def _is_worth_it(fight: Fight, plan: Plan, strike: Strike) -> bool:
    order, (everyone, left, totals) = strike.order, _race(Same(fight), Same(plan))
    attacker, defender = clock.as_before(fight, order.attacker), clock.as_before(fight, order.target)
    option, move = option_of(strike.move, strike.spot, strike.rules), strike.move
    actions = 1 + move.needs_readying + (move.ranged and attacker.aimed)
    closed = steps_closed(attacker, order.attacker, defender, order.target) > 0
    knife = move.item.close_in > 0 and attacker.bond(order.target).knifed
    shorter = move.item.reach < profile(fight, defender).length
    return bool(
        pays(
            unguarded=harm(prepare(fight, replace(order, guard="")).odds, option),
            guarded=harm(strike.odds, option),
            threat=everyone[order.attacker].against.get(defender.sheet, 1) * left[order.attacker] * actions,
            theirs=totals[attacker.side],
            blow=everyone[order.target].usual * left[order.target],
            ours=totals[defender.side],
            reopening=closed and not move.ranged and order.guard == DODGE,
            pressed=(knife or shorter) and not defender.bond(order.attacker).knifed,
        )
    )


def best_guard(fight: Fight, order: Order) -> str:
    """The one that leaves the attack the least chance, whether or not the clock allows it."""
    move = profile(fight, clock.as_before(fight, order.attacker)).all_moves[order.move]
    keys = [guard.key for guard in guards_against(fight, order.target, move)]
    return min(keys, key=lambda key: prepare(fight, replace(order, guard=key)).odds.success, default="")


def is_free_to_react(fight: Fight, order: Order) -> bool:
    """Whoever is tied with the attacker would rather strike."""
    return clock.may_react(fight, order.attacker, order.target) and order.target not in clock.acting(fight)


def likely_guard(fight: Fight, plan: Plan, order: Order) -> str:
    """Empty for no reaction."""
    react = tactics_of(fight, plan, fight.combatants[order.target]).react
    if react == "never" or not is_free_to_react(fight, order) or not (guard := best_guard(fight, order)):
        return ""
    return guard if react == "always" or _is_worth_it(fight, plan, prepare(fight, replace(order, guard=guard))) else ""
