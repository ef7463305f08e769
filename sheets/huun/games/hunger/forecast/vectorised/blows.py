"""A moment's attacks in every copy of a fight: reactions, dice and consequences. It mirrors `attack.resolve`."""

import numpy as np

from huun.games.hunger.combat import clock
from huun.games.hunger.forecast.vectorised.dice_tables import (
    CRITICAL,
    CRITICALS,
    GUARDED,
    MISS,
    OUTCOME,
    PLAIN_HITS,
    clipped,
)
from huun.games.hunger.forecast.vectorised.field import EDGE, KNIFED, STEPS, Cast, Field
from huun.games.hunger.forecast.vectorised.stat_arrays import LINGERING, POISON_IDS
from huun.games.hunger.rules.odds import D20
from huun.games.hunger.tables import CLOCK, DEAD, DYING, POISONS
from huun.games.hunger.tactics.reactions import MOST_PACE, MOST_WORTH, pays
from huun.games.shared.forecast.lookup import Array

_POISON_WOUNDS = np.array([0, *(poison.wounds for poison in POISONS.values())], np.int16)
_POISON_DELAY = np.array([0, *(poison.lost_initiative for poison in POISONS.values())], np.int16)


def _sums_before(groups: Array, places: Array, amounts: Array) -> Array:
    """For each, the total of the amounts in its group with a lower place. Places are from 0 to 1."""
    order = (groups + places.astype(np.float64)).argsort()
    groups, totals, result = groups[order], amounts[order].cumsum() - amounts[order], np.empty_like(amounts)
    starts = np.append(True, groups[1:] != groups[:-1])
    result[order] = totals - np.maximum.accumulate(totals * starts)
    return result


class Blows:
    def __init__(
        self, cast: Cast, field: Field, who: Array, whom: Array, copy: Array, decision: Array, steps: Array
    ) -> None:
        self._cast, self._field, self._steps = cast, field, steps
        self._option, self._target = cast.decisions["option"][decision], cast.decisions["target"][decision]
        self._who, self._copy = who, copy
        self._whom, self._at, self._other = whom, who * field.count + copy, whom * field.count + copy
        self._bond, self._their_bond = who * field.up.size + self._other, whom * field.up.size + self._at
        self._at_once = cast.fight.house_rules.wound_initiative == "at_once"
        self._melee, self._knife, self._shorter = self._of("range") == 0, self._of("knife") > 0, self._of("shorter") > 0

    def _of(self, column: str, among: Array | slice = slice(None)) -> Array:
        return self._cast.stats.pairs[column].take(self._option[among])

    def _graded(self, column: str, among: Array, results: Array) -> Array:
        """For those among the blows, by their results."""
        places: Array = self._option[among] * (CRITICAL + 1) + results
        return self._cast.stats.pairs[column].take(places)

    def _affordable(self, i: Array, costs: Array, results: Array) -> Array:
        """For which of those blows the defender still has the initiative, after the tie's earlier ones."""
        field, other = self._field, self._other[i]
        left: Array = field.initiative.ravel()[other].astype(np.int64)
        if len(k := np.flatnonzero(np.bincount(other)[other] > 1)):
            poison, places = self._graded("poison", i[k], results[k]), field.priority.ravel()[self._at[i[k]]]
            left[k] -= _sums_before(other[k], places, costs[k] + _POISON_DELAY[poison])
            if self._at_once:
                left[k] -= self._wounds_before(i[k], results[k], places)
        return left >= clock.LEAST_TO_REACT

    def _wounds_before(self, i: Array, results: Array, places: Array) -> Array:
        """What the defender of each of those blows has taken from the tie's earlier ones, lost parts included."""
        field, other, slots = self._field, self._other[i], self._of("supply", i)
        supply, wear = slots * field.up.size + other, self._graded("wear", i, results)
        left = field.supplies.ravel()[supply] - _sums_before(supply, places, wear)
        wounds = self._graded("wounds", i, results) + _POISON_WOUNDS[self._graded("poison", i, results)]
        wounds += self._cast.tolls[slots, self._whom[i]] * ((left > 0) & (left <= wear))
        taken: Array = np.minimum(_sums_before(other, places, wounds), DEAD - field.wounds.ravel()[other])
        return taken

    def _worth_it(self, seen: Field, i: Array, guard: Array) -> Array:
        cast, who, whom, copy = self._cast, self._who[i], self._whom[i], self._copy[i]
        plain, critical = (np.minimum(MOST_WORTH, self._of(column, i)) for column in ("plain_worth", "critical_worth"))
        hits, criticals = cast.reactions["hits"][guard], cast.reactions["criticals"][guard]
        left = (DYING - seen.wounds) * seen.up
        per_round = left * np.minimum(MOST_PACE, seen.pace) * cast.usual_blow[:, None]
        totals = np.concatenate([per_round[side].sum(0, np.int32) for side in (~cast.heroes, cast.heroes)])
        side = cast.heroes[whom]
        chance, melee = clipped(self._target[i]), self._melee[i]
        actions = 1 + self._of("needs_readying", i) + (seen.aimed.ravel()[self._at[i]] & ~melee)
        knifing, knifed = (seen.bonds.take(bond[i]) & KNIFED > 0 for bond in (self._bond, self._their_bond))
        worth: Array = pays(
            unguarded=len(D20) * (PLAIN_HITS[chance] * plain + CRITICALS[chance] * critical),
            guarded=(hits - criticals) * plain + criticals * critical,
            threat=cast.threat.take(who * cast.size + whom) * left.take(self._at[i]) * actions,
            theirs=totals[~side * seen.count + copy],
            blow=cast.usual_blow[whom] * left.take(self._other[i]),
            ours=totals[side * seen.count + copy],
            reopening=melee & (self._steps[i] > 0) & cast.reactions["dodge"][guard],
            pressed=(self._knife[i] & knifing | self._shorter[i]) & ~knifed,
        )
        return worth

    def _reactions(self, seen: Field, tied: Array, rolls: Array, unguarded: Array) -> tuple[Array, Array, Array, Array]:
        """The blows that meet one, its row among the reactions, its own result, and the blow's."""
        initiative, reactions = seen.initiative.ravel(), self._cast.reactions
        theirs = initiative[self._other]
        in_time = (initiative[self._at] - theirs <= CLOCK["reaction_window"].value) & seen.reacts.take(self._other)
        i = np.flatnonzero(in_time & ~tied.ravel()[self._other] & (theirs >= clock.LEAST_TO_REACT))
        if not len(i):
            return i, i, i, i
        guard = reactions.made(
            form=self._cast.stats.forms["as_defender"].take(seen.form.take(self._other[i])),
            target=self._target[i],
            reach=self._of("reach", i),
            steps=self._steps[i],
            melee=self._melee[i],
            cornered=self._cast.cornered[self._whom[i]],
            edge=seen.bonds.ravel()[self._their_bond[i]] & EDGE > 0,
        )
        possible, guard_die = reactions["possible"][guard], rolls[1][i]
        if len(k := np.flatnonzero(seen.wise.take(self._other[i]))):
            possible[k] &= self._worth_it(seen, i[k], guard[k])
        own = OUTCOME[reactions["rating"][guard], guard_die]
        face = (guard_die + 1) * (own > MISS)
        results = GUARDED[reactions["opposed"][guard], reactions["target"][guard], face, rolls[0][i]]
        results = np.where(possible, results, unguarded[i])
        k = np.flatnonzero(possible & self._affordable(i, possible * clock.REACTION, results))
        return i[k], guard[k], own[k], results[k]

    def resolve(self, seen: Field, tied: Array, dice: np.random.Generator) -> None:
        field, reactions, count = self._field, self._cast.reactions, len(self._at)
        rolls = dice.integers(len(D20), size=(2, count))
        unguarded = OUTCOME.ravel()[clipped(self._target) * len(D20) + rolls[0]]
        results, changed = unguarded.copy(), []
        stopped, dodged = np.zeros((2, count), bool)

        i, guard, reaction, guarded = self._reactions(seen, tied, rolls, unguarded)
        if len(i):
            results[i] = guarded
            dodge, missed = reactions["dodge"][guard], guarded == MISS
            stopped[i], dodged[i] = missed & ~dodge & (unguarded[i] > MISS), missed & dodge
            np.subtract.at(field.initiative.ravel(), self._other[i], np.int16(clock.REACTION))
            field.bonds.ravel()[self._their_bond[i]] &= ~np.uint8(EDGE)
            field.bonds.ravel()[self._their_bond[i[(reaction == CRITICAL) & (reactions["opposed"][guard] > 0)]]] |= EDGE
            supply = reactions["supply"][guard] * stopped[i]
            worn = i[supply > 0]
            field.wear(supply[supply > 0], self._other[worn], self._graded("force", worn, unguarded[worn]))
            changed.append(self._other[worn])

        for flags in (field.readied, field.aimed, field.positioned):
            flags.ravel()[self._at] = False
        field.bonds.ravel()[self._bond] &= ~np.uint8(EDGE)
        self._close_and_reopen(results > MISS, stopped, dodged)
        hits = np.flatnonzero(results > MISS)
        victims = self._other[hits]
        before = field.wounds.ravel()[victims]
        self._land(hits, results[hits])
        field.settle(self._cast, np.concatenate((victims, self._at[hits[self._of("dose", hits) > 0]], *changed)))
        if self._at_once:
            # One who is struck twice is listed twice, but with the same total, which is taken once.
            field.initiative.ravel()[victims] -= field.wounds.ravel()[victims] - before

    def _close_and_reopen(self, hit: Array, stopped: Array, dodged: Array) -> None:
        bonds = self._field.bonds.ravel()
        knifed = self._melee & hit & self._knife
        closing = self._bond[np.flatnonzero(knifed | self._melee & self._shorter & (hit | stopped))]
        bonds[closing] |= (bonds[closing] >> STEPS == 0) * np.uint8(1 << STEPS)
        bonds[self._bond[np.flatnonzero(knifed)]] |= KNIFED
        i = np.flatnonzero(self._melee & dodged)
        steps = np.maximum(1, self._steps[i]) - 1
        for bond in (self._bond[i], self._their_bond[i]):
            bonds[bond] = bonds[bond] & (EDGE | KNIFED * (steps > 0)) | steps << STEPS

    def _land(self, i: Array, results: Array) -> None:
        field, other = self._field, self._other[i]
        field.bonds.ravel()[self._bond[i]] |= (self._of("vulnerable", i) * EDGE).astype(np.uint8)
        if len(k := np.flatnonzero(limbs := self._graded("maims", i, results))):
            field.maim(other[k], limbs[k])
        field.wear(self._of("supply", i), other, self._graded("wear", i, results))
        field.wear(self._of("dose", i), self._at[i], np.ones_like(i))
        poison = self._graded("poison", i, results)
        wounds = self._graded("wounds", i, results) + _POISON_WOUNDS[poison]
        np.add.at(field.wounds.ravel(), other, wounds.astype(np.int16))
        if poison.any():
            np.subtract.at(field.initiative.ravel(), other, _POISON_DELAY[poison])
            for doses, key in zip(field.doses, LINGERING, strict=True):
                np.add.at(doses.ravel(), other[poison == POISON_IDS.index(key)], np.int16(1))
