"""Whether a defender reacts, and with what. The weighing is ours.

A fight is a race between two sides. A reaction pays if it takes a larger share off the harm that the other side does
than its initiative takes off the harm that one's own side does.
"""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from huun.core.caches import document_cache
from huun.games.hunger.combat import clock
from huun.games.hunger.combat.attack import Order, Strike, guards_against, odds_of, prepare
from huun.games.hunger.combat.options import Option, fixed_modifier, option_of, options
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.odds import D20, Odds
from huun.games.hunger.rules.profile import Profile, profile, profile_of
from huun.games.hunger.rules.tactics import in_force, tactics_of
from huun.games.hunger.tables import DEAD, DYING

# All figures are whole, so that the tracker and the forecast's arrays cannot round apart.
ROLLS = len(D20) ** 2
MOST_WORTH, _MOST_INITIATIVE = 2 * DEAD, 24
# What a reaction costs, in twentieths of an attack.
PRICE = 10


def harm(odds: Odds, option: Option) -> int:
    """Half wounds, summed over every pair of dice."""
    plain, critical = (min(MOST_WORTH, worth) for worth in option.worth)
    return int(ROLLS * ((odds.success - odds.critical) * plain + odds.critical * critical))


class Might(Struct, frozen=True):
    """What an unhurt fighter does with one action, by their sheet alone."""

    # By the opponent's sheet.
    against: dict[int, int]
    usual: int
    per_round: int


def _blow(own: Profile, other: Profile, aim: str, rules: HouseRules) -> int:
    def per_action(option: Option) -> int:
        odds = odds_of(option.move.rating.value + fixed_modifier(option, other), None, False)
        return harm(odds, option) // (1 + option.move.needs_readying) // len(D20)

    return max(1, *(per_action(option) for option in options(own, other, aim, rules) if not option.late))


@document_cache(32)
def _mights(cast: tuple[tuple[str, int, Profile, str], ...], rules: HouseRules) -> list[Might]:
    counts, found = Counter(cast), {}
    unhurt = {own: profile_of(own.sheet.changed(wounds=0)) if own.sheet.wounds else own for _, _, own, _ in counts}
    for member in counts:
        side, _, own, aim = member
        others = [(sheet, other, n) for (theirs, sheet, other, _), n in counts.items() if theirs != side]
        against = {sheet: _blow(unhurt[own], unhurt[other], aim, rules) for sheet, other, _ in others}
        usual = sum(against[sheet] * n for sheet, _, n in others) // max(1, sum(n for _, _, n in others))
        found[member] = Might(against, usual, usual * min(_MOST_INITIATIVE, unhurt[own].initiative))
    return [found[member] for member in cast]


def mights(fight: Fight, plan: Plan) -> list[Might]:
    """For each combatant. Nothing that happens in the fight changes them."""
    members = [(state.side, state.sheet) for state in fight.combatants]
    sheets = {(side, n): fight.sheets[n] for side, n in members}
    known = {key: (*key, profile_of(sheet), in_force(sheet, plan.of(key[0])).aim) for key, sheet in sheets.items()}
    return _mights(tuple(known[key] for key in members), fight.house_rules)


def pays(*, unguarded: Any, guarded: Any, threat: Any, theirs: Any, blow: Any, ours: Any) -> Any:
    """For numbers, or arrays of them.

    The first two are the attack's harm. `threat` is the attacker's might against this defender, `blow` the defender's
    usual one, and `theirs` and `ours` each side's for a round. Those four are each times the wounds left to take.
    """
    saved = unguarded - guarded
    return (saved > 0) & (saved * threat * ours * 20 >= unguarded * blow * theirs * PRICE)


def _is_worth_it(fight: Fight, plan: Plan, strike: Strike) -> bool:
    order, everyone = strike.order, mights(fight, plan)
    states = [clock.as_before(fight, n) for n in range(len(everyone))]
    left = [(DYING - state.body.wounds) * clock.is_standing(fight, state) for state in states]
    totals = Counter[str]()
    for state, might, n in zip(states, everyone, left, strict=True):
        totals[state.side] += might.per_round * n
    option, defender = option_of(strike.move, strike.spot, strike.rules), states[order.target]
    return bool(
        pays(
            unguarded=harm(prepare(fight, replace(order, guard="")).odds, option),
            guarded=harm(strike.odds, option),
            threat=everyone[order.attacker].against.get(defender.sheet, 1) * left[order.attacker],
            theirs=totals[states[order.attacker].side],
            blow=everyone[order.target].usual * left[order.target],
            ours=totals[defender.side],
        )
    )


def best_guard(fight: Fight, order: Order) -> str:
    """The one that leaves the attack the least chance, whether or not the clock allows it."""
    move = profile(fight, clock.as_before(fight, order.attacker)).moves[order.move]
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
