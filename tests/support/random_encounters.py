"""Varied Hunger fights, each made from a seed.

A new mechanism needs one more function in `SHEETS`, `TRAITS` or `RULINGS`, or one more key in `random_encounter`.
New tactics and house settings need nothing: every choice that their models offer is drawn.
"""

from functools import cache
from random import Random
from typing import Literal, get_args, get_origin

from msgspec.structs import replace

from huun.games.hunger.combat import attack, clock, distance, effects, overrides, powers
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.edits import random_hero, random_npc
from huun.games.hunger.encounter import start
from huun.games.hunger.kinds import FOE, HERO
from huun.games.hunger.model.encounter import Bond, Encounter, Fighter, Planning
from huun.games.hunger.model.hero import Hero, Modifier, Power
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.model.tactics import Plan, Tactics
from huun.games.hunger.rules.profile import profile, profile_of
from huun.games.hunger.tables import CONDITIONS, DYING, ITEMS, LIMBS, POISONS, SPIRITS
from huun.games.hunger.tactics import intent
from support import EN, hero

SIDES = ("heroes", "foes")
WEAPONS = [key for key, item in ITEMS.items() if item.group == "weapon"]


def _chance(dice, share):
    return dice.random() < share


def _any_choices(model, dice):
    """A value for each of the model's keys that has a list of them."""
    fields = {name: field.annotation for name, field in model.model_fields.items()}
    return {name: dice.choice(get_args(kind)) for name, kind in fields.items() if get_origin(kind) is Literal}


def _tactics(dice, share):
    """Each key is chosen with that chance."""
    kinds = {name: get_args(get_args(field.annotation)[0]) for name, field in Tactics.model_fields.items()}
    choices = {name: get_args(kind[0]) for name, kind in kinds.items() if kind}
    choices |= {"flees_at": range(1, DYING), "captives": (False, True)}
    return {name: dice.choice(listed) for name, listed in choices.items() if _chance(dice, share)}


def _skills(dice):
    return {skill: dice.randint(0, 3) for skill in ("melee", "shooting", "throwing", "athletics")}


def _weapon(dice):
    return {
        "damage": dice.randint(1, 3),
        "attack": dice.randint(-2, 2),
        "reach": dice.randint(0, 2),
        "pierce": dice.randint(0, 1),
        "parries": _chance(dice, 0.5),
        "parry": dice.randint(-1, 4),
        "ranged": dice.choice(("none", "none", "none", "throw", "shoot")),
        "needs_readying": _chance(dice, 0.5),
    }


@cache
def _examples():
    return [*HERO.examples(EN), *FOE.examples(EN)]


def ready_made(dice):
    return dice.choice(_examples())


def rolled_hero(dice):
    return random_hero.roll_hero(Hero(), dice, EN)


def generated_foe(dice):
    return random_npc.generate(
        dice.choice(list(random_npc.ROLES)), dice.choice(list(random_npc.STRENGTHS)), dice.randrange(1000), EN
    )


def oddly_armed(dice):
    return hero(*dice.sample(WEAPONS, dice.randint(0, 2)), skills=_skills(dice), **_any_choices(Hero, dice))


def marksman(dice):
    return hero(dice.choice(("bow", "blowgun", "sling", "atlatl")), "knife", skills=_skills(dice))


def with_own_items(dice):
    items = [
        {"id": "blade", "group": "weapon", "durability": dice.randint(0, 3), **_weapon(dice)},
        {"id": "hide", "group": "shield", "block": dice.randint(2, 6), "durability": dice.randint(1, 3)},
        {"id": "reeds", "group": "armour", "armour": dice.randint(1, 2), "durability": dice.randint(1, 4)},
    ]
    gear = (item["id"] for item in dice.sample(items, dice.randint(2, 3)))
    return hero(*gear, skills=_skills(dice), house_rules={"items": items})


def beast(dice):
    attacks = [{**_weapon(dice), "venom": dice.choice(("", *POISONS))} for _ in range(dice.randint(1, 2))]
    weak_spots = [{"armour": dice.randint(0, 1)}] * dice.randint(0, 1)
    creature = {"armour": dice.randint(0, 2), "attacks": attacks, "weak_spots": weak_spots}
    return hero(skills=_skills(dice), creature=creature, **_any_choices(Hero, dice))


def giant(dice):
    parts = [
        {"id": key, "armour": dice.randint(0, 2), "wounds": dice.choice((0, 3, 5)), "vital": key == "head"}
        for key in ("arm", "tail", "head")
    ]
    attacks = [{**_weapon(dice), "part": key} for key in ("arm", "tail")]
    creature = {"armour": 3, "attacks": attacks, "parts": parts, "weak_spots": [{"armour": dice.randint(2, 3)}]}
    return hero(size="large", skills=_skills(dice), creature=creature)


SHEETS = (ready_made, ready_made, rolled_hero, generated_foe, oddly_armed, marksman, with_own_items, beast, giant)


def wounded(sheet, dice):
    return sheet.changed(wounds=dice.randint(1, DYING - 1), care={"stabilised": _chance(dice, 0.3)})


def maimed(sheet, dice):
    return sheet.changed(lost_limbs=dice.sample([limb for limb in LIMBS if limb != "head"], dice.choice((1, 1, 2))))


def poisoned_weapons(sheet, dice):
    coats = (dice.choice(list(POISONS)) if gear.item in WEAPONS else "" for gear in sheet.gear)
    return sheet.changed(gear=[gear.changed(poison=coat) for gear, coat in zip(sheet.gear, coats, strict=True)])


def armoured(sheet, dice):
    return edits.add_gear(sheet, dice.choice(("euatl", "ichcahuipilli", "helmet", "wooden_shield")))


def frayed_shield(sheet, dice):
    return edits.add_gear(sheet, "wicker_shield").put(("gear", len(sheet.gear), "wear"), dice.randint(3, 6))


def pamitli(sheet, dice):
    return edits.choose_spirit(sheet, dice.choice(list(SPIRITS)))


def blessed_or_cursed(sheet, dice):
    target = dice.choice(("actions", "attack", "defence", "damage", "initiative"))
    return sheet.append(("adjustments",), {"target": target, "amount": dice.choice((-1, 1, 2, 3))})


def own_tactics(sheet, dice):
    return sheet.changed(tactics=_tactics(dice, 0.7))


def sorcerous(sheet, dice):
    def row(name):
        target = dice.choice(("actions", "attack", "defence", "damage", "initiative"))
        modifiers = [{"target": target, "amount": dice.choice((-2, -1, 1, 2))}] * _chance(dice, 0.8)
        numbers = {"wounds": dice.choice((0, 0, 1, 2)), "rounds": dice.randint(1, 3), "difficulty": dice.randint(0, 6)}
        return {"name": name, "power": {**_any_choices(Power, dice), **numbers, "modifiers": modifiers}}

    return sheet.changed(patronage={"tepeu": dice.randint(1, 2)}, gifts=[row("gift")], rituals=[row("rite")])


TRAITS = (
    own_tactics,
    sorcerous,
    wounded,
    maimed,
    poisoned_weapons,
    armoured,
    frayed_shield,
    pamitli,
    blessed_or_cursed,
)


def _fighter(side, dice):
    sheet = dice.choice(SHEETS)(dice)
    for trait in TRAITS:
        sheet = trait(sheet, dice) if _chance(dice, 0.25) else sheet
    return Fighter(
        side=side,
        sheet=sheet,
        count=dice.choice((1, 1, 1, 2)),
        arrives=dice.choice((1, 1, 1, 1, 1, 2, 4)),
        leader=_chance(dice, 0.2),
        cover=dice.choice(list(profile_of(sheet).exposable)) if _chance(dice, 0.2) else "",
        cornered=_chance(dice, 0.1),
    )


def random_encounter(dice):
    fighters = [_fighter(side, dice) for side in SIDES for _ in range(dice.randint(1, 2))]
    dice.shuffle(fighters)
    items = {item.id: item for fighter in fighters for item in fighter.sheet.house_rules.items}
    settings = {**_any_choices(HouseRules, dice), "base_rating": dice.randint(9, 13), "items": list(items.values())}
    return Encounter(
        fighters=fighters,
        house_rules=settings if _chance(dice, 0.5) else {},
        distance=dice.choice((None, None, dice.randint(3, 15), dice.randint(15, 70))),
        conditions=dice.choice(list(CONDITIONS)) if _chance(dice, 0.2) else "clear",
        ambushed=dice.choice((None, None, *SIDES)),
        planning=_any_choices(Planning, dice) if _chance(dice, 0.3) else {},
        foreseen=_chance(dice, 0.2),
        good_position=_chance(dice, 0.5),
    )


def _opponent(fight, who, dice):
    side = fight.combatants[who].side
    return dice.choice([n for n, state in enumerate(fight.combatants) if state.side != side])


def takes_aim(fight, who, dice):
    return overrides.override(fight, who, lambda state: state.changed(aimed=True))


def is_cornered(fight, who, dice):
    return overrides.override(fight, who, lambda state: state.changed(cornered=True))


def takes_a_stance(fight, who, dice):
    return overrides.set_stance(fight, who, _opponent(fight, who, dice), _any_choices(Bond, dice)["stance"])


def has_closed_in(fight, who, dice):
    return overrides.set_steps_closed(fight, who, _opponent(fight, who, dice), dice.randint(1, 3))


def has_passed(fight, who, dice):
    return overrides.override(fight, who, lambda state: state.changed(passed=True))


def is_moved_on_the_monitor(fight, who, dice):
    return overrides.set_initiative(fight, who, dice.choice((-2, 3, 9, 9, 14)))


def is_poisoned(fight, who, dice):
    return overrides.poison(fight, who, dice.choice(list(POISONS)))


def is_under_an_effect(fight, who, dice):
    modifier = Modifier(target=dice.choice(("actions", "defence", "initiative")), amount=dice.choice((-2, 2)))
    return effects.lay(fight, [who], "mist", [modifier], dice.randint(1, 3))


def has_a_fallen_friend(fight, who, dice):
    fight = start.reinforce(fight, Fighter(side=fight.combatants[who].side, sheet=hero(wounds=DYING)))
    changes = {"rounds_left": dice.randint(1, 4), "stabilised": _chance(dice, 0.3)}
    changes["gone"] = dice.choice((None, None, "fled", "removed"))
    return overrides.override(fight, len(fight.combatants) - 1, lambda state: state.changed(**changes))


# What the GM may have set by hand, with its chance for each fighter.
RULINGS = {
    takes_aim: 0.3,
    is_cornered: 0.2,
    takes_a_stance: 0.15,
    has_closed_in: 0.1,
    has_passed: 0.05,
    is_moved_on_the_monitor: 0.15,
    is_poisoned: 0.05,
    is_under_an_effect: 0.05,
    has_a_fallen_friend: 0.05,
}


def _one_action(fight, dice):
    """As a GM might play it, with any weapon at hand."""
    fight = clock.advance(fight)
    if clock.winner(fight):
        return fight
    who = dice.choice(clock.acting(fight))
    if not (opponents := [n for n in clock.standing(fight) if fight.combatants[n].side != fight.combatants[who].side]):
        return clock.pass_turn(fight, who)
    if power := powers.due(fight, who):
        return powers.use(fight, who, power, dice.choice(opponents), dice.randint(1, 12))
    move = dice.choice(list(profile(fight, clock.as_before(fight, who)).moves))
    order = intent.order_for(fight, intent.Intent(attacker=who, move=move))
    due = intent.due(fight, order)
    if due == "dash":
        return distance.dash(fight, who, order.target)
    if due == "ready":
        return clock.spend(fight, who, clock.FULL, "ready", readied=True)
    order = replace(order, combined=dice.choice((1, 1, 1, 2)))
    return attack.resolve(fight, order, dice.randint(1, 20), dice.randint(1, 20))


def random_fight(seed):
    """A fight, fresh or under way, and the plan for its forecast."""
    dice = Random(seed)
    fight = start.open_fight(random_encounter(dice))
    for _ in range(dice.choice((0, 0, 1, 2, 5))):
        fight = _one_action(fight, dice)
    for who in range(len(fight.combatants)):
        for ruling, share in RULINGS.items():
            fight = ruling(fight, who, dice) if _chance(dice, share) else fight
    return fight, Plan(**{side: _tactics(dice, 0.3) for side in SIDES})
