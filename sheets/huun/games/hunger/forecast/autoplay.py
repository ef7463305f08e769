"""One fight played by the tracker's own engine, with its log. Slow, and the measure of the fast path."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import ceil
from random import Random

from huun.games.hunger.combat import attack, choices, clock, ground
from huun.games.hunger.combat.attack import Order
from huun.games.hunger.combat.model import Fight
from huun.games.hunger.combat.profile import profile
from huun.games.hunger.combat.tactics import Plan
from huun.games.hunger.forecast.options import FLEEING_WOUNDS, MOST_ROUNDS, Option, can_hurt, options
from huun.games.hunger.odds import D20

_options, _can_hurt = lru_cache(maxsize=4096)(options), lru_cache(maxsize=4096)(can_hurt)


def on_the_clock(fight: Fight) -> Fight:
    """Where a forecast starts: with no squads, and no tie half played."""
    combatants = [state.changed(passed=False) for state in fight.combatants] if fight.phase else fight.combatants
    return clock.advance(fight.changed(phase=None, moment=None, combatants=combatants))


def threats(fight: Fight, plan: Plan) -> list[list[bool]]:
    """Who can hurt whom, as the forecast starts."""
    profiles = [(state.side, profile(fight, state)) for state in fight.combatants]
    return [
        [side != theirs and _can_hurt(own, other, plan.of(side).aim, fight.house_rules) for theirs, other in profiles]
        for side, own in profiles
    ]


def _best_option(fight: Fight, who: int, target: int, aim: str) -> Option:
    """The most expected wounds for the actions that it takes, readying and closing in included."""
    state, other = clock.as_before(fight, who), clock.as_before(fight, target)
    own = profile(fight, state)
    dashes = ceil((ground.gap(fight, state, other) - ground.MELEE) / max(1, own.view.dash.value))

    def merit(option: Option) -> Fraction:
        odds = attack.prepare(
            fight, Order(attacker=who, target=target, move=option.move.key, spot=option.spot.key)
        ).odds
        plain, critical = option.worth
        before = option.move.needs_readying and not state.readied if option.move.ranged else dashes
        return ((odds.success - odds.critical) * plain + odds.critical * critical) / (1 + before)

    return max(_options(own, profile(fight, other), aim, fight.house_rules), key=merit)


class _Players:
    def __init__(self, fight: Fight, plan: Plan, dice: Random) -> None:
        self._plan, self._dice, self._threats = plan, dice, threats(fight, plan)
        self._targets: dict[int, int] = {}
        # A side that focuses agrees on whom to take first, and the list's order must have no say in it.
        self._priority = [dice.random() for _ in fight.combatants]

    def hopeless(self, fight: Fight) -> bool:
        upright = clock.standing(fight)
        return not any(self._threats[one][other] for one in upright for other in upright)

    def _target(self, fight: Fight, who: int) -> int:
        """A fighter stays with an opponent until that one falls."""
        side, before = fight.combatants[who].side, [clock.as_before(fight, n) for n in range(len(fight.combatants))]
        opponents = [n for n, state in enumerate(before) if state.side != side and clock.is_standing(fight, state)]
        if self._targets.get(who) not in opponents:
            focus = self._plan.of(side).targets == "focus"
            self._targets[who] = max(
                opponents,
                key=lambda n: (
                    self._threats[who][n],
                    before[n].body.wounds + self._priority[n] if focus else self._dice.random(),
                ),
            )
        return self._targets[who]

    def act(self, fight: Fight, who: int) -> Fight:
        state = clock.as_before(fight, who)
        tactics = self._plan.of(state.side)
        if tactics.morale == "flee" and state.body.wounds >= FLEEING_WOUNDS:
            return clock.spend(fight, who, clock.FULL, "fled", gone="fled")
        target = self._target(fight, who)
        option = _best_option(fight, who, target, tactics.aim)
        if option.move.needs_readying and not state.readied:
            return clock.spend(fight, who, clock.FULL, "ready", readied=True)
        if not option.move.ranged and not ground.in_melee(fight, state, clock.as_before(fight, target)):
            return ground.dash(fight, who, target)
        order = Order(attacker=who, target=target, move=option.move.key, spot=option.spot.key)
        order = replace(order, guard=choices.likely_guard(fight, order))
        return attack.resolve(fight, order, self._dice.choice(D20), self._dice.choice(D20))


def play(fight: Fight, plan: Plan, dice: Random, pulse: Callable[[], object] = lambda: None) -> Fight:
    """To the end, or until it is plain that there will be none. `pulse` is called before every action."""
    fight = on_the_clock(fight)
    players, last = _Players(fight, plan, dice), fight.round + MOST_ROUNDS - 1
    while clock.winner(fight) is None:
        if acting := clock.acting(fight):
            pulse()
            fight = players.act(fight, acting[0])
        elif fight.round >= last or players.hopeless(fight):
            break
        else:
            fight = clock.next_round(fight)
    return fight
