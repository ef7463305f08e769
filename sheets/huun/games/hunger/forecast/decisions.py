"""Each fighter's best option, as `autoplay` would pick it. Situations repeat, so each is weighed only once."""

import numpy as np

from huun.games.hunger.combat.ground import MELEE
from huun.games.hunger.forecast.armoury import Armoury
from huun.games.hunger.forecast.dice_tables import CRITICALS, PLAIN_HITS, REACH, clipped
from huun.games.hunger.forecast.lookup import Array, Lookup
from huun.games.hunger.tables import ITEMS, MODIFIERS

# The bits that each part of a situation takes in its key. The stances' sum is stored with an offset.
_BITS = {"form": 22, "kit": 16, "gap": 10, "stance": 4, "steps": 2}
_BITS |= dict.fromkeys(("edge", "aimed", "readied", "knife", "knifed"), 1)
_STANCE_OFFSET = 8


class Decisions(Lookup):
    """Its columns: `option`, an index into the flattened columns of the pairs, and `target`, the attack's number."""

    def __init__(self, armoury: Armoury) -> None:
        super().__init__(self._weigh)
        self._armoury = armoury

    def made(self, stance: Array, **parts: Array) -> Array:
        parts["stance"], key = stance + _STANCE_OFFSET, np.zeros(len(stance), np.int64)
        for name, bits in _BITS.items():
            key <<= bits
            key |= parts[name]
        return self.rows(key)

    def _weigh(self, keys: Array) -> dict[str, Array]:
        armoury, at = self._armoury, {}
        for name, bits in reversed(_BITS.items()):
            keys, at[name] = keys >> bits, (keys & (1 << bits) - 1)[:, None]
        forms, pairs, form = armoury.forms, armoury.pairs, at["form"]
        pair = armoury.pair_of(forms["kit"][form[:, 0]], at["kit"][:, 0])
        band, width = pairs["range"][pair], pairs["range"].shape[1]
        knife = at["knife"] * pairs["knife"][pair] - at["knifed"] * ITEMS["knife"].close_in
        reach = REACH[0, pairs["reach"][pair], armoury.kits["length"][at["kit"]], at["steps"]]
        target = forms["attacks"][form, pairs["move"][pair]] + pairs["modifier"][pair]
        target = target + at["edge"] * MODIFIERS["superiority"].value
        target += np.where(
            band,
            armoury.range_terms[band, at["gap"]] + at["aimed"] * MODIFIERS["aiming"].value,
            knife + reach + at["stance"] - _STANCE_OFFSET,
        )
        chance = clipped(target)
        expected = PLAIN_HITS[chance] * pairs["plain_worth"][pair] + CRITICALS[chance] * pairs["critical_worth"][pair]
        dashes = -((MELEE - at["gap"]) // np.maximum(1, forms["dash"][form]))
        merit = expected / (1 + np.where(band, pairs["needs_readying"][pair] & ~at["readied"], dashes))
        best = np.where(np.arange(width) < pairs["count"][pair, None], merit, -1).argmax(1)
        return {"option": pair * width + best, "target": target[np.arange(len(best)), best]}
