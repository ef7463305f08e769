"""The game's tables as a group's house rules leave them."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import msg
from huun.core.numbers import Source
from huun.games.hunger.model.house_rules import CustomItem, HouseRules
from huun.games.hunger.tables import CARRYING_SLOTS, ITEMS, SKILLS, WORN_SLOTS, Item, Skill, Use

PLACES = {"weapon": CARRYING_SLOTS, "shield": ("back", "hands"), "armour": WORN_SLOTS}


class Rulebook(Struct, frozen=True):
    # With the hidden ones, since a weapon may still call for one.
    skills: dict[str, Skill]
    hidden: frozenset[str]
    items: dict[str, Item]


def _icon(custom: CustomItem) -> str:
    if custom.group != "weapon":
        return "wooden_shield" if custom.group == "shield" else "helmet" if custom.slot == "head" else "euatl"
    return {"shoot": "bow", "throw": "dart"}.get(custom.ranged, "spear" if custom.reach else "axe")


def item_of(custom: CustomItem, source: Source = "house") -> Item:
    name, places = custom.name.strip() or msg("Unnamed item"), PLACES[custom.group]
    usual = (custom.slot,) if custom.slot in places else places[:1]
    item = Item(
        id=custom.id,
        source=source,
        group=custom.group,
        name=name,
        short=name,
        gloss=msg("From your house rules"),
        icon=_icon(custom),
        slots=usual if custom.group == "armour" else tuple(dict.fromkeys((*usual, *places))),
        durability=custom.durability,
    )
    if custom.group == "armour":
        return replace(item, armour=custom.armour, burden=custom.burden)
    blow = Use(
        mode="bash" if custom.group == "shield" else "melee",
        modifier=custom.attack,
        damage=custom.damage,
        source=source,
    )
    attacks = (blow,) if custom.melee else ()
    if custom.group == "shield":
        blocks = (
            Use(mode="block", modifier=custom.block, cover=custom.cover, source=source),
            Use(mode="block_missile", modifier=custom.missile_block, cover=custom.missile_cover, source=source),
        )
        return replace(item, attacks=attacks, defences=blocks)
    shot = replace(blow, mode=custom.ranged, modifier=custom.ranged_attack, range=custom.range)
    return replace(
        item,
        attacks=attacks if custom.ranged == "none" else (*attacks, shot),
        defences=(Use(mode="parry", modifier=custom.parry, source=source),) if custom.parries else (),
        needs_readying=custom.needs_readying and custom.ranged != "none",
        reach=custom.reach,
        pierce=custom.pierce,
        unarmoured=custom.unarmoured,
    )


@lru_cache(maxsize=64)
def rulebook(rules: HouseRules) -> Rulebook:
    """A custom item with the id of one of the book's takes its place."""
    skills = dict(SKILLS)
    for row in rules.skills:
        listed = SKILLS.get(row.id) or Skill(id=row.id, name=msg("Unnamed skill"), god="hurakan", source="house")
        skills[row.id] = replace(listed, name=row.name.strip() or listed.name, god=row.god or listed.god)
    items = {**ITEMS, **{custom.id: item_of(custom) for custom in rules.items}}
    return Rulebook(skills, frozenset(row.id for row in rules.skills if row.hidden), items)
