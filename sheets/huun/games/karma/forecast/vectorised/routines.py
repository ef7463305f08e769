"""The best turns, as `combat.routines.routine` picks them. Outlooks repeat, so each is weighed only once."""

from collections.abc import Sequence

import numpy as np

from huun.games.karma.combat import routines
from huun.games.karma.combat.routines import BLOWS, MOST_BLOWS, MOST_MOVES, MOST_POWER, MOST_USES
from huun.games.karma.forecast.vectorised.answers import Answers
from huun.games.karma.forecast.vectorised.stat_arrays import StatArrays, column
from huun.games.karma.forecast.vectorised.worths import Worths
from huun.games.karma.tables import RANGE_PENALTY
from huun.games.shared.forecast.lookup import Array, Lookup, packed, unpacked

USE_BITS = 3
_BITS = {"who": 8, "whom": 8, "gap": 11, "hurt": 2, "flank": 3, "guard": 7, "uses": USE_BITS * routines.MOST_LIMITED}
_BITS |= dict.fromkeys(("behind", "sheathed", "aimed"), 1)
_ACTIONS = np.arange(1, MOST_BLOWS + 1)
# The ways to spend a turn on a strike: blows now, getting ready, and aiming.
_NOW, _WAITING, _AIMING = range(3)


def _first_best(places: tuple[Array, ...], worths: Array, shape: tuple[int, ...]) -> Array:
    """Along the first axis, the index of the greatest worth, or −1 if there is none."""
    table, index = np.full(shape, -1.0), np.full(shape, -1)
    table[places], index[places] = worths, np.arange(len(worths))
    found: Array = index.reshape(shape[0], -1)[np.arange(shape[0]), table.reshape(shape[0], -1).argmax(1)]
    return found


class Routines(Lookup):
    def __init__(self, stats: StatArrays, worths: Worths, answers: Answers, stances: Sequence[str]) -> None:
        super().__init__(self._weigh)
        self._stats, self._worths, self._answers, own = stats, worths, answers, stats.profiles
        listed = [[stats.strikes.index[strike] for strike in routines.in_use(one)] for one in own]
        widest = max(map(len, listed))
        self._strikes = column(listed, lambda row: row + [-1] * (widest - len(row)), np.intp)
        self._actions = column(stances, lambda stance: [n in BLOWS[stance] for n in _ACTIONS.tolist()], bool)
        self._power = column(own, lambda p: min(MOST_POWER, p.most_power))
        self._sly = column(own, lambda p: p.backstab is not None, bool)
        # A weapon is drawn and reloaded, and then come the moves and the blows.
        longest = 1 + int(stats.strikes.reload.max()) + MOST_MOVES + MOST_BLOWS
        self._penalty = column(own, lambda p: [p.penalty(n) for n in range(longest + 1)])

    def made(self, **outlook: Array) -> Array:
        return self.rows(packed(_BITS, outlook))

    def _best_blows(
        self, at: dict[str, Array], strike: Array, gap: Array, aimed: Array, before: Array, uses: Array
    ) -> tuple[Array, dict[str, Array]]:
        """The worth and the blows of each onslaught: one strike after so many other actions, in the outlook `at`."""
        stats, strikes, who, whom, guard = self._stats, self._stats.strikes, at["who"], at["whom"], at["guard"]
        melee, volley, further = strikes.melee[strike], strikes.volley[strike], strikes.increments(strike, gap)
        hit = at["flank"] * melee + RANGE_PENALTY * further - at["hurt"]
        damage = np.where(further, strikes.far_damage[strike], strikes.damage[strike])
        sly, strongest = melee & (at["behind"] > 0) & self._sly[who] & ~stats.alert[whom], self._power[who] * melee
        rows = self._answers.to(strike, whom, guard)

        # The choices, by actions, power and backstab. `i` is the onslaught of each.
        allowed = (
            np.where((uses > volley)[:, None], self._actions[who], _ACTIONS == 1)[:, :, None, None]
            & (np.arange(strongest.max() + 1)[:, None] <= strongest[:, None, None, None])
            & (np.arange(sly.max() + 1) <= sly[:, None, None, None])
        )
        i, more, power, backstab = places = np.nonzero(allowed)
        blows, penalty = np.minimum(uses[i], (more + 1) * volley[i]), self._penalty[who[i], before[i] + more + 1]
        paired = np.where(melee, stats.paired[who], -1)[i]

        # Their blows. `j` is the choice of each, `k` its onslaught and `n` its place in the turn.
        counts = blows + (paired >= 0)
        j = np.arange(len(i)).repeat(counts)
        k, n = i[j], np.arange(len(j)) - (counts.cumsum() - counts)[j]
        main, first = n < blows[j], n == 0
        each = np.where(main, strike[k], paired[j])
        aim = np.where(aimed[k] & first, strikes.aimed[each], strikes.unaimed[each])
        taken, _ = self._worths.of(
            each,
            whom[k],
            guard[k],
            self._answers["expected"][rows[k], n],
            hit[k] + aim + (penalty - power)[j],
            np.where(main, damage[k], strikes.damage[each]) + power[j],
            first & (backstab[j] > 0),
        )
        worths = np.bincount(j, taken)
        best = _first_best(places, worths, allowed.shape)
        chosen = {"blows": blows, "penalty": penalty, "power": power, "backstab": backstab}
        return worths[best], {name: values[best] for name, values in chosen.items()}

    def _weigh(self, keys: Array) -> dict[str, Array]:
        stats, strikes = self._stats, self._stats.strikes
        outlooks = {name: part[:, 0] for name, part in unpacked(_BITS, keys).items()}
        # Every strike, in every outlook.
        key, place = np.nonzero(self._strikes[outlooks["who"]] >= 0)
        who, gap, aimed = outlooks["who"][key], outlooks["gap"][key], outlooks["aimed"][key] > 0
        strike, speed = self._strikes[who, place], stats.speed[who]
        melee, slot = strikes.melee[strike], strikes.slot[strike]
        uses = np.where(slot < 0, MOST_USES, outlooks["uses"][key] >> USE_BITS * slot.clip(0) & (1 << USE_BITS) - 1)
        draws = strikes.held[strike] & (outlooks["sheathed"][key] > 0)
        reloads = (strikes.reload[strike] > 0) & (uses == 0)
        far = np.maximum(0, gap - strikes.range[strike] * ~melee)
        moves, readying = -(-far // np.maximum(1, speed)) * (speed > 0), draws + reloads * strikes.reload[strike]
        closing, possible = moves * melee, ((uses > 0) | reloads) & ~(melee & (far > 0) & (speed == 0))
        ways = closing <= MOST_MOVES, readying + moves > 0, strikes.missile[strike] & (readying == 0) & ~aimed

        # Every way to use those strikes. `i` is the strike of each.
        i, way = np.nonzero(np.stack(ways, 1) & possible[:, None])
        # Where nothing is worthwhile, nothing is done.
        found = {"strike": stats.riposte[outlooks["who"]]}
        found |= {name: np.zeros(len(keys), np.int32) for name in ("blows", "penalty", "power", "backstab", "feet")}
        found |= {name: np.zeros(len(keys), bool) for name in ("draws", "reloads", "aims")}
        if not len(i):
            return found
        now, waiting, aiming = way == _NOW, way == _WAITING, way == _AIMING
        worths, turns = self._best_blows(
            {name: part[key[i]] for name, part in outlooks.items()},
            strike=strike[i],
            gap=(gap * (~melee & (far > 0)))[i] * ~waiting,
            aimed=aimed[i] | aiming,
            before=(readying + closing)[i] * now,
            uses=np.maximum(1, uses[i]),
        )
        worths /= 1 + np.where(waiting, np.maximum(1, -(-moves[i] // MOST_MOVES)), aiming)
        turns |= {
            "strike": strike[i],
            "blows": turns["blows"] * now,
            "feet": np.minimum(far, MOST_MOVES * speed)[i] * (waiting | (closing[i] > 0)),
            "draws": draws[i],
            "reloads": reloads[i],
            "aims": aiming,
        }
        best = _first_best((key[i], place[i], way), worths, (len(keys), self._strikes.shape[1], len(ways)))
        worthwhile = np.flatnonzero((best >= 0) & (worths[best] > 0))
        for name, values in found.items():
            values[worthwhile] = turns[name][best[worthwhile]]
        return found
