"""The numbers of a fight's combatants and strikes as arrays, and the tactics' choices as tables."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from huun.games.karma.combat import routines, standing
from huun.games.karma.combat.standing import Guard
from huun.games.karma.model.encounter import Fight, Plan
from huun.games.karma.rules.health import has_least_damage
from huun.games.karma.rules.profile import Profile, Strike, profile
from huun.games.karma.rules.tactics import tactics_of
from huun.games.karma.rules.turns import flanking
from huun.games.karma.tables import DEFENCES, RESISTS
from huun.games.shared.forecast.lookup import Array, Lookup, one_by_one

T = TypeVar("T")
# The rolls that a target may answer with, by their index. The last is none.
ANSWERS = (*DEFENCES, *RESISTS, "")
BLOCK, COUNTER, IMMUNITY, NO_ANSWER = (ANSWERS.index(key) for key in ("block", "counter", "immunity", ""))
# A guard is a bit for each defence that is left, then these three.
ARMOUR_BIT, SHIELD_BIT, SHEATHED_BIT = 16, 32, 64
USE_BITS = 3
ROUTINE_KEY = {
    "who": 8,
    "whom": 8,
    "gap": 11,
    "hurt": 2,
    "flank": 3,
    "behind": 1,
    "sheathed": 1,
    "aimed": 1,
    "guard": 7,
}
ROUTINE_KEY["uses"] = USE_BITS * routines.MOST_LIMITED
ANSWER_KEY = {"strike": 24, "whom": 8, "guard": 7}
# Durability of what never wears.
_EVERLASTING = 30_000


def _parts(bits: dict[str, int], key: int) -> dict[str, int]:
    parts = {}
    for name, width in reversed(bits.items()):
        key, parts[name] = divmod(key, 1 << width)
    return parts


def _guard(bits: int) -> Guard:
    left = tuple(kind for n, kind in enumerate(DEFENCES) if bits >> n & 1)
    return Guard(left, bool(bits & ARMOUR_BIT), bool(bits & SHIELD_BIT), bool(bits & SHEATHED_BIT))


def _column(rows: Sequence[T], value: Callable[[T], Any], dtype: type = np.int32) -> Array:
    return np.array([value(row) for row in rows], dtype)


class Strikes:
    """Of all the profiles, in one numbering."""

    def __init__(self, profiles: Sequence[Profile]) -> None:
        self.owned = [(own, strike) for own in dict.fromkeys(profiles) for strike in own.strikes.values()]
        self.index = {strike: n for n, (_, strike) in enumerate(self.owned)}

        def each(value: Callable[[Profile, Strike], Any], dtype: type = np.int32) -> Array:
            return _column(self.owned, lambda pair: value(*pair), dtype)

        self.die, self.bonus, self.damage = (
            each(lambda _, s: s.die),
            each(lambda _, s: s.bonus),
            each(lambda _, s: s.damage),
        )
        self.backstab_die = each(lambda own, s: own.backstab_with(s)[0])
        self.backstab_bonus = each(lambda own, s: own.backstab_with(s)[1])
        self.far_damage = each(lambda own, s: own.damage_at(s, s.range + 1))
        self.first_die, self.second_die = each(lambda _, s: s.attack.dice[0]), each(lambda _, s: sum(s.attack.dice[1:]))
        self.melee, self.held = each(lambda _, s: s.melee, bool), each(lambda _, s: s.held, bool)
        self.stunning, self.range = each(lambda _, s: s.stunning, bool), each(lambda _, s: max(1, s.range))
        self.least = each(lambda own, s: has_least_damage(own.rules, s.attack.thing.item), bool)
        self.unaimed = each(lambda own, s: own.aim[False] * s.missile)
        self.aimed = each(lambda own, s: own.aim[True] * s.missile)
        self.poison, self.energy = each(lambda _, s: s.poison), each(lambda _, s: s.energy)
        # Its place among its owner's limited strikes, or −1.
        self.slot = each(lambda own, s: routines.limited(own).index(s) if s in routines.limited(own) else -1)


class Cast:
    def __init__(self, fight: Fight, plan: Plan) -> None:
        self.fight, self.rules, states = fight, fight.house_rules, fight.combatants
        self.count, self.profiles = len(states), [profile(fight, state) for state in states]
        self.tactics = tactics = [tactics_of(fight, plan, who) for who in range(self.count)]
        self.strikes, own = Strikes(self.profiles), self.profiles
        alike = list(zip(own, tactics, strict=True))
        # The first with the same sheet and tactics, whose choices they share.
        self.like = _column(alike, alike.index)
        self.heroes, self.leader = (
            _column(states, lambda s: s.side == "heroes", bool),
            _column(states, lambda s: s.leader, bool),
        )
        self.present, self.arrives = (
            _column(states, lambda s: s.gone != "removed", bool),
            _column(states, lambda s: s.arrives),
        )
        self.focus, self.captors = (
            _column(tactics, lambda t: t.targets == "focus", bool),
            _column(tactics, lambda t: t.captives, bool),
        )
        self.flees = _column(tactics, lambda t: t.morale != "stand", bool)
        self.breaks = _column(tactics, lambda t: t.morale == "break", bool)
        self.holds_off = _column(alike, lambda a: a[1].stance == "cautious" and a[0].has("total_defence"), bool)

        self.health, self.energy = _column(own, lambda p: p.health), _column(own, lambda p: p.energy)
        speeds = sorted({(p.initiative, p.agility) for p in own}, reverse=True)
        self.quickness = _column(own, lambda p: speeds.index((p.initiative, p.agility)))
        self.attentiveness = _column(own, lambda p: p.attentiveness)
        self.flankable, self.alert = (
            _column(own, lambda p: p.flankable, bool),
            _column(own, lambda p: p.has("alertness"), bool),
        )
        self.adrenaline = _column(own, lambda p: p.has("adrenaline"), bool)
        self.regrowth = _column(own, lambda p: p.regrowth)
        self.recovers = _column(own, lambda p: p.has("fast_regeneration"), bool)
        self.flank_bonus = _column(range(self.count + 2), flanking)
        self.paired, self.riposte, self.long_spear = (
            _column([getattr(p, key) for p in own], lambda strike: self.strikes.index.get(strike, -1))
            for key in ("paired", "riposte", "long_spear")
        )
        self._protect()
        self._stock()
        self.routines, self.answers = Lookup(one_by_one(self._routine, 0)), Lookup(one_by_one(self._answer, 0))

    def _protect(self) -> None:
        own = self.profiles
        self.other_absorption = _column(own, lambda p: p.other_absorption)
        self.armour, self.shield = _column(own, lambda p: p.armour.absorbs), _column(own, lambda p: p.shield.absorbs)
        self.armour_lasts, self.shield_lasts = (
            _column(
                [getattr(p, key) for p in own], lambda piece: (piece.durability or _EVERLASTING) * bool(piece.thing)
            )
            for key in ("armour", "shield")
        )
        self.armour_wears = _column(own, lambda p: p.armour.durability, bool)
        self.shield_wears = _column(own, lambda p: p.shield.durability, bool)
        rolls = [[{**p.defences, **p.resists}.get(key) for key in ANSWERS] for p in own]
        self.answer_die = _column(rolls, lambda row: [roll.die if roll else 0 for roll in row])
        self.answer_bonus = _column(rolls, lambda row: [roll.bonus.value if roll else 0 for roll in row])
        self.per_round = _column(rolls, lambda row: [roll.per_round if roll else 0 for roll in row[: len(DEFENCES)]])
        self.resistance = _column(own, lambda p: [p.view.value(key) if key in RESISTS else 0 for key in ANSWERS])

    def _stock(self) -> None:
        """For each slot of a limited strike, the energy that it costs, and else the uses that are left."""
        self.slots = max(len(routines.limited(own)) for own in self.profiles)
        self.slot_energy, self.stock = np.zeros((2, self.slots, self.count), np.int32)
        for who, (own, state) in enumerate(zip(self.profiles, self.fight.combatants, strict=True)):
            for slot, strike in enumerate(routines.limited(own)):
                self.slot_energy[slot, who] = strike.energy
                self.stock[slot, who] = max(0, (standing.uses_left(own, state, strike) or 0) - routines.kept(strike))

    def _routine(self, key: int) -> dict[str, int]:
        parts = _parts(ROUTINE_KEY, key)
        own, mask = self.profiles[parts["who"]], (1 << USE_BITS) - 1
        outlook = routines.Outlook(
            gap=parts["gap"],
            wounds=-parts["hurt"],
            flank=parts["flank"],
            behind=bool(parts["behind"]),
            sheathed=bool(parts["sheathed"]),
            aimed=bool(parts["aimed"]),
            uses=tuple(parts["uses"] >> USE_BITS * slot & mask for slot in range(self.slots)),
            guard=_guard(parts["guard"]),
        )
        found = routines.routine(own, self.profiles[parts["whom"]], outlook, self.tactics[parts["who"]].stance)
        best = found or routines.Routine(own.riposte)
        return {**best._asdict(), "strike": self.strikes.index[best.strike], "penalty": own.penalty(best.actions)}

    def _answer(self, key: int) -> dict[str, int]:
        parts = _parts(ANSWER_KEY, key)
        (own, strike), whom = self.strikes.owned[parts["strike"]], parts["whom"]
        ranked = routines.ranked_defences(
            own, strike, self.profiles[whom], _guard(parts["guard"]), self.tactics[whom].react
        )
        return {"answer": ANSWERS.index(ranked[0] if ranked else strike.resisted)}
