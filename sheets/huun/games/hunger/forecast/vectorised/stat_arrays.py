"""One fight's numbers as arrays. Every one comes from the rules core, for the states that the simulation reaches.

A kit is a fighter with some things used up, limbs lost and effects in force, a form is a kit with wounds and poisons,
and a pair is two kits face to face.
"""

from collections.abc import Hashable
from typing import Any

import numpy as np
from msgspec.structs import replace

from huun.games.hunger.combat import clock, damage, powers
from huun.games.hunger.combat.distance import MELEE
from huun.games.hunger.forecast.tactics import MOST_SUPPLIES, Supply, supplies_of
from huun.games.hunger.model.encounter import FARTHEST, INITIATIVE_LIMIT, Body, Fight
from huun.games.hunger.model.hero import Dose
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules import circumstances
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.profile import DODGE, Profile, Spot, profile_of
from huun.games.hunger.rules.ratings import Setback, setback
from huun.games.hunger.rules.tactics import in_force
from huun.games.hunger.tables import CONDITIONS, DEAD, DYING, LIMBS, POISONS
from huun.games.hunger.tactics.likeness import as_attacker
from huun.games.hunger.tactics.options import Option, fixed_modifier, options, usable_moves
from huun.games.shared.forecast.lookup import Array, Lookup, one_by_one

# In the arrays, 0 is no poison, and the others count from 1.
POISON_IDS = ["", *POISONS]
LINGERING = [key for key, poison in POISONS.items() if poison.initiative or poison.actions]
# By this many doses nobody can act anyway.
MOST_DOSES = 31
_KITS, _MAKE_BITS = 1 << 20, 9
# A fighter's changes are the bits of one number: the supplies used up, then the limbs lost, then the effects.
LIMB_IDS = [limb for limb in LIMBS if limb != "head"]
FIRST_LIMB = MOST_SUPPLIES
FIRST_EFFECT = FIRST_LIMB + len(LIMB_IDS)
# Past any durability, and small enough for 16 bits when all the fighters strike one thing at once.
_MOST_FORCE = 100


def _used_up(body: Body, supply: Supply) -> Body:
    if supply.what == "part":
        return body.put(("parts", supply.index), DYING)
    key, value = ("poison", "") if supply.what == "dose" else ("wear", body.gear[supply.index].wear + supply.left)
    return body.put(("gear", supply.index, key), value)


def _supplies(own: Profile, earlier: Profile) -> list[Supply]:
    """What a tie under way has used up keeps its place, since the tie's other blows still refer to it."""
    left = {(supply.what, supply.index): supply.left for supply in supplies_of(own)}
    return [replace(s, left=left.get((s.what, s.index), 0)) for s in supplies_of(earlier)[:MOST_SUPPLIES]]


def _effects(option: Option, *, critical: bool) -> dict[str, int]:
    """`wear` is what the spot's armour takes, or the giant's part."""
    move, spot, wounds = option.move, option.spot, option.wounds[critical]
    force, severed = min(_MOST_FORCE, damage.force_of(move, critical=critical)), damage.severs(spot, wounds)
    on_body = spot.part is None
    outright = severed and (spot.zone == "neck" or not on_body)
    wounds = DEAD if outright else min(DEAD, wounds)
    return {
        "force": force,
        "wounds": wounds * on_body,
        "wear": min(force, damage.armour_against(move, spot)) if on_body else wounds,
        # The limbs that it may take, as bits.
        "maims": sum(1 << n for n, limb in enumerate(LIMB_IDS) if limb.endswith(spot.zone))
        * (severed and not outright),
        "poison": POISON_IDS.index(move.poison) * option.poisons[critical],
    }


class StatArrays:
    def __init__(self, fight: Fight, plan: Plan) -> None:
        self._fight = fight
        # Everyone as they are, and then as they were when the tie under way began, if there is one.
        now = [damage.filled_out(fight, state) for state in fight.combatants]
        before = [damage.filled_out(fight, clock.as_before(fight, who)) for who in range(len(now))]
        self.powers = [powers.played(sheet) for sheet in fight.sheets]
        running = (effect.changed(until=1) for state in now + before for effect in state.body.effects)
        to_come = (each.effect for listed in self.powers for each in listed if each.power.modifiers)
        self.effects = list(dict.fromkeys((*running, *to_come)))[: powers.MOST_EFFECTS]
        # Copies that are alike as the forecast starts are of one make.
        makes = [
            (state.side, state.sheet, state.body.changed(effects=()), earlier.body.changed(effects=()))
            for state, earlier in zip(now + before, before + before, strict=True)
        ]
        self._makes = list(dict.fromkeys(makes))
        self.make = np.array([self._makes.index(make) for make in makes], np.int64)
        profiles = [profile_of(fight.sheets[sheet], body) for _, sheet, body, _ in self._makes]
        self.supplies = [
            _supplies(own, profile_of(fight.sheets[sheet], earlier))
            for own, (_, sheet, _, earlier) in zip(profiles, self._makes, strict=True)
        ]
        self._aims = [in_force(fight.sheets[sheet], plan.of(side)).aim for side, sheet, _, _ in self._makes]
        self._kits: list[tuple[int, Body, Profile]] = []
        # Most kits strike, or are struck, just as an earlier one, and share its pairs.
        self._first_alike: dict[Hashable, int] = {}
        # And most forms choose just as an earlier one.
        self._first_form: dict[Hashable, int] = {}
        self._form_count = 0
        # A weapon that breaks, or a claw that is cut off, may leave bare hands in its place.
        moves = 1 + max(len(own.all_moves) for own in profiles)
        guards = 1 + max(len(own.all_guards) for own in profiles)
        self.kits, self.forms = (
            Lookup(one_by_one(self._kit, guards)),
            Lookup(one_by_one(self._form, max(moves, guards, powers.MOST_POWERS))),
        )
        self._most_options = 2 * moves
        self.pairs = Lookup(one_by_one(self._pair, self._most_options))
        self._ranges = [
            0,
            *sorted({move.use.range for own in profiles for move in own.all_moves.values() if move.ranged}),
        ]
        behind = fight.distance and any(state.arrives > 1 or state.advanced < 0 for state in now + before)
        gaps = range((FARTHEST if behind else max(MELEE, fight.distance)) + 1)
        # By the range's place in the list, and the distance.
        self.range_terms = np.array(
            [[circumstances.range_band(gap, reach).value if reach else 0 for gap in gaps] for reach in self._ranges],
            np.int32,
        )

    def form_of(self, fighters: Array, used: Array, wounds: Array, doses: Array) -> Array:
        """`used` has the bits of the changes, and `doses` a row for each lingering poison."""
        key = self.kits.rows(used.astype(np.int64) << _MAKE_BITS | self.make[fighters]) * DYING + wounds
        for count in doses:
            key = key * (MOST_DOSES + 1) + np.minimum(count, MOST_DOSES)
        return self.forms.rows(key)

    def pair_of(self, kits: Array, others: Array) -> Array:
        return self.pairs.rows(self.kits["as_attacker"][kits] * _KITS + self.kits["as_target"][others])

    def _profile(self, kit: int, **changes: object) -> Profile:
        make, body, own = self._kits[kit]
        return profile_of(self._fight.sheets[self._makes[make][1]], body.changed(**changes)) if changes else own

    def _slot(self, kit: int, what: str, thing: Carried | int | None) -> int:
        """Of a supply, counted from 1; 0 if the thing is not one."""
        index = thing.index if isinstance(thing, Carried) else thing
        listed = self.supplies[self._kits[kit][0]]
        return next((n for n, supply in enumerate(listed, 1) if (supply.what, supply.index) == (what, index)), 0)

    def _supply_at(self, kit: int, spot: Spot) -> int:
        return self._slot(kit, "wear", spot.piece) or self._slot(kit, "part", spot.part)

    def _aim(self, kit: int) -> str:
        return self._aims[self._kits[kit][0]]

    def _kit(self, key: int) -> dict[str, Any]:
        used, make = divmod(key, 1 << _MAKE_BITS)
        body, kit = self._makes[make][2], len(self._kits)
        for bit, supply in enumerate(self.supplies[make]):
            body = _used_up(body, supply) if used >> bit & 1 else body
        lost = (limb for n, limb in enumerate(LIMB_IDS) if used >> FIRST_LIMB + n & 1)
        effects = [effect for n, effect in enumerate(self.effects) if used >> FIRST_EFFECT + n & 1]
        body = body.changed(lost_limbs=tuple(dict.fromkeys((*body.lost_limbs, *lost))), effects=effects)
        own = profile_of(self._fight.sheets[self._makes[make][1]], body)
        self._kits.append((make, body, own))
        guards = own.guards.values()
        doses = tuple(self._slot(kit, "dose", move.thing) for move in usable_moves(own))
        pieces = tuple((spot.zone, self._supply_at(kit, spot)) for spot in own.spots.values())
        guarding = {
            "in_melee": [guard.in_melee for guard in guards],
            "at_range": [guard.at_range for guard in guards],
            "dodge": [guard.key == DODGE for guard in guards],
            "reach": [guard.thing.item.reach if guard.thing else 0 for guard in guards],
            "supply": [self._slot(kit, "wear", guard.thing) for guard in guards],
        }
        return {
            "as_attacker": self._first_alike.setdefault((as_attacker(own), self._aim(kit), doses), kit),
            "as_target": self._first_alike.setdefault((own.as_target, pieces, own.length), kit),
            "as_defender": self._first_alike.setdefault(str(guarding), kit),
            "length": own.length,
            **guarding,
        }

    def _form(self, key: int) -> dict[str, Any]:
        doses: list[Dose] = []
        for poison in reversed(LINGERING):
            key, count = divmod(key, MOST_DOSES + 1)
            doses += [Dose(potion=poison)] * count
        kit, wounds = divmod(key, DYING)
        own = self._profile(kit)
        # Deriving a sheet for every count of wounds would take most of a forecast's time.
        if (lost := setback(own.sheet, wounds, doses, own.initiative)) is None:
            own, lost = self._profile(kit, wounds=wounds, poisons=(*own.sheet.poisons, *doses)), Setback(0, 0)
        played = self.powers[self._makes[self._kits[kit][0]][1]]
        attacks = [move.rating.value - lost.ratings for move in usable_moves(own)]
        guards = [guard.rating.value - lost.ratings for guard in own.guards.values()]
        striking = int(self.kits["as_attacker"][kit]), own.view.dash.value, *attacks
        defending = int(self.kits["as_defender"][kit]), None, *guards
        form, self._form_count = self._form_count, self._form_count + 1
        return {
            "kit": kit,
            "as_attacker": self._first_form.setdefault(striking, form),
            "as_defender": self._first_form.setdefault(defending, form),
            "as_target": self.kits["as_target"][kit],
            "powers": [powers.rating(own, each.power).value - lost.ratings for each in played],
            "initiative": min(own.initiative - lost.initiative, 2 * INITIATIVE_LIMIT),
            "dash": own.view.dash.value,
            "attacks": attacks,
            "guards": guards,
        }

    def _pair(self, key: int) -> dict[str, Any]:
        kit, other_kit = divmod(key, _KITS)
        own, other, fight = self._profile(kit), self._profile(other_kit), self._fight
        moves, like = usable_moves(own), as_attacker(own)
        places = {move.key: n for n, move in enumerate(usable_moves(like))}
        rows: list[dict[str, int]] = []
        # Three for each option: a miss, a plain hit and a critical.
        effects: list[dict[str, int]] = []
        for alike in options(like, other.as_target, self._aim(kit), fight.house_rules):
            move, spot = moves[places[alike.move.key]], other.spots[alike.spot.key]
            option = replace(alike, move=move, spot=spot)
            row = {
                "move": places[alike.move.key],
                "modifier": fixed_modifier(option, other) + CONDITIONS[fight.conditions].value * move.ranged,
                "range": self._ranges.index(move.use.range if move.ranged else 0),
                "needs_readying": move.needs_readying,
                "reach": move.item.reach,
                "knife": move.item.close_in,
                "shorter": move.item.reach < other.length,
                "dose": self._slot(kit, "dose", move.thing),
                "supply": self._supply_at(other_kit, spot),
                "vulnerable": spot.vulnerable,
                "late": option.late,
                "plain_worth": option.worth[0],
                "critical_worth": option.worth[1],
            }
            rows.append(row)
            plain, critical = _effects(option, critical=False), _effects(option, critical=True)
            effects += (dict.fromkeys(plain, 0), plain, critical)
        effects += [effects[0]] * 3 * (self._most_options - len(rows))
        columns = {column: [row[column] for row in table] for table in (rows, effects) for column in table[0]}
        return {"count": len(rows), **columns}
