"""A sheet as a fight needs it: the numbers that no blow changes. The tracker and the forecast both read this."""

from msgspec import Struct

from huun.core.caches import Same, document_cache
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Combatant, Fight
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.checks import backstab_skill
from huun.games.karma.rules.ratings import Attack, Rated
from huun.games.karma.rules.turns import action_terms, aim_term, increments, strength_lost
from huun.games.karma.rules.view import CharacterView, derive
from huun.games.karma.tables import ATTENTIVENESS, RANGE_PENALTY, RESISTS


class Strike(Struct, frozen=True, kw_only=True, eq=False):
    """An attack with its sums made."""

    attack: Attack
    key: str
    die: int
    bonus: int
    damage: int
    melee: bool
    # Aiming helps it.
    missile: bool
    range: int
    # The row of gear, or −1.
    gear: int
    # It must be drawn first.
    held: bool
    leaves_the_hand: bool
    # How many go in one action.
    volley: int
    reload: int
    energy: int
    resisted: str
    poison: int
    stunning: bool

    @property
    def limited(self) -> bool:
        return self.leaves_the_hand or bool(self.reload or self.energy)

    def range_penalty(self, gap: int) -> int:
        return 0 if self.melee else RANGE_PENALTY * increments(gap, self.range)


def _strike(view: CharacterView, attack: Attack) -> Strike:
    thing, power, thrown = attack.thing, attack.power, attack.mode == "throw"
    knives = thrown and thing.item.family == "blades" and view.character.has("thrower")
    return Strike(
        attack=attack,
        key=attack.hit.bonus.key.removeprefix("hit."),
        die=attack.hit.die,
        bonus=attack.hit.bonus.value,
        damage=attack.damage.value,
        melee=attack.mode == "melee",
        missile=attack.mode in ("throw", "shoot"),
        range=thing.item.range,
        gear=thing.index,
        held=thing.held,
        leaves_the_hand=thrown and thing.item.id != "sling",
        volley=max(1, view.ratings.levels["agility"]) if knives else 1,
        reload=thing.item.reload if attack.mode == "shoot" else 0,
        energy=power.energy if power else 0,
        resisted=(power.resisted or "") if power else "",
        poison=thing.gear.poison,
        stunning=thing.item.harm == "stunning",
    )


class Protection(Struct, frozen=True):
    """The armour or the shield whose wear a fight counts."""

    thing: Carried | None
    absorbs: int = 0
    # 0 never wears.
    durability: int = 0

    def whole(self, wear: int) -> bool:
        return self.thing is not None and (not self.durability or wear < self.durability)


def _protection(view: CharacterView, *, shield: bool) -> Protection:
    worn = (thing for thing in view.ratings.worn if (thing.item.group == "shield") == shield)
    best = max(worn, key=lambda thing: thing.absorbs, default=None)
    return Protection(best, best.item.absorbs, best.item.durability) if best else Protection(None)


class Profile:
    """Of the sheet when unhurt. Two are equal only if they are the same object, so it can be a cache's key."""

    def __init__(self, sheet: Character) -> None:
        self.sheet, self.rules, self.has = sheet, sheet.house_rules, sheet.has
        self.view = view = derive(sheet.changed(damage=0) if sheet.damage else sheet)
        self.health, self.energy, self.speed = view.value("health"), view.value("energy"), max(0, view.value("speed"))
        # A stolen gene leaves the order as it is, or some would act twice in that round.
        born = derive(sheet.changed(stolen=())) if sheet.stolen else view
        self.initiative, self.agility = born.value("initiative"), born.ratings.levels["agility"]
        # The health that comes back each round.
        self.regrowth = max(0, sheet.traits.get("fast_regeneration", 0) - 1)
        self.attentiveness = ATTENTIVENESS + view.value("perception")
        self.most_power = max(0, view.value("attack")) * sheet.has("power_strike")
        self.flankable = not sheet.has("combat_experience")
        self.backstab = backstab_skill(view)
        self.aim = {aimed: aim_term(sheet, aimed=aimed).value for aimed in (False, True)}

        self._penalties: dict[int, int] = {}
        self.strikes = {strike.key: strike for strike in (_strike(view, attack) for attack in view.attacks)}
        melee = [strike for strike in self.strikes.values() if strike.melee]
        self.armed = view.armed
        off_hand = (strike for strike in melee if strike.attack.thing.gear.off_hand and view.ratings.two_weapons)
        # It follows a blow of the main hand, once a turn, in the same action.
        self.paired = next(off_hand, None)
        mains = (strike for strike in melee if strike is not self.paired)
        self.riposte = max(mains, key=lambda strike: sum(strike.attack.dice) + 2 * strike.damage)
        self.long_spear = next((strike for strike in melee if strike.attack.thing.item.reach), None)

        by_strength = sorted(view.defences, key=lambda rated: rated.die + 2 * rated.bonus.value)
        # By the listed skill, the best of each kind.
        self.defences: dict[str, Rated] = {rated.skill.listed.id: rated for rated in by_strength if rated.skill}
        self.resists = {value: view.rolls[f"skill.{skill}"] for value, skill in RESISTS.items()}
        self.armour, self.shield = _protection(view, shield=False), _protection(view, shield=True)
        self.shield_always = self.rules.shields == "always"
        counted = (self.armour.thing, self.shield.thing if self.shield_always else None)
        # From traits, adjustments and any second armour.
        self.other_absorption = view.absorption.value - sum(thing.absorbs for thing in counted if thing)

    def absorption(self, *, armour: bool, shield: bool, blocked: bool = False) -> int:
        """`armour` and `shield` say which are still whole."""
        shielded = shield and (blocked or self.shield_always)
        return self.other_absorption + self.armour.absorbs * armour + self.shield.absorbs * shielded

    def penalty(self, actions: int) -> int:
        if actions not in self._penalties:
            self._penalties[actions] = sum(term.value for term in action_terms(self.sheet, actions))
        return self._penalties[actions]

    def damage_at(self, strike: Strike, gap: int) -> int:
        return strike.damage - strength_lost(self.view, strike.attack, gap)

    def backstab_with(self, strike: Strike) -> tuple[int, int]:
        """The die of a skilled one, and what it adds to the strike's bonus."""
        if not self.backstab:
            return strike.die, 0
        return self.backstab.die, self.view.ratings.mastery(self.backstab, strike.attack.hit.skill).value


@document_cache(512)
def _profile(sheet: Same[Character], stowed: tuple[tuple[int, bool], ...]) -> Profile:
    changed = sheet.value
    for row, away in stowed:
        changed = changed.put(("gear", row, "stowed"), away)
    return Profile(changed)


@document_cache(512)
def _under(sheet: Same[Character], rules: HouseRules) -> Character:
    return sheet.value.changed(house_rules=rules, portrait="", story="", notes="")


def for_a_fight(sheet: Character, rules: HouseRules) -> Character:
    """Under the encounter's house rules, and without what only a reader needs."""
    return _under(Same(sheet), rules)


def profile_of(sheet: Character) -> Profile:
    return _profile(Same(sheet), ())


def profile(fight: Fight, state: Combatant) -> Profile:
    """With what they have taken out of the pack, and without a melee weapon that they have thrown away."""
    sheet = fight.sheets[state.sheet]
    if not state.drawn and not state.thrown:
        return profile_of(sheet)
    load = profile_of(sheet).view.load
    lost = [t.index for t in load if "melee" in t.item.modes and state.thrown.count(t.index) >= t.gear.count]
    stowed = {row: False for row in state.drawn if row < len(load)} | dict.fromkeys(lost, True)
    return _profile(Same(sheet), tuple(sorted(stowed.items())))


def with_all_drawn(sheet: Character) -> Profile:
    return _profile(Same(sheet), tuple((row, False) for row, gear in enumerate(sheet.gear) if gear.stowed))
