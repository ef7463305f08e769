"""Changes to a hero that are more than setting one value. Each returns a new hero."""

from itertools import count

from huun.games.hunger.model.hero import Gear, Hero, OwnSkill, Tattoo
from huun.games.hunger.rules.carrying import carried, free_slot
from huun.games.hunger.rules.rulebook import rulebook


def set_rank(hero: Hero, skill: str, rank: int) -> Hero:
    return hero.put(("skills", skill), rank) if rank else hero.remove(("skills", skill))


def add_own_skill(hero: Hero, god: str, name: str) -> Hero:
    taken = {skill.id for skill in hero.own_skills} | set(hero.skills)
    key = next(key for n in count(1) if (key := f"own_{n}") not in taken)
    return hero.append(("own_skills",), OwnSkill.model_validate({"id": key, "name": name, "god": god}))


def rename_own_skill(hero: Hero, key: str, name: str) -> Hero:
    return hero.changed(own_skills=[own.changed(name=name) if own.id == key else own for own in hero.own_skills])


def remove_own_skill(hero: Hero, key: str) -> Hero:
    return set_rank(hero, key, 0).changed(own_skills=[own for own in hero.own_skills if own.id != key])


def add_gear(hero: Hero, item: str) -> Hero:
    return hero.append(
        ("gear",), Gear(item=item, slot=free_slot(rulebook(hero.house_rules).items[item], carried(hero)))
    )


def set_tattoo(hero: Hero, bacab: str, style: str) -> Hero:
    """`style` is permanent, temporary or none."""
    others = [tattoo for tattoo in hero.tattoos if tattoo.bacab != bacab]
    if style == "none":
        return hero.changed(tattoos=others)
    tattoo = next((tattoo for tattoo in hero.tattoos if tattoo.bacab == bacab), Tattoo(bacab=bacab))
    return hero.changed(tattoos=[*others, tattoo.changed(temporary=style == "temporary")])


def choose_spirit(hero: Hero, spirit: str) -> Hero:
    """A spirit lives in a pamitli, so a hero who has none gets one."""
    if spirit and all(gear.item != "pamitli" for gear in hero.gear):
        hero = add_gear(hero, "pamitli")
    return hero.changed(spirit=spirit)
