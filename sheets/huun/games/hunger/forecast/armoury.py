"""One fight's numbers as arrays. Every one comes from the rules core, for the states that the simulation reaches.

A kit is a fighter with some things used up, a form is a kit with wounds and poisons,
and a pair is two kits face to face.
"""

from typing import Any

import numpy as np

from huun.games.hunger import circumstances
from huun.games.hunger.carrying import Carried
from huun.games.hunger.combat import harm
from huun.games.hunger.combat.ground import MELEE
from huun.games.hunger.combat.model import Body, Fight
from huun.games.hunger.combat.profile import DODGE, Profile, profile_of
from huun.games.hunger.combat.tactics import Plan
from huun.games.hunger.forecast.lookup import Array, Lookup, one_by_one
from huun.games.hunger.forecast.options import MOST_SUPPLIES, Supply, options, supplies_of, usable_moves
from huun.games.hunger.model import Dose
from huun.games.hunger.tables import CONDITIONS, DYING, POISONS

# In the arrays, 0 is no poison, and the others count from 1.
POISON_IDS = ["", *POISONS]
LINGERING = [key for key, poison in POISONS.items() if poison.initiative or poison.actions]
# By this many doses nobody can act anyway.
MOST_DOSES = 31
_KITS = 1 << 20


def _used_up(body: Body, supply: Supply) -> Body:
    if supply.what == "part":
        return body.put(("parts", supply.index), DYING)
    key, value = ("poison", "") if supply.what == "dose" else ("wear", body.gear[supply.index].wear + supply.left)
    return body.put(("gear", supply.index, key), value)


class Armoury:
    def __init__(self, fight: Fight, plan: Plan) -> None:
        self._fight, self._plan = fight, plan
        states = [harm.filled_out(fight, state) for state in fight.combatants]
        # Copies that are alike as the forecast starts are of one make.
        makes = [(state.side, state.sheet, state.body) for state in states]
        self._makes = list(dict.fromkeys(makes))
        self.make = np.array([self._makes.index(make) for make in makes], np.int64)
        profiles = [profile_of(fight.sheets[sheet], body) for _, sheet, body in self._makes]
        self.supplies = [supplies_of(own)[:MOST_SUPPLIES] for own in profiles]
        self._kits: list[tuple[int, Body]] = []
        # A weapon that breaks may leave bare hands in its place.
        moves, guards = 1 + max(len(usable_moves(own)) for own in profiles), max(len(own.guards) for own in profiles)
        self.kits, self.forms = (
            Lookup(one_by_one(self._kit, guards)),
            Lookup(one_by_one(self._form, max(moves, guards))),
        )
        self.pairs = Lookup(one_by_one(self._pair, 2 * moves))
        self._ranges = [0, *sorted({move.use.range for own in profiles for move in own.moves.values() if move.ranged})]
        gaps = range(max(MELEE, fight.distance) + 1)
        # By the range's place in the list, and the distance.
        self.range_terms = np.array(
            [[circumstances.range_band(gap, reach).value if reach else 0 for gap in gaps] for reach in self._ranges],
            np.int32,
        )

    def form_of(self, fighters: Array, used: Array, wounds: Array, doses: Array) -> Array:
        """`used` has a bit for each supply, and `doses` a row for each lingering poison."""
        key = self.kits.rows(used.astype(np.int64) << 8 | self.make[fighters]) * DYING + wounds
        for count in doses:
            key = key * (MOST_DOSES + 1) + np.minimum(count, MOST_DOSES)
        return self.forms.rows(key)

    def pair_of(self, kits: Array, others: Array) -> Array:
        return self.pairs.rows(kits.astype(np.int64) * _KITS + others)

    def _profile(self, kit: int, **changes: object) -> Profile:
        make, body = self._kits[kit]
        return profile_of(self._fight.sheets[self._makes[make][1]], body.changed(**changes) if changes else body)

    def _slot(self, kit: int, what: str, thing: Carried | int | None) -> int:
        """Of a supply, counted from 1; 0 if the thing is not one."""
        index = thing.index if isinstance(thing, Carried) else thing
        listed = self.supplies[self._kits[kit][0]]
        return next((n for n, supply in enumerate(listed, 1) if (supply.what, supply.index) == (what, index)), 0)

    def _kit(self, key: int) -> dict[str, Any]:
        used, make = divmod(key, 1 << 8)
        body, kit = self._makes[make][2], len(self._kits)
        for bit, supply in enumerate(self.supplies[make]):
            body = _used_up(body, supply) if used >> bit & 1 else body
        self._kits.append((make, body))
        own = self._profile(kit)
        guards = own.guards.values()
        return {
            "length": own.length,
            "in_melee": [guard.in_melee for guard in guards],
            "at_range": [guard.at_range for guard in guards],
            "dodge": [guard.key == DODGE for guard in guards],
            "reach": [guard.thing.item.reach if guard.thing else 0 for guard in guards],
            "supply": [self._slot(kit, "wear", guard.thing) for guard in guards],
        }

    def _form(self, key: int) -> dict[str, Any]:
        doses: list[Dose] = []
        for poison in reversed(LINGERING):
            key, count = divmod(key, MOST_DOSES + 1)
            doses += [Dose(potion=poison)] * count
        kit, wounds = divmod(key, DYING)
        own = self._profile(kit, wounds=wounds, poisons=(*self._kits[kit][1].poisons, *doses))
        return {
            "kit": kit,
            "initiative": own.initiative,
            "dash": own.view.dash.value,
            "attacks": [move.rating.value for move in usable_moves(own)],
            "guards": [guard.rating.value for guard in own.guards.values()],
        }

    def _pair(self, key: int) -> dict[str, Any]:
        kit, other_kit = divmod(key, _KITS)
        own, other, fight = self._profile(kit), self._profile(other_kit), self._fight
        aim, moves = self._plan.of(self._makes[self._kits[kit][0]][0]).aim, usable_moves(own)
        rows: list[dict[str, int]] = []
        for option in options(own, other, aim, fight.house_rules):
            move, spot = option.move, option.spot
            called = circumstances.called_term(spot.name, ranged=move.ranged).value if spot.called else 0
            row = {
                "move": moves.index(move),
                "modifier": called + other.cover[move.ranged].value + CONDITIONS[fight.conditions].value * move.ranged,
                "range": self._ranges.index(move.use.range if move.ranged else 0),
                "needs_readying": move.needs_readying,
                "reach": move.item.reach,
                "knife": move.item.close_in,
                "poison": POISON_IDS.index(move.poison),
                "dose": self._slot(kit, "dose", move.thing),
                "piece": self._slot(other_kit, "wear", spot.piece),
                "part": self._slot(other_kit, "part", spot.part),
                "vulnerable": spot.vulnerable,
                "neck": spot.key == "neck",
            }
            for critical, name in enumerate(("plain", "critical")):
                force = harm.force_of(move, critical=bool(critical))
                row |= {
                    f"{name}_worth": option.worth[critical],
                    f"{name}_wounds": option.wounds[critical],
                    f"{name}_poisons": option.poisons[critical],
                    f"{name}_severs": harm.severs(spot, option.wounds[critical]),
                    f"{name}_force": force,
                    f"{name}_absorbed": min(force, harm.armour_against(move, spot)),
                }
            rows.append(row)
        return {"count": len(rows), **{column: [row[column] for row in rows] for column in rows[0]}}
