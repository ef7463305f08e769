"""Encounters in which one mechanism after another decides the result, and a way to give both paths the same dice."""

from collections import Counter
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

from huun.games.hunger.combat import attack, clock, overrides
from huun.games.hunger.forecast import autoplay
from huun.games.hunger.forecast.vectorised import blows, simulate
from huun.games.hunger.forecast.vectorised.field import Cast, Field
from huun.games.hunger.model.tactics import Plan
from support import hero
from support.fights import coated, fight_of, row

TORSO = {"aim": "torso"}
FRAYED = [{"item": "macuahuitl"}, {"item": "wicker_shield", "wear": 5}, {"item": "pamitli", "wear": 2}]
OWN_ITEMS = [
    {"id": "staff", "group": "weapon", "reach": 2, "damage": 1, "parry": 1},
    {"id": "pike", "group": "weapon", "reach": 2, "damage": 3, "pierce": 1, "parry": 1, "durability": 3},
    {"id": "hide", "group": "shield", "melee": False, "block": 4, "cover": -5, "durability": 1},
    {"id": "reeds", "group": "armour", "armour": 3, "durability": 2},
]


def skilled(*gear, **keys):
    return hero(*gear, skills={"melee": 3, "shooting": 3, "throwing": 2, "athletics": 2}, **keys)


def beast(venom="", **creature):
    return hero(skills={"melee": 2}, creature={"attacks": [{"damage": 1, "venom": venom}], **creature})


def giant():
    parts = [{"id": "arm", "armour": 0, "wounds": 3}, {"id": "head", "armour": 1, "vital": True}]
    attacks = [{"damage": 3, "part": "arm", "reach": 1}]
    return hero(creature={"armour": 3, "attacks": attacks, "parts": parts, "weak_spots": [{"armour": 3}]})


def planned(fight, heroes=(), foes=()):
    return fight, Plan(heroes=dict(heroes), foes=dict(foes))


def _cornered(fight):
    """A dodge is nearly always the best guard, so little is worn out unless it is ruled out."""
    return fight.changed(combatants=[state.changed(cornered=True) for state in fight.combatants])


def _in_the_thick_of_it():
    stabilised = row(hero("axe", wounds=3, care={"stabilised": True}), "heroes")
    fight = fight_of(skilled("knife"), stabilised, hero("spear"), hero("axe", wounds=1), at=(7, 5, 9, 6))
    fight = overrides.set_stance(overrides.set_steps_closed(fight, 0, 2, 2), 3, 1, "aggressive")
    fight = overrides.override(fight, 2, lambda state: state.changed(cornered=True))
    fight = overrides.override(fight, 0, lambda state: state.bonded(2, edge=True, knifed=True))
    return clock.pass_turn(fight, 2)


def _half_a_tie():
    """The first foe has been felled, and has still to strike."""
    fight = fight_of(hero("macuahuitl"), skilled("macuahuitl", wounds=2), hero("knife"), at=(9, 9, 9))
    return attack.resolve(fight, attack.Order(attacker=0, target=1, move="0.melee", spot="vulnerable"), 2)


def _bleeding():
    fight = fight_of(skilled("axe"), row(hero(wounds=6), "heroes"), hero("axe", "euatl"))
    return overrides.override(fight, 1, lambda state: state.changed(rounds_left=3))


ENCOUNTERS = {
    "ties": lambda: planned(fight_of(hero("macuahuitl"), hero("macuahuitl"))),
    "reactions run out": lambda: planned(
        fight_of(skilled("macuahuitl", "wooden_shield"), row(hero("axe"), count=2), hero("knife"), at=(6, 9, 9, 9))
    ),
    "an ambush in the fog": lambda: planned(
        fight_of(skilled("axe"), skilled("bow"), ambushed="heroes", good_position=True, distance=16, conditions="hard")
    ),
    "closing under fire": lambda: planned(fight_of(skilled("atlatl"), hero("macuahuitl", "euatl"), distance=40)),
    "a wicker shield": lambda: planned(_cornered(fight_of(hero(gear=FRAYED), skilled("axe"), at=(7, 9))), TORSO, TORSO),
    "the group's own items": lambda: planned(
        _cornered(fight_of(skilled("pike"), hero("axe", "hide", "reeds"), house_rules={"items": OWN_ITEMS})),
        TORSO,
        TORSO,
    ),
    "knife against spear": lambda: planned(fight_of(skilled("knife"), hero("spear"), at=(9, 7))),
    "closing on a staff": lambda: planned(
        fight_of(skilled("knife", size="small"), hero("staff", "euatl"), house_rules={"items": OWN_ITEMS}), (), TORSO
    ),
    "poisoned blades": lambda: planned(
        fight_of(
            coated("axe", "bone_dust"),
            row(coated("knife", "snake_oil"), "heroes"),
            coated("axe", "black_lily"),
            coated("axe", "purple_lily"),
        ),
        {"targets": "focus"},
    ),
    "venom": lambda: planned(
        fight_of(skilled("macuahuitl"), beast("bone_dust"), beast("black_lily"), at=(6, 9, 9)), (), TORSO
    ),
    "limbs and necks": lambda: planned(
        fight_of(skilled("macuahuitl"), skilled("macuahuitl", "euatl")), {"aim": "neck"}, {"aim": "limbs"}
    ),
    "hide and weak spot": lambda: planned(
        fight_of(skilled("axe"), beast("snake_oil", armour=3, weak_spots=[{"armour": 1}]))
    ),
    "a giant": lambda: planned(fight_of(skilled("macuahuitl"), giant())),
    "house settings": lambda: planned(
        fight_of(
            skilled("sling"),
            skilled("spear", "euatl"),
            distance=10,
            house_rules={"wound_initiative": "at_once", "dodge": "opposed", "called_shots": "any", "base_rating": 12},
        )
    ),
    "flight": lambda: planned(
        fight_of(skilled("macuahuitl"), row(hero("axe"), count=2)),
        {"morale": "flee"},
        {"morale": "flee", "aim": "torso"},
    ),
    "bleeding out": lambda: planned(_bleeding()),
    "in the thick of it": lambda: planned(_in_the_thick_of_it()),
    "half a tie": lambda: planned(_half_a_tie()),
}


def ending_of(fight):
    states = fight.combatants
    return (
        fight.round,
        tuple(clock.is_standing(fight, state) for state in states),
        tuple(state.body.wounds for state in states),
        tuple(bool(set(state.body.lost_limbs) - {"head"}) for state in states),
    )


def _rigged_tracker(fight, plan, rolls, priorities):
    struck, resolve, draws = Counter(), attack.resolve, iter(priorities)

    def rigged(fight, order, *_):
        struck[order.attacker] += 1
        return resolve(fight, order, *(int(die) + 1 for die in rolls[:, order.attacker, struck[order.attacker] - 1]))

    with patch.object(attack, "resolve", rigged):
        dice = SimpleNamespace(random=lambda: float(next(draws, 0.5)), choice=lambda _: 0)
        return ending_of(autoplay.play(fight, plan, dice))


def _rigged_fast_path(fight, plan, rolls, priorities):
    resolve = blows.Blows.resolve

    class Numbered(Field):
        def __init__(self, *args, **keys):
            super().__init__(*args, **keys)
            self.priority, self.number = priorities.copy(), np.arange(self.count)
            self.struck = np.zeros(self.up.shape, int)

    def rigged(self, seen, tied, _):
        who, copy = np.divmod(self._at, self._field.count)
        drawn = rolls[:, who, self._field.struck[who, copy], self._field.number[copy]]
        self._field.struck[who, copy] += 1
        resolve(self, seen, tied, SimpleNamespace(integers=lambda *_, **__: drawn))

    dice = SimpleNamespace(random=lambda shape, kind: np.full(shape, 0.5, kind))
    with patch.object(simulate, "Field", Numbered), patch.object(blows.Blows, "resolve", rigged):
        for ends in simulate._batch(Cast(autoplay.on_the_clock(fight), plan), rolls.shape[-1], dice, lambda _: None):
            columns = (map(tuple, array.T.tolist()) for array in (ends.up, ends.wounds, ends.maimed))
            yield from zip(ends.round.tolist(), *columns, strict=True)


def with_the_same_dice(fight, plan, fights, seed=1):
    """The endings by the fast path and by the tracker, when every fighter's n-th blow gets the same dice in both."""
    dice, size = np.random.default_rng(seed), len(fight.combatants)
    rolls, priorities = dice.integers(20, size=(2, size, 500, fights)), dice.random((size, fights), np.float32)
    slow = Counter(_rigged_tracker(fight, plan, rolls[..., n], priorities[:, n]) for n in range(fights))
    return Counter(_rigged_fast_path(fight, plan, rolls, priorities)), slow
