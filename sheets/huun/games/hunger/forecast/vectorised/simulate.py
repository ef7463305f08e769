"""The clock for many copies of a fight at once, from their start to their ends."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from msgspec import Struct

from huun.games.hunger.combat import clock
from huun.games.hunger.forecast.tactics import IDLE_ROUNDS, MOST_ROUNDS
from huun.games.hunger.forecast.vectorised import moment, powers
from huun.games.hunger.forecast.vectorised.field import Cast, Field
from huun.games.hunger.model.encounter import INITIATIVE_LIMIT
from huun.games.hunger.tables import CLOCK, DEAD, DYING
from huun.games.shared.forecast.lookup import Array
from huun.games.shared.questions import Progress

# Memory stays flat however many fights are asked for: this many at a time, or fewer if the cast is large.
_MOST_COPIES, _MOST_BONDS = 10_000, 50_000_000


class Endings(Struct, frozen=True):
    """A column for each fight, and in all but the last two a row for each fighter."""

    # Standing, or yet to arrive.
    up: Array
    wounds: Array
    # Those lost, as bits.
    limbs: Array
    stabilised: Array
    fled: Array
    # By slot first.
    supplies: Array
    round: Array
    number: Array


def _arrive(cast: Cast, field: Field, turning: Array) -> None:
    if (
        not cast.arrives.any()
        or not (arriving := field.coming & turning & (cast.arrives[:, None] == field.round)).any()
    ):
        return
    for side in (cast.heroes, ~cast.heroes):
        who, copy = np.nonzero(arriving & side[:, None])
        field.advanced[who, copy] = -field.front(~side, copy)
    field.up |= arriving
    field.coming &= ~arriving


def _next_round(cast: Cast, field: Field, idle: Array, dice: np.random.Generator) -> None:
    """In the copies where nobody can act. Masks over all the copies are faster here than picking those out."""
    threatened = field.coming.any(0)
    field.lively_round[idle & threatened] = field.round[idle & threatened] + 1
    for attackers, victims in cast.threat_groups:
        threatened |= field.up[attackers].any(0) & field.up[victims].any(0)
    spent = (field.round - field.lively_round >= IDLE_ROUNDS) | (field.round >= cast.fight.round + MOST_ROUNDS - 1)
    field.over |= idle & (spent | ~threatened)
    turning = idle & ~field.over
    field.round += turning
    field.passed &= ~turning
    powers.expire(cast, field, turning)
    _arrive(cast, field, turning)
    if cast.any_stances:
        field.stance *= ~turning
        moment.declare_stances(cast, field, turning, dice)
    fresh = np.minimum(field.initiative, CLOCK["most_carried"].value) + field.pace
    fresh = np.minimum(np.maximum(fresh, -INITIATIVE_LIMIT), INITIATIVE_LIMIT)
    field.initiative += (fresh - field.initiative) * (field.up & turning)
    bleeding = (field.wounds == DYING) & turning & ~field.stabilised & cast.present[:, None]
    field.rounds_left -= bleeding
    field.wounds += (bleeding & (field.rounds_left <= 0)) * np.int16(DEAD - DYING)


def _finish_the_tie(cast: Cast, field: Field, dice: np.random.Generator) -> None:
    if cast.fight.moment:
        acting, tied = np.zeros((2, *field.up.shape), bool)
        waiting = list(clock.acting(cast.fight))
        acting[waiting] = tied[[*waiting, *cast.fight.moment.acted]] = True
        moment.act(cast, field, Field(cast, field.count, dice, before_the_tie=True), acting, tied, dice)


def _foremost(field: Field) -> tuple[Array, Array]:
    """Who acts, and in which copies anyone does."""
    ready = field.initiative * (field.up & ~field.passed)
    top = ready.max(0)
    busy = (top >= clock.LEAST_TO_ACT) & ~field.over
    return (ready == top) & busy, busy


def play_out(cast: Cast, field: Field, dice: np.random.Generator, progress: Progress) -> Iterator[Endings]:
    count = field.count
    _finish_the_tie(cast, field, dice)
    if not cast.fight.moment:
        moment.declare_stances(cast, field, ~field.over, dice)
    while field.count:
        fit = field.up | field.coming
        field.over |= ~(fit[cast.heroes].any(0) & fit[~cast.heroes].any(0))
        over = np.flatnonzero(field.over)
        progress((count - field.count + len(over)) / count)
        # Dropping the finished copies costs a copy of every array, so they are let gather first.
        if len(over) * 4 >= field.count:
            kept = (
                fit,
                field.wounds,
                field.limbs,
                field.stabilised,
                field.fled,
                field.supplies,
                field.round,
                field.number,
            )
            yield Endings(*(array.take(over, -1) for array in kept))
            field.keep(np.flatnonzero(~field.over))
            continue
        acting, busy = _foremost(field)
        if (idle := ~busy & ~field.over).any():
            _next_round(cast, field, idle, dice)
            acting, _ = _foremost(field)
        moment.act(cast, field, field, acting, acting, dice)


def batches(cast: Cast, fights: int, progress: Progress) -> Iterator[tuple[range, Progress]]:
    size = min(_MOST_COPIES, _MOST_BONDS // cast.size**2)

    def report(batch: range, share: float) -> None:
        progress((batch.start + share * len(batch)) / fights)

    for start in range(0, fights, size):
        yield (batch := range(start, min(fights, start + size))), partial(report, batch)


def simulate(cast: Cast, fights: int, seed: int | tuple[int, int], progress: Progress) -> Iterator[Endings]:
    dice = np.random.default_rng(seed)
    for batch, report in batches(cast, fights, progress):
        yield from play_out(cast, Field(cast, len(batch), dice), dice, report)
