"""The game's facts, read from assets/rules/hunger."""

from typing import Any

from msgspec import Struct

from huun.core.house_settings import settings
from huun.core.i18n import Words
from huun.core.numbers import Source
from huun.core.rule_tables import Entry, entries, read_rules


class Skill(Entry, frozen=True, kw_only=True):
    god: str


class Level(Entry, frozen=True, kw_only=True):
    """A level of patronage; its value is the bonus to the god's own skills."""

    lives: int
    ritual_lives: int = 0
    damage: int = 0


class WoundZone(Entry, frozen=True, kw_only=True):
    first: int
    last: int

    @property
    def wounds(self) -> range:
        return range(self.first, self.last + 1)


class Slot(Entry, frozen=True, kw_only=True):
    icon: str


class Mode(Entry, frozen=True, kw_only=True):
    skill: str
    ranged: bool = False


class Bacab(Entry, frozen=True, kw_only=True):
    short: Words
    gloss: Words


class City(Entry, frozen=True, kw_only=True):
    ruler: Words


class Poison(Entry, frozen=True, kw_only=True):
    drunk_text: Words
    initiative: int = 0
    actions: int = 0
    wounds: int = 0
    lost_initiative: int = 0
    drunk_rating: int | None = None
    drunk_wounds: int = 0


class RangeBand(Entry, frozen=True, kw_only=True):
    quarters: int | None = None
    inclusive: bool = False


class Zone(Entry, frozen=True, kw_only=True):
    armour: str = ""
    vulnerable: bool = False
    severs: bool = False


class Use(Struct, frozen=True, kw_only=True):
    """One way to attack or defend with an item."""

    mode: str
    modifier: int
    source: Source
    damage: int = 0
    range: int = 0
    cover: int = 0


class Item(Entry, frozen=True, kw_only=True):
    group: str
    short: Words
    slots: tuple[str, ...]
    gloss: Words = ""
    icon: str = "other"
    attacks: tuple[Use, ...] = ()
    defences: tuple[Use, ...] = ()
    armour: int = 0
    burden: int = 0
    durability: int = 0
    unarmoured: int = 0
    # Ours: damage that only a small beast takes.
    small_beasts: int = 0
    pierce: int = 0
    reach: int = 0
    close_in: int = 0
    needs_readying: bool = False
    goes_with: tuple[str, ...] = ()
    rides_on_shield: bool = False


def _items(table: dict[str, dict[str, Any]]) -> dict[str, Item]:
    def uses(row: dict[str, Any], key: str) -> tuple[Use, ...]:
        return tuple(Use(**{"source": row["source"], **use}) for use in row.get(key, ()))

    rows = {
        key: {**row, "icon": key, "attacks": uses(row, "attacks"), "defences": uses(row, "defences")}
        for key, row in table.items()
    }
    return entries(Item, rows)


_character = read_rules("hunger", "character")
NUMBERS = entries(Entry, _character["numbers"])
RANK_COSTS: tuple[int, ...] = _character["ranks"]["costs"]
FIXED_ARRAY: tuple[int, ...] = _character["ranks"]["fixed_array"]
LEVELS = {int(key): level for key, level in entries(Level, _character["levels"]).items()}
GODS = entries(Entry, _character["gods"])
PATRONS = ("tepeu", "kukumatz")
SKILLS = entries(Skill, _character["skills"])
SIZES = entries(Entry, _character["sizes"])
WOUND_ZONES = entries(WoundZone, _character["wound_zones"])
ZONE_OF_WOUND = {wound: zone for zone in WOUND_ZONES.values() for wound in zone.wounds}
DYING, DEAD = WOUND_ZONES["mortal"].first, WOUND_ZONES["dead"].first
TREATMENTS = entries(Entry, _character["treatments"])
LIMBS = entries(Entry, _character["limbs"])
EMBLEMS = entries(Entry, _character["emblems"])
DURATIONS = entries(Entry, _character["durations"])
MONITOR = range(NUMBERS["monitor_top"].value, NUMBERS["monitor_bottom"].value - 1, -1)

_gear = read_rules("hunger", "gear")
SLOTS = entries(Slot, _gear["slots"])
CARRYING_SLOTS = ("belt", "quiver", "back", "hands")
WORN_SLOTS = ("body", "head")
MODES = entries(Mode, _gear["modes"])
ITEMS = _items(_gear["items"])
UNARMED = _items(_gear["bare"])["unarmed"]

_sorcery = read_rules("hunger", "sorcery")
BACABS = entries(Bacab, _sorcery["bacabs"])
SPIRITS = entries(Entry, _sorcery["spirits"])
POISONS = entries(Poison, _sorcery["poisons"])
REMEDIES = entries(Entry, _sorcery["remedies"])
POTIONS: dict[str, Entry] = {**POISONS, **REMEDIES}

_checks = read_rules("hunger", "checks")
DIFFICULTIES = entries(Entry, _checks["difficulties"])
ACTIONS = entries(Entry, _checks["actions"])
MODIFIERS = entries(Entry, _checks["modifiers"])
COMPLEMENTS = entries(Entry, _checks["complements"])
PLANNING = entries(Entry, _checks["planning"])
SUPERIORITIES = entries(Entry, _checks["superiorities"])
RANGES = entries(RangeBand, _checks["ranges"])
MOVEMENTS = entries(Entry, _checks["movements"])
CONDITIONS = entries(Entry, _checks["conditions"])
ZONES = entries(Zone, _checks["zones"])
STANCES = entries(Entry, _checks["stances"])
CONTRASTS = entries(Entry, _checks["contrasts"])
HIDINGS = entries(Entry, _checks["hidings"])
PROSPECTS = entries(Entry, _checks["prospects"])
DISPOSITIONS = entries(Entry, _checks["dispositions"])
TOPICS = entries(Entry, _checks["topics"])
CLOCK = entries(Entry, _checks["clock"])
PHASES = entries(Entry, _checks["phases"])

SETTINGS = settings(read_rules("hunger", "house")["settings"])

_world = read_rules("hunger", "world")
CITIES = entries(City, _world["cities"])
NAMES: dict[str, tuple[dict[str, str], ...]] = {sex: _world["names"][sex] for sex in ("male", "female")}
