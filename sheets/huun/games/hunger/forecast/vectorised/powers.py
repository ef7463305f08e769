"""Gifts and rituals in every copy of a fight, and the end of their effects. It mirrors `combat.powers`."""

import numpy as np

from huun.games.hunger.combat.powers import MOST_POWERS, POWER_RANGE
from huun.games.hunger.forecast.vectorised.dice_tables import MISS, OUTCOME, clipped
from huun.games.hunger.forecast.vectorised.field import EDGE, Cast, Field
from huun.games.hunger.forecast.vectorised.stat_arrays import FIRST_EFFECT
from huun.games.hunger.rules.odds import D20
from huun.games.hunger.tables import MODIFIERS
from huun.games.shared.forecast.lookup import Array, distinct


def due(cast: Cast, seen: Field, who: Array, copy: Array) -> Array:
    """Whether each one's action is a power."""
    wanted: Array = seen.spent[who, copy] != cast.all_powers[who]
    for side in (cast.heroes, ~cast.heroes):
        if len(i := np.flatnonzero(wanted & side[who])):
            front = seen.front(~side, copy[i]).astype(np.int32)
            wanted[i] = cast.fight.distance - front - seen.advanced[who[i], copy[i]] <= POWER_RANGE
    return wanted


class Castings:
    """Made on the state before the moment, and resolved after its blows."""

    def __init__(self, cast: Cast, seen: Field, who: Array, whom: Array, copy: Array) -> None:
        self._cast, self._who, self._whom, self._copy, self._up = cast, who, whom, copy, seen.up.copy()
        spent = seen.spent[who, copy].astype(np.intp)
        self._power = np.log2(~spent & spent + 1).astype(np.intp)
        self._target = cast.stats.forms["powers"][seen.form[who, copy], self._power]
        at_one = np.zeros((cast.size, MOST_POWERS), bool)
        for one in distinct(who):
            at_one[one, : len(cast.powers[one])] = [known.power.on == "foe" for known in cast.powers[one]]
        i = np.flatnonzero(at_one[who, self._power])
        self._bonds = who[i], whom[i], copy[i]
        self._target[i] += (seen.bonds[self._bonds] & EDGE > 0) * MODIFIERS["superiority"].value

    def resolve(self, field: Field, dice: np.random.Generator) -> None:
        cast, who, copy = self._cast, self._who, self._copy
        field.spent[who, copy] |= (1 << self._power).astype(np.int8)
        field.bonds[self._bonds] &= ~np.uint8(EDGE)
        worked = OUTCOME[clipped(self._target), dice.integers(len(D20), size=len(who))] > MISS
        before, touched = field.wounds.copy(), np.zeros_like(field.up)
        for key in distinct((who * MOST_POWERS + self._power)[worked]).tolist():
            one, index = divmod(key, MOST_POWERS)
            i, known = np.flatnonzero(worked & (who == one) & (self._power == index)), cast.powers[one][index]
            power = known.power
            reached: Array | bool = True
            place: tuple[Array | int, Array] | Array = (one if power.on == "self" else self._whom[i], copy[i])
            last = field.round + (power.rounds - 1)
            if power.on in ("self", "foe"):
                last = last[copy[i]]
            else:
                place, casting = (
                    (cast.heroes == cast.heroes[one]) == (power.on == "allies"),
                    np.zeros(field.count, bool),
                )
                casting[copy[i]] = True
                reached = self._up[place] & casting
            if power.wounds:
                field.wounds[place] += reached * np.int16(power.wounds)
            if known.effect in cast.stats.effects:
                n = cast.stats.effects.index(known.effect)
                field.until[n][place] = np.maximum(field.until[n][place], reached * last)
                field.used[place] |= reached * np.int64(1 << FIRST_EFFECT + n)
            touched[place] |= reached
        field.settle(cast, np.flatnonzero(touched))
        if cast.fight.house_rules.wound_initiative == "at_once":
            field.initiative -= field.wounds - before


def expire(cast: Cast, field: Field, turning: Array) -> None:
    """In the copies where a round has just begun."""
    if not len(field.until):
        return
    last, changed = np.where(turning, field.round - 1, -1), np.zeros_like(field.up)
    for n, until in enumerate(field.until):
        if len(ended := np.flatnonzero(until == last)):
            until.ravel()[ended], changed.ravel()[ended] = 0, True
            field.used.ravel()[ended] &= ~(1 << FIRST_EFFECT + n)
    if len(at := np.flatnonzero(changed & (field.up | field.coming))):
        field.settle(cast, at)
