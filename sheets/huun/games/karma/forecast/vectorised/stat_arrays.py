"""The numbers of a fight's sheets and of their strikes, as arrays."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from huun.games.karma.combat import routines
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.health import has_least_damage
from huun.games.karma.rules.profile import Profile, Strike
from huun.games.karma.tables import DEFENCES, RESISTS
from huun.games.shared.forecast.lookup import Array

T = TypeVar("T")
# The rolls that a target may answer with, by their index. The last is none.
ANSWERS = (*DEFENCES, *RESISTS, "")
BLOCK, COUNTER, IMMUNITY, NO_ANSWER = (ANSWERS.index(key) for key in ("block", "counter", "immunity", ""))
# A guard is a bit for each defence that is left, then these three.
ARMOUR_BIT, SHIELD_BIT, SHEATHED_BIT = 16, 32, 64
# Durability of what never wears.
_EVERLASTING = 30_000


def column(rows: Sequence[T], value: Callable[[T], Any], dtype: type = np.int32) -> Array:
    return np.array([value(row) for row in rows], dtype)


class Strikes:
    """Of all the profiles, in one numbering."""

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self.owned = [(own, strike) for own in dict.fromkeys(profiles) for strike in own.strikes.values()]
        self.index = {strike: n for n, (_, strike) in enumerate(self.owned)}

        def each(value: Callable[[Profile, Strike], Any], dtype: type = np.int32) -> Array:
            return column(self.owned, lambda pair: value(*pair), dtype)

        self.owner = each(lambda own, _: profiles.index(own), np.intp)
        self.die, self.bonus, self.damage = (
            each(lambda _, s: s.die),
            each(lambda _, s: s.bonus),
            each(lambda _, s: s.damage),
        )
        self.backstab_die = each(lambda own, s: own.backstab_with(s)[0])
        self.backstab_bonus = each(lambda own, s: own.backstab_with(s)[1])
        self.far_damage = each(lambda own, s: own.damage_at(s, s.range + 1))
        self.first_die, self.second_die = each(lambda _, s: s.attack.dice[0]), each(lambda _, s: sum(s.attack.dice[1:]))
        self.melee, self.missile = each(lambda _, s: s.melee, bool), each(lambda _, s: s.missile, bool)
        self.held, self.stunning = each(lambda _, s: s.held, bool), each(lambda _, s: s.stunning, bool)
        self.range, self.resisted = each(lambda _, s: s.range), each(lambda _, s: ANSWERS.index(s.resisted), np.intp)
        self.volley, self.reload = each(lambda _, s: s.volley), each(lambda _, s: s.reload)
        self.least = each(lambda own, s: has_least_damage(own.rules, s.attack.thing.item), bool)
        self.unaimed = each(lambda own, s: own.aim[False] * s.missile)
        self.aimed = each(lambda own, s: own.aim[True] * s.missile)
        self.poison, self.energy = each(lambda _, s: s.poison), each(lambda _, s: s.energy)
        # Its place among its owner's limited strikes, or −1.
        self.slot = each(lambda own, s: routines.limited(own).index(s) if s in routines.limited(own) else -1)

    def increments(self, strike: Array, gap: Array) -> Array:
        """How many times each flies its range again."""
        reach = self.range[strike]
        found: Array = np.maximum(0, (gap - 1) // np.maximum(1, reach)) * ((reach > 0) & ~self.melee[strike])
        return found


class StatArrays:
    """With a row for each combatant."""

    def __init__(self, own: Sequence[Profile], rules: HouseRules) -> None:
        self.profiles, self.rules, self.count, self.strikes = own, rules, len(own), Strikes(own)
        self.health, self.energy = column(own, lambda p: p.health), column(own, lambda p: p.energy)
        speeds = sorted({(p.initiative, p.agility) for p in own}, reverse=True)
        self.quickness = column(own, lambda p: speeds.index((p.initiative, p.agility)))
        self.speed, self.attentiveness = column(own, lambda p: p.speed), column(own, lambda p: p.attentiveness)
        self.flankable, self.armed = column(own, lambda p: p.flankable, bool), column(own, lambda p: p.armed, bool)
        self.alert = column(own, lambda p: p.has("alertness"), bool)
        self.adrenaline = column(own, lambda p: p.has("adrenaline"), bool)
        self.regrowth = column(own, lambda p: p.regrowth)
        self.recovers = column(own, lambda p: p.has("fast_regeneration"), bool)
        self.paired, self.riposte, self.long_spear = (
            column([getattr(p, key) for p in own], lambda strike: self.strikes.index.get(strike, -1), np.intp)
            for key in ("paired", "riposte", "long_spear")
        )
        self._protect()

    def _protect(self) -> None:
        own = self.profiles
        self.other_absorption = column(own, lambda p: p.other_absorption)
        self.armour, self.shield = column(own, lambda p: p.armour.absorbs), column(own, lambda p: p.shield.absorbs)
        self.armour_lasts, self.shield_lasts = (
            column([getattr(p, key) for p in own], lambda piece: (piece.durability or _EVERLASTING) * bool(piece.thing))
            for key in ("armour", "shield")
        )
        self.armour_wears = column(own, lambda p: p.armour.durability, bool)
        self.shield_wears = column(own, lambda p: p.shield.durability, bool)
        rolls = [[{**p.defences, **p.resists}.get(key) for key in ANSWERS] for p in own]
        self.answer_die = column(rolls, lambda row: [roll.die if roll else 0 for roll in row])
        self.answer_bonus = column(rolls, lambda row: [roll.bonus.value if roll else 0 for roll in row])
        self.per_round = column(rolls, lambda row: [roll.per_round if roll else 0 for roll in row[: len(DEFENCES)]])
        self.resistance = column(own, lambda p: [p.view.value(key) if key in RESISTS else 0 for key in ANSWERS])

    def covered(self, whom: Array, guard: Array | int, answer: Array) -> tuple[Array, Array, Array]:
        """What a blow that meets that answer loses, and whether the armour and the shield have a part in it."""
        # A resistance takes the place of all that is worn.
        worn = (answer < len(DEFENCES)) | (answer == NO_ANSWER)
        armour = worn & (guard & ARMOUR_BIT > 0)
        shield = worn & (guard & SHIELD_BIT > 0) & ((answer == BLOCK) | (self.rules.shields == "always"))
        absorbed = self.other_absorption[whom] + self.armour[whom] * armour + self.shield[whom] * shield
        return absorbed if worn.all() else np.where(worn, absorbed, self.resistance[whom, answer]), armour, shield
