"""What a character carries."""

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words
from huun.games.karma.model.character import Character, Gear
from huun.games.karma.tables import CLASSES, ITEMS, Item


class Carried(Struct, frozen=True):
    # Its row in the file; −1 for bare hands.
    index: int
    gear: Gear
    item: Item

    @property
    def name(self) -> Words:
        return self.gear.name or (self.item.name if self.item.id in (self.gear.item, "power") else self.gear.item)

    @property
    def weight(self) -> float:
        return self.item.weight * self.gear.count

    @property
    def durability_left(self) -> int:
        return max(0, self.item.durability - self.gear.wear)

    @property
    def wear_figure(self) -> str:
        """`8/10`, or nothing for what is whole."""
        return f"{self.durability_left}/{self.item.durability}" if self.item.durability and self.gear.wear else ""

    @property
    def broken(self) -> bool:
        return bool(self.item.durability) and not self.durability_left

    @property
    def absorbs(self) -> int:
        return 0 if self.broken else self.item.absorbs

    @property
    def worn(self) -> bool:
        return self.item.group in CLASSES and not self.gear.stowed

    @property
    def held(self) -> bool:
        """Of a weapon: it must be drawn, and can block or parry if it is for melee."""
        return self.index >= 0 and not self.gear.natural and self.item.icon != "fist"

    @property
    def wielded(self) -> bool:
        return self.item.group == "weapon" and not self.gear.stowed


def _item(gear: Gear) -> Item:
    item = ITEMS.get(gear.item, ITEMS["other"])
    if item.id == "own_weapon":
        mode, icon = ("shoot", "crossbows") if gear.range else ("melee", "blades")
        return replace(
            item, weight=gear.weight, die=gear.die, range=gear.range, reload=gear.reload, modes=(mode,), icon=icon
        )
    if item.id == "own_armour":
        shield = gear.armour_class == "shield"
        return replace(
            item,
            weight=gear.weight,
            group=gear.armour_class,
            icon="shield" if shield else "armour",
            absorbs=gear.absorbs,
            penalty=gear.penalty,
            dodge_cap=None if shield else gear.dodge_cap,
            durability=gear.durability,
        )
    return replace(item, weight=gear.weight) if item.id == "other" else item


def carried(character: Character) -> tuple[Carried, ...]:
    return tuple(Carried(index, gear, _item(gear)) for index, gear in enumerate(character.gear))


BARE_HANDS = Carried(-1, Gear(item="unarmed"), ITEMS["unarmed"])
