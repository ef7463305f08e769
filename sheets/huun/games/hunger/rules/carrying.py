"""What a hero carries, where, and whether it is ready for use."""

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words
from huun.core.numbers import Source
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.rules.rulebook import item_of, rulebook
from huun.games.hunger.tables import CARRYING_SLOTS, DYING, ITEMS, SLOTS, Item


class Carried(Struct, frozen=True):
    index: int
    gear: Gear
    item: Item
    slot: str

    @property
    def name(self) -> Words:
        return self.gear.name or self.item.short

    @property
    def picture(self) -> str:
        return f"gear/{self.item.icon}"

    @property
    def durability_left(self) -> int:
        return max(0, self.item.durability - self.gear.wear)

    @property
    def broken(self) -> bool:
        return self.item.durability > 0 and self.durability_left == 0

    @property
    def in_place(self) -> bool:
        return self.slot in self.item.slots

    @property
    def worn(self) -> bool:
        return self.item.group == "armour" and self.in_place

    @property
    def ready(self) -> bool:
        """Whether it can attack or defend. A weapon in an odd place only earns a warning; a shield must be at hand."""
        at_hand = self.in_place if self.item.group == "shield" else self.slot in CARRYING_SLOTS
        return at_hand and not self.broken


def carried(hero: Hero) -> tuple[Carried, ...]:
    """Unknown items are carried under their ids, and items in unknown places count as stowed."""
    result, items = [], rulebook(hero.house_rules).items
    for index, gear in enumerate(hero.gear):
        item = items.get(gear.item) or Item(
            id=gear.item, source="house", group="other", name=gear.item, short=gear.item, slots=ITEMS["other"].slots
        )
        slot = gear.slot or item.slots[0]
        result.append(Carried(index, gear, item, slot if slot in SLOTS else "stowed"))
    return tuple(result)


def natural_weapons(hero: Hero) -> tuple[Carried, ...]:
    """Claws and fangs, under indexes that no gear has. A giant loses them with the part that bears them."""
    source: Source = "ours" if hero.creature.ours else "house"
    lost = {part.id for part in hero.creature.parts if part.wounds >= DYING}
    return tuple(
        Carried(
            -2 - n,
            Gear(poison=attack.venom),
            replace(item_of(attack.changed(id=f"natural_{n + 1}", group="weapon"), source), icon=attack.icon, gloss=""),
            "hands",
        )
        for n, attack in enumerate(hero.creature.attacks)
        if not (attack.part and attack.part in lost)
    )


def on_shields(load: tuple[Carried, ...]) -> set[int]:
    """The indexes of pamitlis fixed to a shield, where one holds its spirit but is no armour."""
    shielded = {thing.slot for thing in load if thing.item.group == "shield" and thing.in_place}
    return {thing.index for thing in load if thing.item.rides_on_shield and thing.slot in shielded}


def occupants(slot: str, load: tuple[Carried, ...]) -> list[Carried]:
    """What takes up room in a slot. Darts share their place with an atlatl, and trinkets take none."""
    riding = on_shields(load)
    here = [thing for thing in load if thing.slot == slot and thing.item.id != "other" and thing.index not in riding]
    companions = {companion for thing in here for companion in thing.item.goes_with}
    return [thing for thing in here if thing.item.id not in companions]


def free_slot(item: Item, load: tuple[Carried, ...]) -> str:
    """The first of the item's places with room for it, or else its usual one."""
    places = list(item.slots)
    if item.rides_on_shield:
        places += [thing.slot for thing in load if thing.item.group == "shield" and thing.in_place]
    for slot in places:
        if len(occupants(slot, (*load, Carried(len(load), Gear(item=item.id), item, slot)))) <= 1:
            return slot
    return item.slots[0]


def spirit_at_hand(load: tuple[Carried, ...]) -> bool:
    return any(thing.item.id == "pamitli" and thing.slot != "stowed" and not thing.broken for thing in load)
