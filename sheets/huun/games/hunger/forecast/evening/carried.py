"""One hero through many runs of an evening: what each run has done to them, and what the rests make of it."""

from collections.abc import Callable, Hashable
from typing import TypeVar

import numpy as np

from huun.core.caches import Same, document_cache
from huun.games.hunger.campaign.steps.group_check import group_check
from huun.games.hunger.campaign.steps.time import rested
from huun.games.hunger.edits import healing
from huun.games.hunger.encounter.aftermath import Review
from huun.games.hunger.forecast.vectorised.field import Cast, Field
from huun.games.hunger.forecast.vectorised.outcome import FATE
from huun.games.hunger.forecast.vectorised.simulate import Endings
from huun.games.hunger.forecast.vectorised.stat_arrays import FIRST_LIMB, LIMB_IDS
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.hero import Care, Hero
from huun.games.hunger.tables import DEAD, DYING
from huun.games.shared.forecast.lookup import Array

T = TypeVar("T")


@document_cache(4096)
def _remembered(change: Callable[..., T], sheet: Same[Hero], *details: Hashable) -> T:
    return change(sheet.value, *details)


def _once(change: Callable[..., T], sheet: Hero, *details: Hashable) -> T:
    """The same object as last time, so that the next forecast finds an unedited hero's numbers worked out."""
    return _remembered(change, Same(sheet), *details)


def _in_health(sheet: Hero, wounds: int, care: Care) -> Hero:
    return sheet.changed(wounds=wounds, care=care)


def _rested_unhurt(sheet: Hero, days: int) -> Hero:
    return rested(sheet.changed(wounds=0), days)


def _healers_target(sheet: Hero, wounds: int, limbs: int) -> float:
    hero = sheet.changed(wounds=wounds, lost_limbs=[limb for n, limb in enumerate(LIMB_IDS) if limbs >> n & 1])
    attempt = group_check(Campaign(party=(hero,), house_rules=hero.house_rules), [hero.id], "healing").best
    return attempt.target.value if attempt else -np.inf


class HeroInRuns:
    """The sheet holds what all the runs share, and each array has an entry for each run."""

    def __init__(self, sheet: Hero, runs: int) -> None:
        self._sheet = sheet
        # Wounds and their care. There are few, so the sheet's own rules are asked what becomes of each.
        self._healths: list[tuple[int, Care]] = [(sheet.wounds, sheet.care)]
        self._health = np.zeros(runs, np.int16)
        # As bits.
        self.limbs = np.full(runs, sum(1 << n for n, limb in enumerate(LIMB_IDS) if limb in sheet.lost_limbs), np.int8)
        # By supply, how much more of it is used up than the sheet says.
        self._spent: dict[tuple[str, int], Array] = {}
        self.left, self.taken = np.zeros((2, runs), bool)

    @property
    def wounds(self) -> Array:
        return np.array([wounds for wounds, _ in self._healths], np.int16)[self._health]

    @property
    def fate(self) -> Array:
        """An index of FATES."""
        found: Array = FATE[self.wounds + self.left]
        return found

    def _with(self, health: int) -> Hero:
        return _once(_in_health, self._sheet, *self._healths[health])

    def _become(self, runs: Array, change: Callable[..., Hero], *details: Hashable) -> None:
        before = self._health[runs]
        for health in np.unique(before).tolist():
            after = _once(change, self._with(health), *details)
            if (after.wounds, after.care) not in self._healths:
                self._healths.append((after.wounds, after.care))
            self._health[runs[before == health]] = self._healths.index((after.wounds, after.care))

    def at_best(self, runs: Array) -> Hero:
        """With the fewest wounds that any of those runs has left them."""
        return self._with(int(self._health[runs[self.wounds[runs].argmin()]]))

    def as_healer(self, runs: Array) -> Array:
        """The number to roll in each of those runs, or minus infinity where they can make no attempt."""
        states, places = np.unique(self.wounds[runs] << len(LIMB_IDS) | self.limbs[runs], return_inverse=True)
        targets = [_once(_healers_target, self._sheet, *divmod(state, 1 << len(LIMB_IDS))) for state in states.tolist()]
        return np.array(targets)[places]

    def rest(self, runs: Array, days: int, results: Array) -> None:
        """With first aid, even if it lasts no day. `results` are the healer's in each of those runs."""
        for result in np.unique(results).tolist():
            self._become(runs[results == result], rested, days, result)
        self._sheet = _once(_rested_unhurt, self._sheet, days)

    def end_scene(self) -> None:
        self._sheet = _once(healing.end_scene, self._sheet)

    def catch_up(self, fight: Fight, who: int) -> None:
        """With a fight under way. Gear is known by its row, so if that has changed since, the fight's copy stands."""
        path, copy = ("combatants", who, "body", "gear"), fight.sheets[fight.combatants[who].sheet]
        review = Review(fight.put(path, [piece.changed(aside=False) for piece in fight.at(path)]), who)
        same_rows = [row.item for row in self._sheet.gear[: len(copy.gear)]] == [row.item for row in copy.gear]
        self._sheet = review.written_into(self._sheet if same_rows else copy)
        self._healths = [(self._sheet.wounds, self._sheet.care)]
        self._health[:] = 0

    def enter(self, cast: Cast, field: Field, who: int, runs: Array) -> None:
        """Makes each copy of a fresh fight start from its run. The dying lie by, and the dead are not there."""
        field.wounds[who] = wounds = self.wounds[runs]
        field.up[who] &= wounds < DYING
        field.coming[who] &= wounds < DYING
        field.stabilised[who], field.present[who] = wounds == DYING, wounds < DEAD
        field.used[who] |= self.limbs[runs].astype(np.int64) << FIRST_LIMB
        for bit, supply in enumerate(cast.supplies_of(who)):
            if (spent := self._spent.get((supply.what, supply.index))) is not None:
                field.supplies[bit + 1, who] -= spent[runs]
                field.used[who] |= (field.supplies[bit + 1, who] <= 0).astype(np.int64) << bit
        field.form[who] = cast.stats.form_of(
            np.full(len(runs), who), field.used[who], np.minimum(wounds, DYING - 1), field.doses[:, who]
        )
        pace = cast.stats.forms["initiative"][field.form[who]]
        field.initiative[who] += (pace - field.pace[who]) * field.up[who]
        field.pace[who] = pace

    def leave(self, cast: Cast, endings: Endings, who: int, runs: Array) -> None:
        """All but the wounds. `runs` are those of the endings' columns."""
        self.limbs[runs] = endings.limbs[who]
        for slot, supply in enumerate(cast.supplies_of(who), 1):
            spent = self._spent.setdefault((supply.what, supply.index), np.zeros(len(self.limbs), np.int16))
            spent[runs] = supply.left - np.maximum(0, endings.supplies[slot, who])

    def wound(self, runs: Array, wounds: Array) -> None:
        """Each of those runs has come to so many."""
        hurt = wounds != self.wounds[runs]
        for count in np.unique(wounds[hurt]).tolist():
            self._become(runs[hurt & (wounds == count)], healing.set_wounds, count)
