"""The defences that targets meet strikes with, as `combat.routines.ranked_defences` ranks them."""

from collections.abc import Sequence

import numpy as np

from huun.games.karma.combat.routines import MOST_USES
from huun.games.karma.forecast.vectorised.stat_arrays import (
    ARMOUR_BIT,
    NO_ANSWER,
    SHEATHED_BIT,
    SHIELD_BIT,
    StatArrays,
)
from huun.games.karma.forecast.vectorised.worths import Worths
from huun.games.karma.tables import DEFENCES
from huun.games.shared.forecast.lookup import Array, Lookup, packed, unpacked

_BITS = {"strike": 24, "whom": 8, "guard": 7}
_KINDS = np.arange(len(DEFENCES))


class Answers(Lookup):
    """`answer` is the target's own choice. `expected` has what a wise one would meet each blow of a turn with."""

    def __init__(self, stats: StatArrays, worths: Worths, reacts: Sequence[str]) -> None:
        super().__init__(self._weigh)
        self._stats, self._worths, self._reacts = stats, worths, np.array(reacts)

    def to(self, strike: Array, whom: Array, guard: Array) -> Array:
        return self.rows(packed(_BITS, {"strike": strike, "whom": whom, "guard": guard}))

    def _usable(self, strike: Array, whom: Array, guard: Array) -> Array:
        """A column for each defence."""
        strikes = self._stats.strikes
        at_hand = strikes.melee[strike] & (guard & SHEATHED_BIT == 0)
        armed = at_hand & self._stats.armed[whom]
        fitting = {"dodge": guard >= 0, "block": armed | (guard & SHIELD_BIT > 0), "parry": armed, "counter": at_hand}
        left = (guard[:, None] >> _KINDS & 1 > 0) & (strikes.resisted[strike, None] == NO_ANSWER)
        found: Array = left & np.stack([fitting[kind] for kind in DEFENCES], 1)
        return found

    def _losses(self, strike: Array, whom: Array, guard: Array, defence: Array) -> Array:
        """What the target should lose, less what a counter should take from the attacker."""
        stats, damage = self._stats, self._stats.strikes.damage
        taken, countered = self._worths.of(strike, whom, guard, defence, 0, damage[strike], np.zeros(len(whom), bool))
        if len(i := np.flatnonzero(countered)):
            riposte, attacker = stats.riposte[whom[i]], stats.strikes.owner[strike[i]]
            absorbed = stats.covered(attacker, ARMOUR_BIT | SHIELD_BIT, np.array(NO_ANSWER))[0]
            taken[i] -= countered[i] * self._worths.losses.of(riposte, damage[riposte], absorbed)
        return taken

    def _weigh(self, keys: Array) -> dict[str, Array]:
        at = unpacked(_BITS, keys)
        strike, whom, guard = (at[name][:, 0] for name in _BITS)
        usable = self._usable(strike, whom, guard)
        # The last column is for no defence at all.
        losses = np.full((len(keys), len(_KINDS) + 1), np.inf)
        i, kind = np.nonzero(np.column_stack((usable, np.ones(len(keys), bool))))
        losses[i, kind] = self._losses(strike[i], whom[i], guard[i], np.append(_KINDS, NO_ANSWER)[kind])
        ranked = losses[:, :-1].argsort(1, kind="stable")
        helps = np.take_along_axis(losses, ranked, 1) < losses[:, -1:]
        react = self._reacts[whom]
        defends = np.where(react == "always", usable.any(1), helps[:, 0] & (react != "never"))
        # Each that helps is used as often as a round allows, and then the next.
        until = (self._stats.per_round[whom[:, None], ranked] * helps).cumsum(1)
        used_up = (until[:, None] <= np.arange(MOST_USES + 1)[:, None]).sum(2)
        in_turn = np.column_stack((ranked, np.full(len(keys), NO_ANSWER))).astype(np.int8)
        return {
            "answer": np.where(defends, ranked[:, 0], self._stats.strikes.resisted[strike]),
            "expected": np.take_along_axis(in_turn, used_up, 1),
        }
