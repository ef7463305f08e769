"""A sheet as a fight sees it: its moves, its guards and the spots where it can be hit."""

from functools import cached_property
from weakref import WeakValueDictionary

from msgspec import Struct
from msgspec.structs import replace

from huun.core.caches import Same, document_cache
from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.model.encounter import Body, Combatant, Fight, Piece
from huun.games.hunger.model.hero import Effect, Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.carrying import Carried
from huun.games.hunger.rules.house_rules import adopt, is_unset
from huun.games.hunger.rules.lost_limbs import NO_DODGE, is_lame, ruled_out
from huun.games.hunger.rules.ratings import Arm
from huun.games.hunger.rules.view import derive
from huun.games.hunger.rules.zones import Spot as Spot
from huun.games.hunger.rules.zones import spots_of
from huun.games.hunger.tables import MODES, POISONS, Item, Use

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
    # Why a lost limb forbids it, if one does.
    ruled_out: Words = ""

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
    ruled_out: Words = ""


def _named(arm: Arm, use: Use) -> tuple[str, Words]:
    return f"{arm.thing.index}.{use.mode}", joined((arm.thing.name, MODES[use.mode].name), ": ")


class Profile:
    def __init__(self, sheet: Hero, exposed: str = "") -> None:
        self.sheet = sheet
        self.view = view = derive(sheet)
        self._ruled_out = barred = ruled_out(sheet, view.load)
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
                barred.get(arm.thing.index, ""),
            )
            for arm in arms
            for attack in arm.attacks
        )
        guards = (
            Guard(
                *_named(arm, defence.use),
                defence.rating,
                arm.thing,
                not ranged,
                ranged,
                barred.get(arm.thing.index, ""),
            )
            for arm in arms
            for defence in arm.defences
            for ranged in (MODES[defence.use.mode].ranged,)
        )
        dodge = Guard(DODGE, msg("Dodge"), view.athletics, None, True, True, NO_DODGE if is_lame(sheet) else "")
        # The GM may pick from all of them. Huun's own choices leave out what lost limbs forbid.
        self.all_moves = {move.key: move for move in moves}
        self.all_guards = {guard.key: guard for guard in (*guards, dodge)}
        self.moves = {key: move for key, move in self.all_moves.items() if not move.ruled_out}
        self.guards = {key: guard for key, guard in self.all_guards.items() if not guard.ruled_out}
        self.spots = spots_of(view)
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
        for arm in (arm for arm in self.view.arms if arm.thing.index not in self._ruled_out):
            for use in (defence.use for defence in arm.defences):
                if use.cover < result[MODES[use.mode].ranged].value:
                    result[MODES[use.mode].ranged] = Term(arm.thing.name, use.cover, use.source)
        return result

    @cached_property
    def as_target(self) -> "Profile":
        """The same one for all who take blows alike, so that a crowd is weighed once for each way of being armoured."""
        spots = ((s.key, s.armour, s.vulnerable, s.severs, s.of_small_beast, s.called) for s in self.spots.values())
        return _TARGETS.setdefault((*spots, *(term.value for term in self.cover.values())), self)

    @property
    def softest_spot(self) -> Spot:
        return min((spot for spot in self.spots.values() if spot.vulnerable), key=lambda spot: spot.armour)


_TARGETS: WeakValueDictionary[object, Profile] = WeakValueDictionary()


def under_rules(sheet: Hero, rules: HouseRules) -> Hero:
    """An encounter's house rules hold for all in it. If it has none, each sheet keeps its own.

    Even then, all fight under the new rulings or all under the earlier ones.
    """
    if is_unset(rules):
        rules = sheet.house_rules.changed(**{key: getattr(rules, key) for key in rules.earlier()})
    return sheet if rules == sheet.house_rules else adopt(sheet, rules)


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
    if any(dose.potion == "cleansing_fire" and dose not in sheet.poisons for dose in body.poisons):
        hurt = hurt.changed(effects=[effect for effect in hurt.effects if not effect.disease])
    timed = [Effect(name=effect.name, modifiers=effect.modifiers) for effect in body.effects]
    # Unvalidated, since the limit on modifiers is for what one sheet stores.
    return hurt.model_copy(update={"effects": (*hurt.effects, *timed)}) if timed else hurt


@document_cache(2048)
def _profile(key: Same[Hero], body: Body | None, rules: HouseRules | None) -> Profile:
    """The set-up and the fight share one for as long as nothing sets them apart."""
    sheet = key.value
    if rules is not None:
        return profile_of(under_rules(sheet, rules), body)
    if body is None:
        return Profile(sheet)
    return profile_of(sheet) if body == body_of(sheet) else Profile(embodied(sheet, body), body.cover)


def profile_of(sheet: Hero, body: Body | None = None, rules: HouseRules | None = None) -> Profile:
    return _profile(Same(sheet), body, rules)


@document_cache(1024)
def _in_that_body(sheet: Same[Hero], body: Same[Body]) -> Profile:
    """Comparing bodies piece by piece would take most of an action in a crowd."""
    return _profile(sheet, body.value, None)


def profile(fight: Fight, state: Combatant) -> Profile:
    return _in_that_body(Same(fight.sheets[state.sheet]), Same(state.body))
