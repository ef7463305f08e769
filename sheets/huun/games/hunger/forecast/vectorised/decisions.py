"""The best option and the best guard, as the tracker picks them. Situations repeat, so each is weighed only once."""

import numpy as np

from huun.games.hunger.combat.distance import MELEE
from huun.games.hunger.forecast.vectorised.dice_tables import (
    CRITICALS,
    GUARDED_CRITICALS,
    GUARDED_HITS,
    PLAIN_HITS,
    REACH,
    clipped,
)
from huun.games.hunger.forecast.vectorised.stat_arrays import StatArrays
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.odds import D20
from huun.games.hunger.tables import ITEMS, MODIFIERS
from huun.games.hunger.tactics.choices import aiming_pays
from huun.games.shared.forecast.lookup import Array, Lookup, packed, unpacked

# The bits that each part of a situation takes in its key. The stances' sum is stored with an offset.
_BITS = {"form": 21, "kit": 20, "gap": 10, "stance": 4, "steps": 2}
_BITS |= dict.fromkeys(("edge", "aimed", "readied", "knife", "knifed", "patient"), 1)
_STANCE_OFFSET = 8
_REACTION_BITS = {"form": 22, "target": 6, "reach": 4, "steps": 2, "melee": 1, "cornered": 1, "edge": 1}
_HIGHEST_TARGET = (1 << _REACTION_BITS["target"]) - 1
_NEVER = len(D20) ** 2 + 1


class Decisions(Lookup):
    """`option` is an index into the flattened columns of the pairs, and `target` is the attack's number."""

    def __init__(self, stats: StatArrays) -> None:
        super().__init__(self._weigh)
        self._stats = stats

    def made(self, stance: Array, **parts: Array) -> Array:
        return self.rows(packed(_BITS, parts | {"stance": stance + _STANCE_OFFSET}))

    def _weigh(self, keys: Array) -> dict[str, Array]:
        stats, at = self._stats, unpacked(_BITS, keys)
        forms, pairs, form = stats.forms, stats.pairs, at["form"]
        pair = stats.pair_of(forms["kit"][form[:, 0]], at["kit"][:, 0])
        band, width = pairs["range"][pair], pairs["range"].shape[1]
        knife = at["knife"] * pairs["knife"][pair] - at["knifed"] * ITEMS["knife"].close_in
        reach = REACH[0, pairs["reach"][pair], stats.kits["length"][at["kit"]], at["steps"]]
        target = forms["attacks"][form, pairs["move"][pair]] + pairs["modifier"][pair]
        target = target + at["edge"] * MODIFIERS["superiority"].value
        target += np.where(
            band,
            stats.range_terms[band, at["gap"]] + at["aimed"] * MODIFIERS["aiming"].value,
            knife + reach + at["stance"] - _STANCE_OFFSET,
        )
        plain, critical, slow = (pairs[column][pair] for column in ("plain_worth", "critical_worth", "needs_readying"))
        expected, aimed = (
            PLAIN_HITS[chance] * plain + CRITICALS[chance] * critical
            for chance in map(clipped, (target, target + (band > 0) * (1 - at["aimed"]) * MODIFIERS["aiming"].value))
        )
        dashes = -((MELEE - at["gap"]) // np.maximum(1, forms["dash"][form]))
        actions = 1 + np.where(band, slow & ~at["readied"], dashes)
        merit = np.maximum(expected / actions, aimed / (actions + 1))
        offered = (np.arange(width) < pairs["count"][pair, None]) & (pairs["late"][pair] & at["patient"] == 0)
        best = np.where(offered, merit, -1).argmax(1)
        chosen = np.arange(len(best)), best
        dashing = (band[chosen] == 0) & (at["gap"][:, 0] > MELEE)
        readying = (slow[chosen] > 0) & (at["readied"][:, 0] == 0)
        return {
            "option": pair * width + best,
            "target": np.clip(target[chosen], 0, _HIGHEST_TARGET),
            "readying": readying,
            "aiming": aiming_pays(expected, aimed, slow)[chosen] & ~readying,
            "dashing": dashing,
            "lively": dashing | (merit[chosen] > 0),
        }


class Reactions(Lookup):
    """The guard that leaves an attack the least chance, as `reactions.best_guard` would pick it."""

    def __init__(self, stats: StatArrays, rules: HouseRules) -> None:
        super().__init__(self._weigh)
        self._stats, self._rules = stats, rules

    def made(self, **parts: Array) -> Array:
        return self.rows(packed(_REACTION_BITS, parts))

    def _weigh(self, keys: Array) -> dict[str, Array]:
        forms, kits, at = self._stats.forms, self._stats.kits, unpacked(_REACTION_BITS, keys)
        form = at["form"][:, 0]
        kit = forms["kit"][form]
        dodge = kits["dodge"][kit] > 0
        suited = np.where(at["melee"], kits["in_melee"][kit], kits["at_range"][kit]) > 0
        suited &= ~dodge | (at["cornered"] == 0)
        reach = REACH[1, kits["reach"][kit], at["reach"], at["steps"]]
        edge = at["edge"] * MODIFIERS["superiority"].value
        rating = clipped(forms["guards"][form, : dodge.shape[1]] + reach * at["melee"] + edge)
        target = clipped(at["target"] + dodge * MODIFIERS["dodge"].value)
        opposed = (~dodge | (self._rules.dodge == "opposed")).astype(np.intp)
        chosen = np.arange(len(keys)), np.where(suited, GUARDED_HITS[opposed, target, rating], _NEVER).argmin(1)
        return {
            "possible": suited[chosen],
            "hits": GUARDED_HITS[opposed, target, rating][chosen],
            "criticals": GUARDED_CRITICALS[opposed, target, rating][chosen],
            "dodge": dodge[chosen],
            "opposed": opposed[chosen],
            "target": target[chosen],
            "rating": rating[chosen],
            "supply": kits["supply"][kit][chosen],
        }
