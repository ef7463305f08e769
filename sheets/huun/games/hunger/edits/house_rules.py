"""Editing a group's house rules."""

from random import Random

from huun.games.hunger.model.house_rules import CustomItem, HouseRules, HouseSkill


def _fresh_id(dice: Random) -> str:
    """Random, so that two groups' inventions are not taken for one another when their rules meet."""
    return f"house_{dice.getrandbits(32):08x}"


def add_skill(rules: HouseRules, god: str, dice: Random) -> HouseRules:
    return rules.append(("skills",), HouseSkill.model_validate({"id": _fresh_id(dice), "god": god}))


def add_item(rules: HouseRules, group: str, dice: Random) -> HouseRules:
    item = CustomItem.model_validate({"id": _fresh_id(dice), "group": group, "melee": group != "shield"})
    return rules.append(("items",), item)


def change_listed_skill(rules: HouseRules, key: str, **changes: object) -> HouseRules:
    """A row that no longer changes anything is dropped."""
    old = next((row for row in rules.skills if row.id == key), None)
    new = (old or HouseSkill(id=key)).changed(**changes)
    rows = [new if row is old else row for row in rules.skills] if old else [*rules.skills, new]
    return rules.changed(skills=[row for row in rows if row.id != key or row != HouseSkill(id=key)])
