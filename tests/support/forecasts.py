"""Encounters in which one mechanism after another decides the result."""

from huun.games.hunger.combat import attack, clock, overrides
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast.vectorised.outcome import forecast
from huun.games.hunger.model.tactics import Plan
from support import hero
from support.fights import coated, fight_of, row

TORSO, ALWAYS = {"aim": "torso"}, {"react": "always"}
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
    return attack.resolve(fight, attack.Order(attacker=0, target=1, move="0.melee", spot="head"), 2)


def _bleeding():
    fight = fight_of(skilled("axe"), row(hero(wounds=6), "heroes"), hero("axe", "euatl"))
    return overrides.override(fight, 1, lambda state: state.changed(rounds_left=3))


def _struck_thrice_at_once(defender, *friends):
    """Whether they can pay for the tie's last reaction hangs on the wounds from its first blows."""
    attackers, rules = row(skilled("macuahuitl"), count=3), {"wound_initiative": "at_once"}
    return fight_of(defender, attackers, *friends, at=(7, 8, 8, 8, 4)[: 4 + len(friends)], house_rules=rules)


ENCOUNTERS = {
    "ties": lambda: planned(fight_of(hero("macuahuitl"), hero("macuahuitl"))),
    "reactions run out": lambda: planned(
        fight_of(skilled("macuahuitl", "wooden_shield"), row(hero("axe"), count=2), hero("knife"), at=(6, 9, 9, 9)),
        ALWAYS,
        ALWAYS,
    ),
    "an ambush in the fog": lambda: planned(
        fight_of(skilled("axe"), skilled("bow"), ambushed="heroes", good_position=True, distance=16, conditions="hard")
    ),
    "closing under fire": lambda: planned(fight_of(skilled("atlatl"), hero("macuahuitl", "euatl"), distance=40)),
    "a wicker shield": lambda: planned(
        _cornered(fight_of(hero(gear=FRAYED), skilled("axe"), at=(7, 9))), TORSO | ALWAYS, TORSO
    ),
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
    "a part lost in a tie": lambda: planned(_struck_thrice_at_once(giant()), (), {"aim": "limbs"}),
    "killed early in a tie": lambda: planned(
        _struck_thrice_at_once(hero("axe", wounds=5), row(skilled("axe"), "heroes")), (), {"targets": "focus"}
    ),
}


def ending_of(fight):
    states = fight.combatants
    return (
        fight.round,
        tuple(clock.is_standing(fight, state) for state in states),
        tuple(state.body.wounds for state in states),
        tuple(bool(set(state.body.lost_limbs) - {"head"}) for state in states),
    )


def from_set_up(encounter, fights):
    return forecast(open_fight(encounter), encounter.forecast, fights)
