"""What a GM asks of a forecast: what if the ambush is foreseen, how many is too many, and how one fight goes."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from huun.games.hunger.combat import clock, muster
from huun.games.hunger.combat.model import MAX_FIGHTERS, Encounter, Fight
from huun.games.hunger.combat.tactics import Plan
from huun.games.hunger.forecast.autoplay import play
from huun.games.hunger.forecast.outcome import Progress, forecast
from huun.games.hunger.forecast.result import FIGHTS, Forecast

BALANCE_FIGHTS = 2_000
_MOST_COUNTS = 12
# The examples are picked from so many fighters' worth of fights, played by the tracker's engine.
_SAMPLED_FIGHTERS = 400


def from_set_up(encounter: Encounter, fights: int = FIGHTS, progress: Progress = lambda _: None) -> Forecast:
    return forecast(muster.open_fight(encounter), encounter.forecast, fights, progress)


def with_ambush_turned(encounter: Encounter) -> Encounter | None:
    """Foreseen if it is sprung, and sprung if it is foreseen."""
    return encounter.changed(foreseen=not encounter.foreseen) if encounter.ambushed else None


def balance_counts(encounter: Encounter, row: int) -> list[int]:
    """From one to about twice as many as there are, the present number included."""
    now = encounter.fighters[row].count
    most = min(max(8, 2 * now), MAX_FIGHTERS - sum(fighter.count for fighter in encounter.fighters) + now)
    step = -(-most // _MOST_COUNTS)
    return sorted({1, now, *range(step, most + 1, step)})


def balance(encounter: Encounter, row: int, progress: Progress = lambda _: None) -> Iterator[tuple[int, Forecast]]:
    """A shorter forecast for each number of that row's fighters."""
    counts = balance_counts(encounter, row)
    for done, count in enumerate(counts):

        def report(share: float, done: int = done) -> None:
            progress((done + share) / len(counts))

        yield count, from_set_up(encounter.put(("fighters", row, "count"), count), BALANCE_FIGHTS, report)


def _toll(fight: Fight) -> tuple[bool, int]:
    """How badly it went for the heroes."""
    bodies = [state.body for state in fight.combatants if state.side == "heroes"]
    return clock.winner(fight) != "heroes", sum(body.wounds + len(body.lost_limbs) for body in bodies)


def examples(fight: Fight, plan: Plan, pulse: Callable[[], object] = lambda: None) -> tuple[Fight, Fight, int]:
    """A typical fight, the worst, and how many they were picked from. Typical is the middle of the commonest ending."""
    dice, count = Random(plan.seed), max(5, min(60, _SAMPLED_FIGHTERS // len(fight.combatants)))
    fights = sorted((play(fight, plan, dice, pulse) for _ in range(count)), key=_toll)
    commonest = Counter(map(clock.winner, fights)).most_common(1)[0][0]
    usual = [each for each in fights if clock.winner(each) == commonest]
    return usual[len(usual) // 2], fights[-1], count
