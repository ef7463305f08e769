"""A moment's attacks in every copy of a fight: reactions, dice and consequences. It mirrors `attack.resolve`."""

import numpy as np

from huun.games.hunger.combat import clock
from huun.games.hunger.forecast.armoury import LINGERING, POISON_IDS
from huun.games.hunger.forecast.dice_tables import CRITICAL, GUARDED, GUARDED_HITS, MISS, OUTCOME, REACH, clipped
from huun.games.hunger.forecast.field import EDGE, KNIFED, STEPS, Cast, Field
from huun.games.hunger.forecast.lookup import Array
from huun.games.hunger.odds import D20
from huun.games.hunger.tables import CLOCK, DEAD, MODIFIERS, POISONS

_POISON_WOUNDS = np.array([0, *(poison.wounds for poison in POISONS.values())], np.int16)
_POISON_DELAY = np.array([0, *(poison.lost_initiative for poison in POISONS.values())], np.int16)
_NEVER = len(D20) ** 2 + 1


def _places_in_queue(keys: Array) -> Array:
    """For each, how many equal keys come before it."""
    order = keys.argsort(kind="stable")
    ordered, places = keys[order], np.empty(len(keys), np.intp)
    places[order] = np.arange(len(keys)) - ordered.searchsorted(ordered)
    return places


class Blows:
    def __init__(
        self, cast: Cast, field: Field, who: Array, whom: Array, copy: Array, option: Array, target: Array, steps: Array
    ) -> None:
        self._cast, self._field, self._option, self._target, self._steps = cast, field, option, target, steps
        self._whom, self._at, self._other = whom, who * field.count + copy, whom * field.count + copy
        self._bond, self._their_bond = ((a * cast.size + b) * field.count + copy for a, b in ((who, whom), (whom, who)))
        self._form = field.form.ravel()[self._other]
        self._kit = cast.armoury.forms["kit"][self._form]
        self._melee = self._of("range") == 0

    def _of(self, column: str, among: Array | slice = slice(None)) -> Array:
        return self._cast.armoury.pairs[column].ravel()[self._option[among]]

    def _graded(self, column: str, among: Array, results: Array) -> Array:
        return np.where(
            results[among] == CRITICAL, self._of(f"critical_{column}", among), self._of(f"plain_{column}", among)
        )

    def _reacting(self, acting: Array) -> Array:
        """The blows that meet a reaction: the defender is not tied, is within the window, and can still pay."""
        initiative, other = self._field.initiative.ravel(), self._other
        theirs, kits = initiative[other], self._cast.armoury.kits
        able = ~acting.ravel()[other] & (initiative[self._at] - theirs <= CLOCK["reaction_window"].value)
        if self._cast.cornered.any():
            suited = np.where(self._melee[:, None], kits["in_melee"][self._kit], kits["at_range"][self._kit])
            able &= suited.sum(1) > self._cast.cornered[self._whom]
        i = np.flatnonzero(able & (theirs >= clock.LEAST_TO_REACT))
        return i.compress(theirs[i] - clock.REACTION * _places_in_queue(other[i]) >= clock.LEAST_TO_REACT)

    def _best_guards(self, i: Array) -> tuple[Array, Array, Array, Array]:
        """For those blows: the guard, whether it is an opposed roll, the attack's target and the guard's."""
        kits, kit, melee = self._cast.armoury.kits, self._kit[i], self._melee[i, None]
        dodge = kits["dodge"][kit] > 0
        suited = np.where(melee, kits["in_melee"][kit], kits["at_range"][kit]) > 0
        suited &= ~(dodge & self._cast.cornered[self._whom[i], None])
        reach = REACH[1, kits["reach"][kit], self._of("reach", i)[:, None], self._steps[i, None]]
        rating = clipped(self._cast.armoury.forms["guards"][self._form[i], : dodge.shape[1]] + reach * melee)
        target = clipped(self._target[i, None] + dodge * MODIFIERS["dodge"].value)
        opposed = (~dodge | (self._cast.fight.house_rules.dodge == "opposed")).astype(np.intp)
        guard = np.where(suited, GUARDED_HITS[opposed, target, rating], _NEVER).argmin(1)
        chosen = np.arange(len(i)), guard
        return guard, opposed[chosen], target[chosen], rating[chosen]

    def resolve(self, acting: Array, dice: np.random.Generator) -> None:
        field, kits, count = self._field, self._cast.armoury.kits, len(self._at)
        die = dice.integers(len(D20), size=count, dtype=np.int8)
        results = OUTCOME[clipped(self._target), die]
        stopped, dodged = np.zeros((2, count), bool)

        i = self._reacting(acting)
        guard, opposed, target, rating = self._best_guards(i)
        guard_die = dice.integers(len(D20), size=len(i), dtype=np.int8)
        reaction, unguarded = OUTCOME[rating, guard_die], results.copy()
        results[i] = GUARDED[opposed, target, (guard_die + 1) * (reaction > MISS), die[i]]
        dodge, missed = kits["dodge"][self._kit[i], guard] > 0, results[i] == MISS
        stopped[i], dodged[i] = missed & ~dodge & (unguarded[i] > MISS), missed & dodge
        np.subtract.at(field.initiative.ravel(), self._other[i], np.int16(clock.REACTION))
        field.bonds.ravel()[self._their_bond[i[(reaction == CRITICAL) & (opposed > 0)]]] |= EDGE
        supply = kits["supply"][self._kit[i], guard] * stopped[i]
        worn = i[supply > 0]
        field.wear(supply[supply > 0], self._other[worn], self._graded("force", worn, unguarded))

        for flags in (field.readied, field.aimed, field.positioned):
            flags.ravel()[self._at] = False
        field.bonds.ravel()[self._bond] &= ~np.uint8(EDGE)
        self._close_and_reopen(results > MISS, stopped, dodged)
        hits = np.flatnonzero(results)
        before = field.wounds.ravel()[self._other[hits]]
        self._land(hits, results)
        field.settle(
            self._cast,
            np.concatenate((self._other[hits], self._other[worn], self._at[hits[self._of("dose", hits) > 0]])),
        )
        if self._cast.fight.house_rules.wound_initiative == "at_once":
            field.initiative.ravel()[self._other[hits]] -= field.wounds.ravel()[self._other[hits]] - before

    def _close_and_reopen(self, hit: Array, stopped: Array, dodged: Array) -> None:
        bonds = self._field.bonds.ravel()
        knifed = self._melee & hit & (self._of("knife") > 0)
        shorter = self._melee & (self._of("reach") < self._cast.armoury.kits["length"][self._kit])
        closing = self._bond[knifed | shorter & (hit | stopped)]
        bonds[closing] |= (bonds[closing] >> STEPS == 0) * np.uint8(1 << STEPS)
        bonds[self._bond[knifed]] |= KNIFED
        i = np.flatnonzero(self._melee & dodged)
        steps = np.maximum(0, self._steps[i] - 1)
        for bond in (self._bond[i], self._their_bond[i]):
            bonds[bond] = bonds[bond] & (EDGE | KNIFED * (steps > 0)) | steps << STEPS

    def _land(self, i: Array, results: Array) -> None:
        field, other = self._field, self._other[i]
        wounds, severed, part = (
            self._graded("wounds", i, results),
            self._graded("severs", i, results) > 0,
            self._of("part", i),
        )
        beheaded = severed & (self._of("neck", i) > 0)
        field.bonds.ravel()[self._bond[i[self._of("vulnerable", i) > 0]]] |= EDGE
        field.maimed.ravel()[other[severed & ~beheaded & (part == 0)]] = True
        wounds = np.where(beheaded | severed & (part > 0), DEAD, np.minimum(wounds, DEAD))
        field.wear(part, other, wounds * (part > 0))
        field.wear(self._of("piece", i), other, self._graded("absorbed", i, results))
        field.wear(self._of("dose", i), self._at[i], 1)
        poison = self._of("poison", i) * self._graded("poisons", i, results)
        np.add.at(field.wounds.ravel(), other, (wounds * (part == 0) + _POISON_WOUNDS[poison]).astype(np.int16))
        if poison.any():
            np.subtract.at(field.initiative.ravel(), other, _POISON_DELAY[poison])
            for doses, key in zip(field.doses, LINGERING, strict=True):
                np.add.at(doses.ravel(), other[poison == POISON_IDS.index(key)], np.int16(1))
