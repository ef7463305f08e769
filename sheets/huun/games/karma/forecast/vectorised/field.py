"""The state of many fights. Each array has a row for every combatant and a column for every fight."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from huun.games.karma.combat import standing
from huun.games.karma.combat.intent import MOST_COUNTED
from huun.games.karma.forecast.vectorised.cast import Cast
from huun.games.karma.forecast.vectorised.stat_arrays import ARMOUR_BIT, SHEATHED_BIT, SHIELD_BIT
from huun.games.karma.model.encounter import Combatant
from huun.games.karma.tables import DEFENCES, MELEE
from huun.games.shared.forecast.lookup import Array

# Given fights and a number of sides for each, their faces. A die of 0 sides is not thrown, and shows 0.
ManyDice = Callable[[Array, Array], Array]
_NOBODY = np.iinfo(np.int32).max


class Condition(NamedTuple):
    """What one combatant takes from a fight to the next, with a value for each run."""

    damage: Array
    energy_spent: Array
    armour_wear: Array
    shield_wear: Array


class Field:
    """A place is `who * size + fight`, an index into the flat arrays."""

    def __init__(self, cast: Cast, lots: Array, dice: ManyDice, carried: Mapping[int, Condition]) -> None:
        """Each column of `lots` has every number below the count of combatants once."""
        self.cast, self.dice, self.size, self.round = cast, dice, lots.shape[1], cast.fight.round

        def each(value: Callable[[Combatant], object], dtype: type = np.int16) -> Array:
            return np.repeat(np.array([value(state) for state in cast.fight.combatants], dtype), self.size)

        self.lots, self.by_lot = lots.astype(np.int32), lots.argsort(0)
        self.order = (cast.quickness[:, None] * cast.count + lots).argsort(0)
        self.damage, self.energy_spent = each(lambda s: s.damage, np.int32), each(lambda s: s.energy_spent, np.int32)
        self.armour_wear, self.shield_wear = each(lambda s: s.armour_wear), each(lambda s: s.shield_wear)
        for who, condition in carried.items():
            for key, values in condition._asdict().items():
                self.rows(getattr(self, key))[who] = values
        self.position, self.gone = each(lambda s: s.position), each(lambda s: bool(s.gone), bool)
        self.surprised, self.sheathed = each(lambda s: s.surprised, bool), each(lambda s: s.sheathed, bool)
        self.aimed, self.total_defence = each(lambda s: s.aimed, bool), each(lambda s: s.total_defence, bool)
        self.struck_first, self.poisoned = each(lambda s: s.struck_first, bool), each(lambda s: s.poisoned, bool)
        self.adrenaline_used = each(lambda s: s.adrenaline_used, bool)
        self.stock = np.repeat(cast.stock, self.size, axis=1)
        used = [[state.defences.count(kind) for state in cast.fight.combatants] for kind in DEFENCES]
        self.defences = np.repeat(np.array(used, np.int16), self.size, axis=1)
        health = np.repeat(cast.health, self.size)
        self.hurt = _hurt(health, self.damage)
        self.up = ~self.gone & ((self.damage == 0) | (self.damage < health))
        self.engages = each(
            lambda s: s.engages if s.engages is not None and standing.is_standing(cast.fight, s) else -1
        )
        # How many engage each. One more row takes the counts for nobody, which mean nothing.
        engaged = self.engages[:: self.size]
        counts = np.bincount(engaged[engaged >= 0], minlength=cast.count + 1)
        self._engaged_by = np.repeat(counts.astype(np.int16), self.size)

    def rows(self, flat: Array) -> Array:
        return flat.reshape(self.cast.count, self.size)

    def standing(self, fights: Array) -> Array:
        found: Array = self.rows(self.up).take(fights, 1) & (self.cast.arrives <= self.round)[:, None]
        return found

    def going_on(self) -> Array:
        ours, theirs = self.sides_up()
        found: Array = ours & theirs
        return found

    def sides_up(self) -> list[Array]:
        """The heroes, then the foes."""
        return [np.asarray(self.rows(self.up)[side].any(0)) for side in (self.cast.heroes, ~self.cast.heroes)]

    def wounds(self, places: Array) -> Array:
        """The penalty, as a positive number."""
        return self.hurt[places] * (self.cast.rules.wounds == "hinder")

    def gap(self, places: Array, others: Array) -> Array:
        feet = np.abs(self.position[places] - self.position[others])
        found: Array = feet * (feet > MELEE)
        return found

    def attackers(self, fights: Array, whom: Array) -> Array:
        found: Array = self._engaged_by[whom * self.size + fights]
        return found

    def flank_bonus(self, fights: Array, who: Array, whom: Array) -> Array:
        crowd = self.attackers(fights, whom) + (self.engages[who * self.size + fights] != whom)
        open_to_it = self.cast.flankable[whom] & ~self.total_defence[whom * self.size + fights]
        found: Array = self.cast.flank_bonus[crowd] * open_to_it
        return found

    def guard(self, whom: Array, places: Array) -> Array:
        cast, bits = self.cast, np.zeros(len(places), np.int32)
        for kind in np.flatnonzero(cast.per_round.any(0)):
            bits += (self.defences[kind][places] < cast.per_round[:, kind][whom]) * (1 << kind)
        bits *= ~self.surprised[places]
        bits += ARMOUR_BIT * (self.armour_wear[places] < cast.armour_lasts[whom])
        bits += SHIELD_BIT * (self.shield_wear[places] < cast.shield_lasts[whom])
        bits += SHEATHED_BIT * self.sheathed[places]
        return bits

    def target(self, fights: Array, who: Array) -> Array:
        """As `intent.target`; −1 for nobody."""
        cast, places = self.cast, who * self.size + fights
        whom: Array = self.engages[places].astype(np.intp)
        theirs = whom * self.size + fights
        # Most stay with the opponent whom they are fighting, and need not look at the others.
        stays = (whom >= 0) & ~cast.focus[who] & self.up[theirs] & (cast.arrives <= self.round)[whom]
        stays &= (self.gap(places, theirs) == 0) & (cast.heroes[who] != cast.heroes[whom])
        for side in (cast.heroes, ~cast.heroes):
            if len(i := np.flatnonzero(side[who] & ~stays)):
                whom[i] = self._choice(fights[i], who[i], np.flatnonzero(~side & (cast.arrives <= self.round)))
        return whom

    def _choice(self, fights: Array, who: Array, opponents: Array) -> Array:
        """The gap, the second reason and the lot are packed into one number."""
        cast, places = self.cast, who * self.size + fights
        theirs = (opponents * self.size)[:, None] + fights
        feet = np.abs(self.position.take(theirs) - self.position[places])
        second = (self._engaged_by.take(theirs) + 1) * (opponents.astype(np.int16)[:, None] != self.engages[places])
        if (focus := cast.focus[who]).any():
            left = np.clip(cast.health[opponents, None] - self.damage.take(theirs), 0, MOST_COUNTED)
            second = second + (left - second) * focus
        rank = (feet * (feet > MELEE)).astype(np.int32) << 19 | second.astype(np.int32) << 8 | self.lots.take(theirs)
        best = (rank | ~self.up.take(theirs) * np.int32(_NOBODY)).min(0, initial=_NOBODY)
        return np.where(best == _NOBODY, -1, self.by_lot[np.minimum(best & 255, cast.count - 1), fights])

    def engage(self, places: Array, whom: Array | int) -> None:
        """At most one place in each fight; −1 for nobody."""
        fights = places % self.size
        self._engaged_by[self.engages[places].astype(np.intp) * self.size + fights] -= 1
        self._engaged_by[whom * self.size + fights] += 1
        self.engages[places] = whom

    def break_away(self, fights: Array, who: Array) -> None:
        """They engage nobody, and nobody engages them."""
        self.engage(who * self.size + fights, -1)
        i = np.flatnonzero(self.attackers(fights, who))
        fights, who, engages = fights[i], who[i], self.rows(self.engages)
        left, columns = np.nonzero(engages.take(fights, 1) == who)
        engages[left, fights[columns]], self._engaged_by[who * self.size + fights] = -1, 0

    def lose(self, who: Array, places: Array, lost: Array, stunning: Array | bool = False) -> None:
        health, damage = self.cast.health[who], self.damage[places]
        damage += np.where(stunning, np.clip(health - damage, 0, lost), lost).astype(np.int32)
        self.damage[places], self.hurt[places] = damage, _hurt(health, damage)
        self.take_out(places[(damage > 0) & (damage >= health)])

    def regrow(self, fights: Array) -> None:
        """At the end of a round."""
        for who in np.flatnonzero(self.cast.regrowth * (self.cast.arrives <= self.round)):
            places = who * self.size + fights
            self.damage[places] -= np.minimum(self.damage[places], self.cast.regrowth[who]) * self.up[places]
            self.hurt[places] = _hurt(self.cast.health[who], self.damage[places])

    def take_out(self, places: Array) -> None:
        self.up[places] = False
        self.engage(places, -1)

    def condition(self, who: int) -> Condition:
        return Condition(*(self.rows(getattr(self, key))[who].copy() for key in Condition._fields))


def _hurt(health: Array, damage: Array) -> Array:
    """1 from half health, and 2 from a quarter."""
    left = health - damage
    found: Array = ((2 * left <= health).astype(np.int8) + (4 * left <= health)) * (damage > 0)
    return found
