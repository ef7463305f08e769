"""Many copies of one fight as arrays: a row for each fighter, and a column for each copy."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from huun.games.hunger.combat import clock
from huun.games.hunger.forecast.autoplay import threats
from huun.games.hunger.forecast.tactics import Supply
from huun.games.hunger.forecast.vectorised.decisions import Decisions, Reactions
from huun.games.hunger.forecast.vectorised.stat_arrays import FIRST_EFFECT, FIRST_LIMB, LIMB_IDS, LINGERING, StatArrays
from huun.games.hunger.model.encounter import Bond, Combatant, Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.tactics import tactics_of
from huun.games.hunger.tables import DEAD, DYING, NUMBERS, STANCES
from huun.games.hunger.tactics import reactions, stances
from huun.games.shared.forecast.lookup import Array

# A bond's bits; the steps closed are above them.
EDGE, KNIFED, STEPS = 1, 2, 2
_REACTING = ("always", "wisely"), ("wisely",)


def _bits(flags: Iterable[object]) -> int:
    return sum(1 << n for n, flag in enumerate(flags) if flag)


def _bonds(states: Sequence[Combatant]) -> Array:
    bonds = np.zeros((len(states), len(states)), np.uint8)
    for one, state in enumerate(states):
        for bond in (state.bond(bond.foe) for bond in state.bonds if bond.foe < len(states)):
            bonds[one, bond.foe] = bond.edge * EDGE | bond.knifed * KNIFED | bond.steps_closed << STEPS
    return bonds


class Cast:
    """What all the copies share."""

    def __init__(self, fight: Fight, plan: Plan) -> None:
        states, self.fight, self.stats = fight.combatants, fight, StatArrays(fight, plan)
        self.size, self.decisions = len(states), Decisions(self.stats)
        self.reactions = Reactions(self.stats, fight.house_rules)
        self.heroes = np.array([state.side == "heroes" for state in states])
        tactics = [tactics_of(fight, plan, state) for state in states]
        self.focuses = np.array([each.targets == "focus" for each in tactics])
        self.flees_at = np.array([DEAD if each.morale == "stand" else each.flees_at for each in tactics])
        self.breaks = np.array([each.morale == "break" for each in tactics])
        self.captors = np.array([each.captives for each in tactics])
        self.leaders = np.array([state.leader for state in states])
        self.arrives = np.array([state.arrives * clock.is_coming(fight, state) for state in states])
        self.powers = [self.stats.powers[state.sheet] for state in states]
        # A bit for each of a fighter's powers.
        self.all_powers = np.array([(1 << len(listed)) - 1 for listed in self.powers], np.int8)
        self.cornered = np.array([state.cornered for state in states])
        self.present = np.array([state.gone != "removed" for state in states])
        self.threats = np.array(threats(fight, plan))
        # Those who can hurt the same opponents, and those opponents.
        unlike = {row.tobytes(): row for row in self.threats}.values()
        self.threat_groups = [((self.threats == row).all(1), row) for row in unlike]
        self.reacts, self.wise = (np.array([each.react in kinds for each in tactics]) for kinds in _REACTING)
        mights = reactions.mights(fight, plan)
        self.threat = np.array([[might.against.get(state.sheet, 1) for state in states] for might in mights])
        self.usual_blow = np.array([might.usual for might in mights], np.int32)
        self.joined = np.array([state.arrives for state in states])
        self.stances = np.array([STANCES[stances.by_tactics(fight, plan, state)].value for state in states], np.int8)
        self.any_stances = self.stances.any() or any(map(stances.has_one, states))
        supplies = [self.supplies_of(who) for who in range(self.size)]
        # Slot 0 stands for whatever is not a supply.
        self.supplies, self.tolls = np.zeros((2, 1 + max(map(len, supplies)), self.size), np.int16)
        for who, listed in enumerate(supplies):
            for slot, supply in enumerate(listed, 1):
                self.supplies[slot, who], self.tolls[slot, who] = supply.left, supply.toll

    def supplies_of(self, who: int) -> list[Supply]:
        return self.stats.supplies[int(self.stats.make[who])]


class Field:
    """Every array's last axis is the copies. A fighter in a copy is addressed as `fighter * count + copy`."""

    def __init__(self, cast: Cast, count: int, dice: np.random.Generator, *, before_the_tie: bool = False) -> None:
        fight = cast.fight
        states = [clock.as_before(fight, n) if before_the_tie else state for n, state in enumerate(fight.combatants)]

        def each(values: Any, kind: type) -> Array:
            return np.repeat(np.array(values, kind)[..., None], count, -1)

        # Which of the batch's copies each is, since finished ones are dropped.
        self.number = np.arange(count)
        self.present = each(cast.present, bool)
        self.up = each([clock.is_standing(fight, state) for state in states], bool)
        # For each copy, since a rehearsal varies them.
        self.reacts, self.wise = each(cast.reacts, bool), each(cast.wise, bool)
        self.passed = each([state.passed for state in states], bool)
        self.initiative = each([state.initiative for state in states], np.int16)
        self.wounds = each([state.body.wounds for state in states], np.int16)
        # The wound that fells a fighter undoes any stabilising, and starts the count afresh.
        self.stabilised = each([state.stabilised and state.body.wounds == DYING for state in states], bool)
        afresh = NUMBERS["dying_rounds"].value
        self.rounds_left = each([s.rounds_left if s.body.wounds == DYING else afresh for s in states], np.int8)
        self.advanced = each([state.advanced for state in states], np.int16)
        self.readied = each([state.readied for state in states], bool)
        self.aimed = each([state.aimed for state in states], bool)
        self.positioned = each([state.good_position for state in states], bool)
        self.fled = each([bool(state.gone) for state in states], bool)
        self.coming = each(cast.arrives > 0, bool)
        played = zip(states, cast.powers, strict=True)
        self.spent = each([_bits(power.key in state.spent for power in listed) for state, listed in played], np.int8)
        # By effect and fighter, the round that it ends with; 0 if it is not in force.
        until = np.zeros((len(cast.stats.effects), cast.size), np.int32)
        for who, state in enumerate(states):
            for effect in state.body.effects:
                if (same := effect.changed(until=1)) in cast.stats.effects:
                    until[cast.stats.effects.index(same), who] = max(effect.until, fight.round)
        self.until = each(until, np.int32)
        self.bonds = each(_bonds(states), np.uint8)
        held = [next((bond for bond in state.bonds if bond.stance != "normal"), Bond()) for state in states]
        # What a fighter's stance adds to blows between them and one opponent.
        self.stance = each([STANCES[bond.stance].value for bond in held], np.int8)
        self.stance_foe = each([bond.foe for bond in held], np.int16)
        self.supplies = each(cast.supplies, np.int16)
        limbs = np.array([_bits(limb in state.body.lost_limbs for limb in LIMB_IDS) for state in states], np.int64)
        effects = np.array([_bits(column > 0) for column in until.T], np.int64)
        self.used = each(limbs << FIRST_LIMB | effects << FIRST_EFFECT, np.int64)
        self.doses = each([[0] * cast.size] * len(LINGERING), np.int16)
        # Oneself, which is nobody.
        self.target = each(range(cast.size), np.int16)
        self.priority = dice.random((cast.size, count), np.float32)
        self.round = each(fight.round, np.int32)
        self.lively_round = self.round.copy()
        self.over = each(False, bool)
        wounds = np.minimum(self.wounds[:, 0], DYING - 1)
        fighters = np.arange(cast.size) + cast.size * before_the_tie
        self.form = each(cast.stats.form_of(fighters, self.used[:, 0], wounds, self.doses[..., 0]), np.int32)
        # The initiative that a new round brings.
        self.pace = cast.stats.forms["initiative"].take(self.form).astype(np.int16)

    @property
    def count(self) -> int:
        return len(self.round)

    @property
    def limbs(self) -> Array:
        """Those lost, as bits."""
        return self.used >> FIRST_LIMB & (1 << len(LIMB_IDS)) - 1

    def front(self, opponents: Array, copies: Array) -> Array:
        """How far the foremost of them who stands has advanced, in those copies."""
        up, lowest = self.up[opponents].take(copies, 1), np.iinfo(np.int16).min
        found: Array = np.where(up, self.advanced[opponents].take(copies, 1), lowest).max(0, initial=lowest) * up.any(0)
        return found

    def maim(self, at: Array, limbs: Array) -> None:
        """Each loses the first of those limbs that they still have."""
        left = limbs & ~(self.used.ravel()[at] >> FIRST_LIMB)
        self.used.ravel()[at] |= (left & -left) << FIRST_LIMB

    def keep(self, copies: Array) -> None:
        for name, array in vars(self).items():
            setattr(self, name, array.take(copies, -1))

    def wear(self, slots: Array, at: Array, amounts: Array) -> None:
        i = np.flatnonzero(slots)
        np.subtract.at(self.supplies.ravel(), slots[i] * self.up.size + at[i], amounts[i].astype(np.int16))

    def settle(self, cast: Cast, at: Array) -> None:
        """Once all of a moment's blows have landed on these: what is used up, who falls, and their new numbers."""
        who, wounds = at // self.count, self.wounds.ravel()
        used = self.used.ravel()[at]
        for slot in range(1, len(self.supplies)):
            bit = 1 << slot - 1
            i = np.flatnonzero((self.supplies[slot].take(at) <= 0) & (cast.supplies[slot].take(who) > 0))
            i = i[used[i] & bit == 0]
            wounds[at[i]] += cast.tolls[slot][who[i]]
            used[i] |= bit
        self.used.ravel()[at] = used
        wounds[at] = hurt = np.minimum(wounds[at], DEAD)
        fallen = np.flatnonzero(hurt >= DYING)
        self.up.ravel()[at[fallen]] = self.stabilised.ravel()[at[fallen]] = False
        i = np.flatnonzero(hurt < DYING)
        doses = self.doses.reshape(len(LINGERING), -1).take(at[i], 1)
        self.form.ravel()[at[i]] = form = cast.stats.form_of(who[i], used[i], hurt[i], doses)
        self.pace.ravel()[at[i]] = cast.stats.forms["initiative"].take(form)
