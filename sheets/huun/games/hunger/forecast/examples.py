"""Single fights to show how one goes."""

from collections import Counter
from functools import partial
from random import Random

from huun.games.hunger.combat import clock
from huun.games.hunger.forecast.autoplay import play
from huun.games.hunger.forecast.result import Examples
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.shared.questions import Progress

# The examples are picked from so many fighters' worth of fights, played by the tracker's engine.
_SAMPLED_FIGHTERS = 400


def _toll(fight: Fight) -> tuple[bool, int]:
    """How badly it went for the heroes."""
    bodies = [state.body for state in fight.combatants if state.side == "heroes"]
    return clock.winner(fight) != "heroes", sum(body.wounds + len(body.lost_limbs) for body in bodies)


def examples(fight: Fight, plan: Plan, progress: Progress = lambda _: None) -> Examples:
    """A typical fight is the middle of the commonest ending."""
    dice, count = Random(plan.seed), max(5, min(60, _SAMPLED_FIGHTERS // len(fight.combatants)))
    fights = sorted((play(fight, plan, dice, partial(progress, n / count)) for n in range(count)), key=_toll)
    commonest = Counter(map(clock.winner, fights)).most_common(1)[0][0]
    usual = [each for each in fights if clock.winner(each) == commonest]
    return Examples(usual[len(usual) // 2], fights[-1], count)
