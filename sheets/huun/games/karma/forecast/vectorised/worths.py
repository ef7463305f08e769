"""The health that blows should take. Each contest and each harm is asked of the rules core once."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

import numpy as np

from huun.games.karma.combat.blow import harm_of
from huun.games.karma.combat.routines import contest_against
from huun.games.karma.forecast.vectorised.stat_arrays import ANSWERS, NO_ANSWER, StatArrays
from huun.games.karma.rules.odds import mean_loss, shares
from huun.games.shared.forecast.lookup import Array, Lookup, packed, unpacked

H = TypeVar("H", bound=Hashable)
# A kind of contest or harm, and two numbers, which are stored with an offset.
_BITS, _OFFSET = {"kind": 14, "first": 24, "second": 24}, 1 << 23


class _Asked(Lookup):
    """What `ask` says of some things with two numbers each. Many of the things are equal."""

    def __init__(self, things: Sequence[H], ask: Callable[[H, int, int], Any]) -> None:
        places = {thing: n for n, thing in enumerate(dict.fromkeys(things))}
        kinds, self._kind = list(places), np.array([places[thing] for thing in things])

        def build(keys: Array) -> dict[str, Array]:
            at = unpacked(_BITS, keys)
            asked = np.hstack([at[name] for name in _BITS]).tolist()
            return {"found": np.array([ask(kinds[n], a - _OFFSET, b - _OFFSET) for n, a, b in asked])}

        super().__init__(build)

    def of(self, thing: Array, first: Array, second: Array) -> Array:
        rows = self.rows(
            packed(_BITS, {"kind": self._kind[thing], "first": first + _OFFSET, "second": second + _OFFSET})
        )
        return self["found"].take(rows, 0)


class Worths:
    def __init__(self, stats: StatArrays) -> None:
        self._stats = stats
        self._shares = _Asked(
            [
                contest_against(one, key, backstab=sly)
                for one in stats.profiles
                for key in ANSWERS
                for sly in (False, True)
            ],
            lambda contest, die, bonus: shares(contest._replace(die=die, bonus=bonus)),
        )
        self.losses = _Asked(
            [harm_of(own, strike, 0) for own, strike in stats.strikes.owned],
            lambda harm, bonus, absorbed: mean_loss(harm._replace(bonus=bonus, absorbed=absorbed)),
        )

    def of(
        self, strike: Array, whom: Array, guard: Array, defence: Array, hit: Array | int, damage: Array, backstab: Array
    ) -> tuple[Array, Array]:
        """With `hit` added to the strike's bonus. The second is the chance of a counter."""
        strikes = self._stats.strikes
        resisted = strikes.resisted[strike]
        answer = np.where(resisted == NO_ANSWER, defence, resisted)
        die = np.where(backstab, strikes.backstab_die[strike], strikes.die[strike])
        bonus = strikes.bonus[strike] + strikes.backstab_bonus[strike] * backstab + hit
        hits, pierces, countered = self._shares.of((whom * len(ANSWERS) + answer) * 2 + backstab, die, bonus).T
        taken = hits * self.losses.of(strike, damage, self._stats.covered(whom, guard, answer)[0])
        if len(i := np.flatnonzero(pierces)):
            taken[i] += pierces[i] * self.losses.of(strike[i], damage[i], np.zeros_like(i))
        return taken, countered
