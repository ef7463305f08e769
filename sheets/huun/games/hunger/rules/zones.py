"""Where a sheet can be hit, and what guards it there."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import DYING, ZONES, Zone

_WITH_BARE_SPOTS = ZONES | {key: replace(ZONES[key], vulnerable=key == "neck") for key in ("head", "neck")}


class Spot(Struct, frozen=True):
    key: str
    name: Words
    armour: int
    vulnerable: bool = False
    severs: bool = False
    # The worn piece that takes the blow, and the giant's part that it belongs to.
    piece: Carried | None = None
    part: int | None = None
    of_small_beast: bool = False
    # Behind cover, the zone on which a blow at the torso lands.
    exposed: str = ""

    @property
    def zone(self) -> str:
        return self.exposed or self.key

    @property
    def called(self) -> bool:
        return self.key != "torso"


def zones_of_a_person(rules: HouseRules) -> dict[str, Zone]:
    return _WITH_BARE_SPOTS if rules.zones == "bare" else {key: z for key, z in ZONES.items() if key != "vulnerable"}


def _zones(view: HeroView) -> Iterator[Zone]:
    creature, rules = view.hero.creature, view.hero.house_rules
    if rules.zones == "head" and not (creature.weak_spots or creature.parts or creature.armour):
        yield from zones_of_a_person(rules).values()
        return
    # A hide or a giant's body has a soft place somewhere, even if the sheet names none.
    for zone in (_WITH_BARE_SPOTS if rules.zones == "bare" else ZONES | {"head": _WITH_BARE_SPOTS["head"]}).values():
        limb_or_head = zone.id not in ("torso", "vulnerable")
        if not (zone.vulnerable and creature.weak_spots) and not (limb_or_head and creature.parts):
            yield zone


def _spots(view: HeroView) -> Iterator[Spot]:
    creature = view.hero.creature
    for zone in _zones(view):
        armour, piece = 0 if zone.vulnerable else creature.armour, None
        if zone.armour:
            worn = (t for t in view.load if t.worn and t.slot == zone.armour and not t.broken)
            piece = max((t for t in worn if t.item.armour > creature.armour), key=lambda t: t.item.armour, default=None)
            armour = view.armour[zone.armour].value
        yield Spot(zone.id, zone.name, armour, zone.vulnerable, zone.severs, piece)
    for n, weak in enumerate(creature.weak_spots):
        yield Spot(f"weak.{n}", weak.name.strip() or ZONES["vulnerable"].name, weak.armour, vulnerable=True)
    for n, part in enumerate(creature.parts):
        if part.wounds < DYING:
            yield Spot(f"part.{n}", part.title, creature.armour_of(part), severs=True, part=n)


def spots_of(view: HeroView) -> dict[str, Spot]:
    """A beast is whatever has claws, a hide or weak spots of its own."""
    creature = view.hero.creature
    small = view.hero.size == "small" and bool(creature.attacks or creature.armour or creature.weak_spots)
    return {spot.key: replace(spot, of_small_beast=True) if small else spot for spot in _spots(view)}
