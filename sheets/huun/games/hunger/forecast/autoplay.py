"""One fight played by the tracker's own engine, with its log. Slow, and the measure of the fast path."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import ceil
from random import Random

from msgspec.structs import replace

from huun.games.hunger.combat import attack, choices, clock, distance, morale, powers
from huun.games.hunger.combat.attack import Order
from huun.games.hunger.forecast.tactics import IDLE_ROUNDS, MOST_ROUNDS, Option, can_hurt, options
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.odds import D20
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.rules.tactics import tactics_of

_options, _can_hurt = lru_cache(maxsize=4096)(options), lru_cache(maxsize=4096)(can_hurt)


def on_the_clock(fight: Fight) -> Fight:
    """Where a forecast starts: with no squads, and with somebody to act unless it is all over."""
    if fight.phase:
        combatants = [state.changed(passed=False) for state in fight.combatants]
        fight = fight.changed(phase=None, moment=None, combatants=combatants)
    return clock.advance(fight.changed(moment=None) if clock.winner(fight) else fight)


def threats(fight: Fight, plan: Plan) -> list[list[bool]]:
    """Who can hurt whom, as the forecast starts."""
    everyone = [(state.side, profile(fight, state), tactics_of(fight, plan, state).aim) for state in fight.combatants]
    return [
        [side != theirs and _can_hurt(own, other, aim, fight.house_rules) for theirs, other, _ in everyone]
        for side, own, aim in everyone
    ]


def _best_option(fight: Fight, who: int, target: int, aim: str) -> tuple[Fraction, Option]:
    """The most expected wounds for the actions that it takes, readying and closing in included."""
    state, other = clock.as_before(fight, who), clock.as_before(fight, target)
    own = profile(fight, state)
    dashes = ceil((distance.gap(fight, state, other) - distance.MELEE) / max(1, own.view.dash.value))

    def merit(option: Option) -> Fraction:
        odds = attack.prepare(
            fight, Order(attacker=who, target=target, move=option.move.key, spot=option.spot.key)
        ).odds
        plain, critical = option.worth
        before = option.move.needs_readying and not state.readied if option.move.ranged else dashes
        return ((odds.success - odds.critical) * plain + odds.critical * critical) / (1 + before)

    offers = _options(own, profile(fight, other), aim, fight.house_rules)
    return max(((merit(option), option) for option in offers), key=lambda weighed: weighed[0])


class _Players:
    def __init__(self, fight: Fight, plan: Plan, dice: Random) -> None:
        self._plan, self._dice, self._threats = plan, dice, threats(fight, plan)
        self._targets: dict[int, int] = {}
        # The list's order must have no say in whom a side focuses on, or in which of a tie's blows is parried.
        self._priority = [dice.random() for _ in fight.combatants]
        self._lively_round = fight.round

    def first(self, fight: Fight, acting: tuple[int, ...]) -> int:
        """In a tie, powers come after blows."""
        return min(acting, key=lambda n: (powers.due(fight, n) is not None, self._priority[n]))

    def hopeless(self, fight: Fight) -> bool:
        if any(clock.is_coming(fight, state) for state in fight.combatants):
            self._lively_round = fight.round + 1
            return False
        upright = clock.standing(fight)
        threatened = any(self._threats[one][other] for one in upright for other in upright)
        return not threatened or fight.round - self._lively_round >= IDLE_ROUNDS

    def _target(self, fight: Fight, who: int) -> int | None:
        """A fighter stays with an opponent until that one falls."""
        side, before = fight.combatants[who].side, [clock.as_before(fight, n) for n in range(len(fight.combatants))]
        opponents = [n for n, state in enumerate(before) if state.side != side and clock.is_standing(fight, state)]
        if not opponents:
            return None
        if self._targets.get(who) not in opponents:
            focus = tactics_of(fight, self._plan, before[who]).targets == "focus"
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
        tactics = tactics_of(fight, self._plan, state)
        if morale.runs(fight, self._plan, who):
            return morale.flee(fight, who)
        if (target := self._target(fight, who)) is None:
            return clock.pass_turn(fight, who)
        if power := powers.due(fight, who):
            return powers.use(fight, who, power, target, self._dice.choice(D20))
        merit, option = _best_option(fight, who, target, tactics.aim)
        dashing = not option.move.ranged and not distance.in_melee(fight, state, clock.as_before(fight, target))
        if merit or dashing:
            self._lively_round = fight.round
        if option.move.needs_readying and not state.readied:
            return clock.spend(fight, who, clock.FULL, "ready", readied=True)
        if dashing:
            return distance.dash(fight, who, target)
        order = Order(attacker=who, target=target, move=option.move.key, spot=option.spot.key)
        order = replace(order, guard=choices.likely_guard(fight, order))
        return attack.resolve(fight, order, self._dice.choice(D20), self._dice.choice(D20))


def play(fight: Fight, plan: Plan, dice: Random, pulse: Callable[[], object] = lambda: None) -> Fight:
    """To the end, or until it is plain that there will be none. `pulse` is called before every action."""
    fight = on_the_clock(fight)
    players, last = _Players(fight, plan, dice), fight.round + MOST_ROUNDS - 1
    # A tie is played out even if it is already won, or the order within it would matter.
    while fight.moment or clock.winner(fight) is None:
        if acting := clock.acting(fight):
            pulse()
            fight = players.act(fight, players.first(fight, acting))
        elif fight.round >= last or players.hopeless(fight):
            break
        else:
            fight = clock.next_round(fight)
    return fight
