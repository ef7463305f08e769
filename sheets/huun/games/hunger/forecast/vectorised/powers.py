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
            power, reached = known.power, np.zeros_like(field.up)
            if power.on in ("self", "foe"):
                reached[one if power.on == "self" else self._whom[i], copy[i]] = True
            else:
                side = (cast.heroes == cast.heroes[one]) == (power.on == "allies")
                reached[:, copy[i]] = self._up[:, copy[i]] & side[:, None]
            field.wounds += reached * np.int16(power.wounds)
            if known.effect in cast.stats.effects:
                n = cast.stats.effects.index(known.effect)
                np.maximum(field.until[n], reached * (field.round + power.rounds - 1), out=field.until[n])
                field.used[reached] |= 1 << FIRST_EFFECT + n
            touched |= reached
        field.settle(cast, np.flatnonzero(touched))
        if cast.fight.house_rules.wound_initiative == "at_once":
            field.initiative -= field.wounds - before


def expire(cast: Cast, field: Field, turning: Array) -> None:
    """In the copies where a round has just begun."""
    for n, until in enumerate(field.until):
        if (ended := (until > 0) & (until < field.round) & turning).any():
            until[ended] = 0
            field.used[ended] &= ~(1 << FIRST_EFFECT + n)
            field.settle(cast, np.flatnonzero(ended & (field.up | field.coming)))
