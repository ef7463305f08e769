"""A sheet as a fight sees it: its moves, its guards and the spots where it can be hit."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from huun.core.caches import document_cache
from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.model.encounter import Body, Combatant, Fight, Piece
from huun.games.hunger.model.hero import Effect, Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.house_rules import adopt
from huun.games.hunger.rules.ratings import Arm
from huun.games.hunger.rules.view import HeroView, derive
from huun.games.hunger.tables import DYING, MODES, POISONS, ZONES, Item, Use

DODGE = "dodge"


class Move(Struct, frozen=True):
    """One way to attack. Its key is the thing's index and the mode, and stays while the sheet does."""

    key: str
    name: Words
    thing: Carried
    use: Use
    rating: Number
    damage: Number
    ranged: bool

    @property
    def item(self) -> Item:
        return self.thing.item

    @property
    def needs_readying(self) -> bool:
        return self.ranged and self.item.needs_readying

    @property
    def poison(self) -> str:
        return self.thing.gear.poison if self.thing.gear.poison in POISONS else ""

    @property
    def leaves_the_hand(self) -> bool:
        """Darts come by the quiver, and a spear does not."""
        single = self.item.id != "dart" and self.thing.index >= 0 and len(self.item.attacks) > 1
        return self.use.mode == "throw" and single


class Guard(Struct, frozen=True):
    """One way to react. A dodge has no thing."""

    key: str
    name: Words
    rating: Number
    thing: Carried | None
    in_melee: bool
    at_range: bool


class Spot(Struct, frozen=True):
    key: str
    name: Words
    armour: int
    vulnerable: bool = False
    severs: bool = False
    # The worn piece that takes the blow, and the giant's part that it belongs to.
    piece: Carried | None = None
    part: int | None = None
    # Behind cover, the zone on which a blow at the torso lands.
    exposed: str = ""

    @property
    def zone(self) -> str:
        return self.exposed or self.key

    @property
    def called(self) -> bool:
        return self.key != "torso"


def _named(arm: Arm, use: Use) -> tuple[str, Words]:
    return f"{arm.thing.index}.{use.mode}", joined((arm.thing.name, MODES[use.mode].name), ": ")


def _spots(view: HeroView) -> Iterator[Spot]:
    creature = view.hero.creature
    for key, zone in ZONES.items():
        if zone.armour and (key == "torso" or not creature.parts):
            worn = (t for t in view.load if t.worn and t.slot == zone.armour and not t.broken)
            piece = max((t for t in worn if t.item.armour > creature.armour), key=lambda t: t.item.armour, default=None)
            yield Spot(key, zone.name, view.armour[zone.armour].value, piece=piece)
        elif zone.vulnerable and not creature.weak_spots and not (zone.severs and creature.parts):
            yield Spot(key, zone.name, 0, True, zone.severs)
        elif not zone.vulnerable and not creature.parts:
            yield Spot(key, zone.name, creature.armour, severs=zone.severs)
    for n, weak in enumerate(creature.weak_spots):
        yield Spot(f"weak.{n}", weak.name.strip() or ZONES["vulnerable"].name, weak.armour, vulnerable=True)
    for n, part in enumerate(creature.parts):
        if part.wounds < DYING:
            armour = creature.armour_of(part)
            yield Spot(f"part.{n}", part.title, armour, severs=True, part=n)


class Profile:
    def __init__(self, sheet: Hero, exposed: str = "") -> None:
        self.sheet = sheet
        self.view = view = derive(sheet)
        clawed = any(arm.thing.index < 0 and arm.attacks for arm in view.arms)
        arms = view.arms if clawed else (*view.arms, view.unarmed)
        moves = (
            Move(
                *_named(arm, attack.use),
                arm.thing,
                attack.use,
                attack.rating,
                attack.damage,
                MODES[attack.use.mode].ranged,
            )
            for arm in arms
            for attack in arm.attacks
        )
        guards = (
            Guard(*_named(arm, defence.use), defence.rating, arm.thing, not ranged, ranged)
            for arm in arms
            for defence in arm.defences
            for ranged in (MODES[defence.use.mode].ranged,)
        )
        self.moves = {move.key: move for move in moves}
        self.guards = {
            guard.key: guard for guard in (*guards, Guard(DODGE, msg("Dodge"), view.athletics, None, True, True))
        }
        self.spots = {spot.key: spot for spot in _spots(view)}
        self.exposable = {key: spot.name for key, spot in self.spots.items() if spot.called}
        if exposed in self.exposable:
            # Only a called blow doubles, even in a vulnerable spot.
            self.spots["torso"] = replace(self.spots[exposed], key="torso", vulnerable=False, exposed=exposed)
        # That of the longest weapon at hand, which sets the distance that an attacker must close.
        self.length = max((move.item.reach for move in self.moves.values() if not move.ranged), default=0)
        self.initiative = view.initiative.value
        self.asleep = any(dose.drunk and dose.potion == "purple_lily" for dose in sheet.poisons)

    @cached_property
    def cover(self) -> dict[bool, Term]:
        """What the best shield takes off an attack: in melee (False) and at range (True)."""
        result = dict.fromkeys((False, True), Term("", 0))
        for arm in self.view.arms:
            for use in (defence.use for defence in arm.defences):
                if use.cover < result[MODES[use.mode].ranged].value:
                    result[MODES[use.mode].ranged] = Term(arm.thing.name, use.cover, use.source)
        return result

    @property
    def softest_spot(self) -> Spot:
        return min((spot for spot in self.spots.values() if spot.vulnerable), key=lambda spot: spot.armour)


def under_rules(sheet: Hero, rules: HouseRules) -> Hero:
    """An encounter's house rules hold for all in it. If it has none, each sheet keeps its own."""
    return sheet if rules in (HouseRules(), sheet.house_rules) else adopt(sheet, rules)


def body_of(sheet: Hero) -> Body:
    return Body(
        wounds=sheet.wounds,
        parts=tuple(part.wounds for part in sheet.creature.parts),
        lost_limbs=sheet.lost_limbs,
        poisons=sheet.poisons,
        gear=tuple(Piece(wear=gear.wear, poison=gear.poison) for gear in sheet.gear),
    )


def embodied(sheet: Hero, body: Body) -> Hero:
    """The sheet with what a fight has done to it."""
    gear = [
        row.changed(wear=piece.wear, poison=piece.poison, slot="stowed" if piece.aside else row.slot)
        for row, piece in zip(sheet.gear, body.gear, strict=False)
    ]
    parts = [part.changed(wounds=wounds) for part, wounds in zip(sheet.creature.parts, body.parts, strict=False)]
    hurt = sheet.changed(
        wounds=body.wounds,
        lost_limbs=body.lost_limbs,
        poisons=body.poisons,
        gear=(*gear, *sheet.gear[len(gear) :]),
        creature=sheet.creature.changed(parts=(*parts, *sheet.creature.parts[len(parts) :])),
    )
    timed = [Effect(name=effect.name, modifiers=effect.modifiers) for effect in body.effects]
    # Unvalidated, since the limit on modifiers is for what one sheet stores.
    return hurt.model_copy(update={"effects": (*hurt.effects, *timed)}) if timed else hurt


class _Same:
    """A cache key for a sheet, which is immutable but cannot be hashed."""

    def __init__(self, sheet: Hero) -> None:
        self.sheet = sheet

    def __hash__(self) -> int:
        return id(self.sheet)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.sheet is self.sheet


@document_cache(1024)
def _profile(key: _Same, body: Body | None, rules: HouseRules | None) -> Profile:
    sheet = key.sheet if rules is None else under_rules(key.sheet, rules)
    return Profile(sheet) if body is None else Profile(embodied(sheet, body), body.cover)


def profile_of(sheet: Hero, body: Body | None = None, rules: HouseRules | None = None) -> Profile:
    return _profile(_Same(sheet), body, rules)


def profile(fight: Fight, state: Combatant) -> Profile:
    return profile_of(fight.sheets[state.sheet], state.body)
