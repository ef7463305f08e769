"""The formulas: secondary values, what armour does, and the bonus of every roll."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg, msg_in
from huun.core.numbers import Number, Term
from huun.games.karma.model.character import Character, Gear, Power
from huun.games.karma.rules.carrying import BARE_HANDS, Carried, carried
from huun.games.karma.rules.genes import gene_modifiers, natural_weapons
from huun.games.karma.rules.health import wound_term
from huun.games.karma.rules.skills import KnownSkill, known_skills
from huun.games.karma.tables import (
    ATTRIBUTES,
    EXTRA_DIE,
    GIFTS,
    MODES,
    OVERLOAD_PENALTY,
    POWER,
    TIERS,
    TRAITS,
    VALUES,
    Item,
)

_BODILY = ("strength", "agility")
_OVERLOAD = msg_in("karma", "Overload")
_BOUGHT = msg_in("karma", "Bought")


class Rated(Struct, frozen=True, kw_only=True):
    """Something to roll: a die and what is added to it."""

    die: int
    bonus: Number
    # check, attack, defence or resist.
    use: str
    # None for a bare attribute, or a weapon that the character has no skill for.
    skill: KnownSkill | None = None
    # The attribute in the bonus.
    attribute: str = ""
    # Of a defence: how often it may be used in a round.
    per_round: int = 0


class Attack(Struct, frozen=True, kw_only=True):
    thing: Carried
    mode: str
    hit: Rated
    dice: tuple[int, ...]
    # What is added to the dice.
    damage: Number
    power: Power | None = None

    @property
    def name(self) -> Words:
        return self.hit.bonus.title


class Ratings:
    def __init__(self, character: Character) -> None:
        self.character, self.rules = character, character.house_rules
        self.load, self.skills = carried(character), known_skills(character)
        self.modifiers = [
            *(
                (modifier.target, Term(own.name or msg_in("karma", "Trait"), modifier.amount, "house"))
                for own in character.own_traits
                for modifier in own.modifiers
            ),
            *((row.target, Term(row.label or msg("Adjustment"), row.amount, "house")) for row in character.adjustments),
            *gene_modifiers(character),
        ]
        self.attributes = {
            key: self._adjusted(Number(f"attribute.{key}", entry.name, (Term(_BOUGHT, character.level(key)),)))
            for key, entry in ATTRIBUTES.items()
        }
        self.levels = {key: number.value for key, number in self.attributes.items()}
        self.values = {key: self._value(key) for key in VALUES}
        self.wounds = wound_term(self.rules, self.values["health"].value, character.damage)
        self.overloaded = sum(thing.weight for thing in self.load) > max(0, self.values["load"].value)
        self._burdened = self.overloaded and self.rules.overload == "hinders"
        if self._burdened:
            speed = self.values["speed"]
            self.values["speed"] = speed.plus(Term(_OVERLOAD, -(max(0, speed.value) // 2), "ours"))
        self.worn = [thing for thing in self.load if thing.worn]
        self.wielded = [thing for thing in self.load if thing.wielded]
        hands = {thing.gear.off_hand for thing in self.wielded}
        self.two_weapons = len(hands) == 2 or any(map(self._has_two_ends, self.wielded))
        self.dodge_cap = min((t.item.dodge_cap for t in self.worn if t.item.dodge_cap is not None), default=None)
        self.penalty = self._adjusted(Number("penalty", msg("Armour penalty"), tuple(self._penalties(self.worn))))
        absorbed = (Term(thing.name, thing.absorbs) for thing in self.worn if not self.only_blocks(thing))
        self.absorption = self._adjusted(Number("absorption", msg("Absorption"), tuple(absorbed)))
        # What is absorbed besides, of a blow that they tried to block.
        self.shielding = sum(thing.absorbs for thing in self.worn if self.only_blocks(thing))

    def only_blocks(self, thing: Carried) -> bool:
        return thing.item.group == "shield" and self.rules.shields == "blocking"

    def _has_two_ends(self, thing: Carried) -> bool:
        return thing.item.double and self.rules.staff == "paired" and not thing.gear.off_hand

    def mastery(self, skill: KnownSkill | None, instead_of: KnownSkill | None = None) -> Term:
        """The bonus of the last tier, less that of a skill whose die this one replaces."""
        top, replaced = (each is not None and each.tier == TIERS for each in (skill, instead_of))
        return Term(msg("Top tier"), self.rules.die_bonus * (top - replaced), self.rules.source_of("die_bonus"))

    def _adjusted(self, number: Number, *, roll: bool = False) -> Number:
        if not self.modifiers:
            return number
        targets = (number.key, number.key.partition(".")[0], "rolls" if roll else number.key)
        return number.plus(*(term for target, term in self.modifiers if target in targets))

    def _value(self, key: str) -> Number:
        entry, terms = VALUES[key], []
        if entry.base and (base := getattr(self.rules, entry.base)):
            terms.append(Term(msg("Base"), base, self.rules.source_of(entry.base)))
        if attribute := self.character.key_attribute if entry.attribute == "key" else entry.attribute:
            terms.append(Term(ATTRIBUTES[attribute].name, self.levels[attribute] * entry.per_point))
        if entry.price:
            terms.append(Term(_BOUGHT, self.character.bought.get(key, 0)))
        return self._adjusted(Number(f"value.{key}", self.rules.name_of(key), tuple(terms)))

    def _penalties(self, worn: Iterable[Carried]) -> Iterator[Term]:
        for thing in worn:
            penalty, group = thing.item.penalty, thing.item.group
            yield Term(thing.name, penalty)
            if penalty and self.character.has(f"armour_mastery_{group}"):
                yield Term(TRAITS["armour_mastery"].name, -penalty)
            elif penalty and self.character.has(f"armour_training_{group}"):
                yield Term(TRAITS["armour_training"].name, (1 - penalty) // 2, "reading")

    def _trait(self, key: str, value: int) -> Term:
        return Term(TRAITS[key].name, value if self.character.has(key) else 0, TRAITS[key].source)

    def _term(self, value: str) -> Term:
        return Term(self.values[value].title, self.values[value].value)

    def _bonus(self, key: str, title: Words, fitting: Iterable[str], *, fighting: bool) -> tuple[str, Number]:
        """The best of the fitting attributes, less what wounds, load and armour take from it."""
        hinders = self.rules.penalty == "body" or not fighting
        fitting = tuple(fitting)
        best = max(fitting, key=self.levels.__getitem__, default="")
        number = Number(key, title, (Term(ATTRIBUTES[best].name, self.levels[best]),) if best else ())
        if hinders and self.penalty.value and any(attribute in _BODILY for attribute in fitting):
            number = number.plus(Term(self.penalty.title, self.penalty.value, self.rules.source_of("penalty")))
        burden = Term(_OVERLOAD, OVERLOAD_PENALTY * (self._burdened and best == "agility"), "ours")
        return best, number.plus(burden, self.wounds)

    def bare(self, attribute: str) -> Rated:
        """A roll that no skill covers takes the die of the first tier."""
        _, bonus = self._bonus(f"attribute.{attribute}", ATTRIBUTES[attribute].name, [attribute], fighting=False)
        bonus = bonus.plus(*(term for target, term in self.modifiers if target == "rolls"))
        return Rated(die=self.rules.die(1), bonus=bonus, use="check", attribute=attribute)

    def _added_value(self, skill: KnownSkill) -> str:
        if skill.learned.adds in VALUES:
            return skill.learned.adds
        if self.rules.technos == "arcana":
            return {"magic": "technos", "repair": ""}.get(skill.listed.id, skill.listed.adds)
        return skill.listed.adds

    def skill(self, skill: KnownSkill) -> Rated:
        sort, use, per_round = skill.listed.id, skill.listed.use, 0
        fighting = use != "check" and sort != "dodge"
        best, bonus = self._bonus(skill.key, skill.name, skill.attributes, fighting=fighting)
        if sort == "dodge" and best == "agility" and self.dodge_cap is not None:
            bonus = bonus.plus(Term(msg("Dodge cap"), min(0, self.dodge_cap - self.levels[best]), "reading"))
        if use == "defence" and sort != "dodge" and self.rules.penalty == "defences":
            # A shield does not hinder its own block.
            shields = self._penalties(thing for thing in self.worn if thing.item.group == "shield")
            hindrance = self.penalty.value - sum(term.value for term in shields)
            bonus = bonus.plus(Term(self.penalty.title, hindrance, "ours"))
        if added := self._added_value(skill):
            term = self._term(added)
            bonus = bonus.plus(term) if bonus.terms else Number(bonus.key, bonus.title, (term,))
        if use in ("attack", "defence"):
            bonus = bonus.plus(self._term(use))
        if use == "defence":
            bonus = bonus.plus(self._trait("two_weapon_defence", int(self.two_weapons)))
            agility, quick = self.levels["agility"], self.character.has("combat_reflexes")
            per_round = 0 if agility < 0 else max(1, agility) if quick and sort in ("dodge", "block") else 1
        bonus = self._adjusted(bonus.plus(self.mastery(skill)), roll=True)
        return Rated(die=skill.die, bonus=bonus, use=use, skill=skill, attribute=best, per_round=per_round)

    def best_skill(self, sorts: Iterable[str], item: Item) -> KnownSkill | None:
        """Of the skills of these sorts that cover the weapon, the one with the largest die."""
        fitting = (
            skill
            for skill in self.skills.values()
            if skill.listed.id in sorts and (item.source == "house" or skill.learned.family in ("", item.family))
        )
        return max(fitting, key=lambda skill: (skill.die, skill.tier), default=None)

    def _attack(self, thing: Carried, mode: str, end: str = "") -> Attack:
        item, place = thing.item, f"{thing.item.id}.{mode}{end}"
        if twins := sum(other.item.id == item.id for other in self.load[: max(0, thing.index)]):
            place += f".{twins + 1}"
        sorts: tuple[str, ...] = ("throwing",) if mode == "throw" else ("weapon",)
        if not item.skills and mode == "melee":
            sorts = ("weapon", "brawling") if item.family else ("brawling",)
        elif item.skills == ("weapon",) and mode == "throw":
            sorts = ("weapon", "throwing")
        skill = self.best_skill(sorts, item)
        fencing = item.light and self.character.has("fencing")
        fitting = ("agility",) if mode != "melee" else _BODILY if fencing else ("strength",)
        name = joined((thing.name, MODES[mode] if mode != item.modes[0] else "", msg("other end") if end else ""))
        best, bonus = self._bonus(f"hit.{place}", name, fitting, fighting=True)
        bonus = bonus.plus(self._term("attack"), *(t for key, t in self.modifiers if skill and key == skill.key))
        bonus = bonus.plus(self.mastery(skill))
        if thing.gear.off_hand:
            bonus = bonus.plus(
                Term(msg("Off hand"), -4 if self.two_weapons else -2, "reading" if self.two_weapons else "book"),
                self._trait("ambidexterity", 2),
                self._trait("two_weapons", 2 * self.two_weapons),
            )
        strength = [] if mode == "shoot" else [Term(ATTRIBUTES["strength"].name, self.levels["strength"])]
        if mode == "melee" and thing.gear.off_hand and self.two_weapons and self.rules.off_hand == "weak":
            strength.append(Term(msg("Off hand"), -max(0, self.levels["strength"]), "ours"))
        die = skill.die if skill else self.rules.unskilled_die
        return Attack(
            thing=thing,
            mode=mode,
            hit=Rated(die=die, bonus=self._adjusted(bonus, roll=True), use="attack", skill=skill, attribute=best),
            dice=(item.die, EXTRA_DIE) if self.character.has("deadly_strike") else (item.die,),
            damage=self._adjusted(Number(f"damage.{place}", msg("Damage: {weapon}", weapon=name), tuple(strength))),
        )

    def _power(self, index: int, power: Power) -> Attack:
        thing = Carried(-1, Gear(name=power.name), replace(POWER, die=power.die, range=power.range))
        skill, key, place = self.best_skill(("magic",), POWER), self.character.key_attribute, f"power.{index + 1}"
        rated = self.skill(skill) if skill else replace(self.bare(key), die=self.rules.unskilled_die)
        bonus = Number(f"hit.{place}", thing.name, rated.bonus.terms).plus(self._term("attack"))
        gifts = (
            Term(TRAITS[gift].name, self.values[GIFTS[gift]].value, "ours")
            for gift in GIFTS
            if self.character.has(gift)
        )
        damage = Number(
            f"damage.{place}",
            msg("Damage: {weapon}", weapon=thing.name),
            (Term(ATTRIBUTES[key].name, self.levels[key]),),
        )
        return Attack(
            thing=thing,
            mode="power",
            hit=replace(rated, bonus=self._adjusted(bonus), use="attack"),
            dice=(power.die,),
            damage=self._adjusted(damage.plus(*gifts)),
            power=power,
        )

    def attacks(self) -> tuple[Attack, ...]:
        """With each weapon that is not stowed, then each mutation and power, and last bare hands."""
        found = []
        for thing in (thing for thing in self.wielded if thing.item.id != "unarmed"):
            found += [self._attack(thing, mode) for mode in thing.item.modes]
            if self._has_two_ends(thing):
                other = Carried(thing.index, thing.gear.changed(off_hand=True), thing.item)
                found.append(self._attack(other, "melee", ".other_end"))
        found += [self._attack(thing, "melee") for thing in natural_weapons(self.character)]
        powers = (self._power(index, power) for index, power in enumerate(self.character.powers))
        return (*found, *powers, self._attack(BARE_HANDS, "melee"))

    def sleep(self) -> Number:
        night = Number("sleep", msg("Hours of sleep"), (Term(msg("Base"), 8, "ours"),))
        return self._adjusted(
            night.plus(self._trait("short_sleep", -2 * min(3, self.character.traits.get("short_sleep", 0))))
        )
