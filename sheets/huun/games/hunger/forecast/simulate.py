"""The clock for many copies of a fight at once, from their start to their ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from huun.games.hunger.combat.clock import LEAST_TO_ACT
from huun.games.hunger.forecast import moment
from huun.games.hunger.forecast.field import Cast, Field
from huun.games.hunger.forecast.lookup import Array
from huun.games.hunger.forecast.options import MOST_ROUNDS
from huun.games.hunger.tables import CLOCK, DEAD, DYING

# Memory stays flat however many fights are asked for: this many at a time, or fewer if the cast is large.
_MOST_COPIES, _MOST_BONDS = 10_000, 4_000_000


@dataclass(frozen=True)
class Endings:
    """A column for each fight, and in the first three a row for each fighter."""

    up: Array
    wounds: Array
    maimed: Array
    round: Array


def _next_round(cast: Cast, field: Field, copies: Array) -> None:
    up = field.up[:, copies]
    hopeless = np.ones(len(copies), bool)
    for attackers, victims in cast.threat_groups:
        hopeless &= ~(up[attackers].any(0) & up[victims].any(0))
    ended = hopeless | (field.round[copies] >= cast.fight.round + MOST_ROUNDS - 1)
    field.over[copies[ended]] = True
    copies, up = copies[~ended], up[:, ~ended]
    field.round[copies] += 1
    field.passed[:, copies] = False
    carried = np.minimum(field.initiative[:, copies], CLOCK["most_carried"].value)
    field.initiative[:, copies] = (carried + cast.armoury.forms["initiative"][field.form[:, copies]]) * up
    who, column = np.nonzero(field.wounds[:, copies] == DYING)
    at = who * field.count + copies[column]
    at = at[~field.stabilised.ravel()[at] & cast.present[who]]
    field.rounds_left.ravel()[at] -= 1
    field.wounds.ravel()[at[field.rounds_left.ravel()[at] <= 0]] = DEAD


def _foremost(field: Field) -> tuple[Array, Array]:
    """Who acts, and in which copies anyone does."""
    ready = field.initiative * (field.up & ~field.passed)
    top = ready.max(0)
    busy = (top >= LEAST_TO_ACT) & ~field.over
    return (ready == top) & busy, busy


def _batch(cast: Cast, count: int, dice: np.random.Generator, progress: Callable[[int], object]) -> Iterator[Endings]:
    field = Field(cast, count, dice)
    while field.count:
        field.over |= ~(field.up[cast.heroes].any(0) & field.up[~cast.heroes].any(0))
        over = np.flatnonzero(field.over)
        progress(count - field.count + len(over))
        # Dropping the finished copies costs a copy of every array, so they are let gather first.
        if len(over) * 4 >= field.count:
            yield Endings(field.up[:, over], field.wounds[:, over], field.maimed[:, over], field.round[over])
            field.keep(np.flatnonzero(~field.over))
            continue
        acting, busy = _foremost(field)
        if len(idle := np.flatnonzero(~busy & ~field.over)):
            _next_round(cast, field, idle)
            acting, _ = _foremost(field)
        moment.act(cast, field, acting, dice)


def simulate(cast: Cast, fights: int, seed: int, progress: Callable[[float], object]) -> Iterator[Endings]:
    """`progress` is told the share that is done, often, and may raise to stop it all."""
    dice, size = np.random.default_rng(seed), min(_MOST_COPIES, _MOST_BONDS // cast.size**2)

    def report(start: int, done: int) -> None:
        progress((start + done) / fights)

    for start in range(0, fights, size):
        yield from _batch(cast, min(size, fights - start), dice, partial(report, start))
