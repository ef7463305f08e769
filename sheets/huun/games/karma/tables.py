"""The facts of Karma, read from assets/rules/karma."""

from collections.abc import Mapping

from msgspec import field

from huun.core.house_settings import settings
from huun.core.i18n import Words, joined, msg, msg_in
from huun.core.rule_tables import Entry, entries, read_rules

ARCANA = msg("Arcana")
HIGHEST, TIERS, SILVER_IN_GOLD = 5, 6, 10
# The book advises against going lower.
LOWEST_ADVISED = -3
ACTION_PENALTY, EXTRA_DIE = -4, 6
HOURS_IN_DAY = 24
# The next are ours. A backstab's difficulty is this + Perception.
ATTENTIVENESS = 5
# For each range increment after the first, and on Agility rolls when overloaded.
RANGE_PENALTY, OVERLOAD_PENALTY = -2, -2
# The bonus to hit, by the least number of attackers that gives it.
FLANKING = {2: 2, 4: 4}
# By so much a counterattack must beat the attack to strike back. It is ours.
COUNTER_MARGIN = 4
TOTAL_DEFENCE = 2
# Ours: the theft of a gene is resisted at this + Biotics, and takes so much health.
THEFT_DIFFICULTY, THEFT_PAIN = 5, 1
# Ours: what Combat experience takes off the penalty for actions, and the part of a blow that no armour stops.
SEASONED, BRUISING = 2, 4
# In feet.
MELEE = 5
DEFENCES = ("dodge", "block", "parry", "counter")
# The skill that each value resists with, and the value that each gift adds to the damage of powers.
RESISTS = {"will": "mind_defence", "immunity": "survival"}
GIFTS = {"biotic_gift": "biotics", "tech_gift": "technos"}


class Priced(Entry, frozen=True, kw_only=True):
    # Of the first step. Without one, it cannot be bought.
    price: int


class Secondary(Priced, frozen=True, kw_only=True):
    # `key` stands for the attribute that the character's powers rest on.
    attribute: str = ""
    per_point: int = 1
    # The settings that give its base, and that switch it on.
    base: str = ""
    module: str = ""


class Trait(Entry, frozen=True, kw_only=True):
    prices: tuple[int, ...]
    needs: tuple[tuple[Mapping[str, int], ...], ...] = ((),)
    per_class: bool = False
    # The keys of numbers that it bears on without changing them.
    concerns: tuple[str, ...] = ()

    def needs_at(self, rank: int) -> tuple[Mapping[str, int], ...]:
        return self.needs[min(max(rank, 1), len(self.needs)) - 1]


class Mutation(Entry, frozen=True, kw_only=True):
    changes: Mapping[str, int] = field(default_factory=dict)
    # Of a natural weapon.
    die: int = 0
    harm: str = ""
    poison: int = 0


class Skill(Entry, frozen=True, kw_only=True):
    attributes: tuple[str, ...] = ()
    trained: bool = False
    # Intuition helps it.
    specialist: bool = False
    # check, attack, defence or resist.
    use: str = "check"
    # A secondary value that adds to its rolls.
    adds: str = ""


class Item(Entry, frozen=True, kw_only=True):
    # weapon, other, or one of the CLASSES.
    group: str = "weapon"
    icon: str = "other"
    price: int = 0
    weight: float = 0
    die: int = 0
    harm: str = ""
    range: int = 0
    modes: tuple[str, ...] = ()
    family: str = ""
    # Any one of the skills, and all of the attributes.
    skills: tuple[str, ...] = ()
    needs: Mapping[str, int] = field(default_factory=dict)
    # The actions that it takes after each shot.
    reload: int = 0
    light: bool = False
    reach: bool = False
    double: bool = False
    absorbs: int = 0
    dodge_cap: int | None = None
    penalty: int = 0
    durability: int = 0


class Role(Entry, frozen=True, kw_only=True):
    """A kind of generated foe."""

    wishes: tuple[str, ...]
    skills: tuple[str, ...]
    weapons: tuple[str, ...]
    armours: tuple[str, ...]
    shield: str = ""
    powers: bool = False


_TABLES = {
    name.removeprefix("karma_"): table
    for file in ("character", "traits", "mutations", "skills", "gear", "house", "foes")
    for name, table in read_rules("karma", file).items()
}
ATTRIBUTES = entries(Priced, _TABLES["attributes"])
LEVELS = {level.value: level for level in entries(Entry, _TABLES["levels"]).values()}
VALUES = entries(Secondary, _TABLES["values"])
TRAITS = entries(Trait, _TABLES["traits"])
MUTATIONS = entries(Mutation, _TABLES["mutations"])
SKILLS = entries(Skill, _TABLES["skills"])
DIFFICULTIES = entries(Entry, _TABLES["difficulties"])
CLASSES = entries(Entry, _TABLES["classes"])
FAMILIES = entries(Entry, _TABLES["families"])
HARMS = entries(Entry, _TABLES["harms"])
WEAPONS = entries(Item, _TABLES["weapons"])
ARMOURS = entries(Item, _TABLES["armours"])
SHIELDS = entries(Item, _TABLES["shields"])
ROLES = entries(Role, _TABLES["roles"])
SETTINGS = settings(_TABLES["settings"])

# These take their numbers from the character's file.
OWN_ITEMS = {
    item.id: item
    for item in (
        Item(id="own_weapon", name=msg("Weapon of your own"), source="house", icon="blades", skills=("weapon",)),
        Item(id="own_armour", name=msg("Armour of your own"), source="house", icon="armour", group="light"),
        Item(id="other", name=msg_in("karma", "Other thing"), source="house", group="other"),
    )
}
POWER = Item(id="power", name=msg_in("karma", "Power"), source="house", icon="spark", modes=("power",))
ITEMS = WEAPONS | ARMOURS | SHIELDS | OWN_ITEMS
MODES: dict[str, Words] = {
    "melee": msg_in("karma", "melee"),
    "throw": msg_in("karma", "thrown"),
    "shoot": msg_in("karma", "shot"),
    "power": msg_in("karma", "power"),
}
# The ids that `traits` holds in a file. One that is taken for each class of armour ends in the class.
TRAIT_IDS: dict[str, tuple[Trait, str]] = {
    f"{key}_{group}" if group else key: (trait, group)
    for key, trait in TRAITS.items()
    for group in (CLASSES if trait.per_class else ("",))
}


def trait_name(key: str) -> Words:
    trait, group = TRAIT_IDS[key]
    return joined((trait.name, CLASSES[group].name if group else ""), ": ")
