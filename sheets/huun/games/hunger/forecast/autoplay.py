"""One fight played by the tracker's own engine, with its log. Slow, and the measure of the fast path."""

from collections.abc import Callable
from functools import cache
from random import Random

from huun.games.hunger.combat import clock, powers
from huun.games.hunger.forecast.tactics import IDLE_ROUNDS, MOST_ROUNDS
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.profile import Profile, profile
from huun.games.hunger.rules.tactics import tactics_of
from huun.games.hunger.tactics import morale, stances, turns
from huun.games.hunger.tactics.likeness import as_attacker
from huun.games.hunger.tactics.options import can_hurt


def on_the_clock(fight: Fight) -> Fight:
    """Where a forecast starts: with no squads or combined actions, and somebody to act unless it is all over."""
    if any(state.combination for state in fight.combatants):
        fight = fight.changed(combatants=[state.changed(combination=None) for state in fight.combatants])
    if fight.phase:
        combatants = [state.changed(passed=False) for state in fight.combatants]
        fight = fight.changed(phase=None, moment=None, combatants=combatants)
    return clock.advance(fight.changed(moment=None) if clock.winner(fight) else fight)


def threats(fight: Fight, plan: Plan) -> list[list[bool]]:
    """Who can hurt whom, as the forecast starts."""
    states = fight.combatants
    attackers = [(s.side, as_attacker(profile(fight, s)), tactics_of(fight, plan, s).aim) for s in states]
    targets = [(state.side, profile(fight, state).as_target) for state in states]

    @cache
    def hurts(own: Profile, other: Profile, aim: str) -> bool:
        return can_hurt(own, other, aim, fight.house_rules)

    return [[side != theirs and hurts(own, other, aim) for theirs, other in targets] for side, own, aim in attackers]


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

    def declare_stances(self, fight: Fight) -> Fight:
        due = []
        for who in clock.standing(fight):
            stance = stances.by_tactics(fight, self._plan, state := fight.combatants[who])
            if stance != "normal" and not stances.has_one(state) and (foe := self._target(fight, who)) is not None:
                due.append(stances.Declaration(who, foe, stance))
        return stances.declare(fight, due)

    def act(self, fight: Fight, who: int) -> Fight:
        target = None if morale.runs(fight, self._plan, who) else self._target(fight, who)
        step = turns.step_against(fight, self._plan, who, target)
        if step.hopeful:
            self._lively_round = fight.round
        return turns.take(fight, step, self._dice)


def play(fight: Fight, plan: Plan, dice: Random, pulse: Callable[[], object] = lambda: None) -> Fight:
    """To the end, or until it is plain that there will be none. `pulse` is called before every action."""
    fight = on_the_clock(fight)
    players, last = _Players(fight, plan, dice), fight.round + MOST_ROUNDS - 1
    fight = fight if fight.moment else players.declare_stances(fight)
    # A tie is played out even if it is already won, or the order within it would matter.
    while fight.moment or clock.winner(fight) is None:
        if acting := clock.acting(fight):
            pulse()
            fight = players.act(fight, players.first(fight, acting))
        elif fight.round >= last or players.hopeless(fight):
            break
        else:
            fight = players.declare_stances(clock.next_round(fight))
    return fight
