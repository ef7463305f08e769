"""The formulas: skill ratings, attacks, defences, armour, initiative and dash."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from huun.core.i18n import Words, msg, msg_n
from huun.core.numbers import Number, Term
from huun.games.hunger.model.hero import Dose, Gear, Hero
from huun.games.hunger.rules.carrying import Carried, carried, natural_weapons
from huun.games.hunger.rules.lost_limbs import is_lame
from huun.games.hunger.rules.modifiers import Modifiers, drugged, gift_terms, standing_terms
from huun.games.hunger.rules.patronage import favours, shared_favour
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import (
    GODS,
    MODES,
    NUMBERS,
    POISONS,
    RANK_COSTS,
    SETTINGS,
    SIZES,
    SLOTS,
    UNARMED,
    Skill,
    Use,
)

_RANK = msg("Rank")


class RatedSkill(Struct, frozen=True):
    skill: Skill
    rank: int
    rating: Number


class Attack(Struct, frozen=True):
    use: Use
    rating: Number
    # Before the target's armour, or lack of it.
    damage: Number


class Defence(Struct, frozen=True):
    use: Use
    rating: Number


class Arm(Struct, frozen=True):
    """A weapon or shield that is ready for use."""

    thing: Carried
    attacks: tuple[Attack, ...]
    defences: tuple[Defence, ...]

    @property
    def numbers(self) -> tuple[Number, ...]:
        offence = (number for attack in self.attacks for number in (attack.rating, attack.damage))
        return (*offence, *(defence.rating for defence in self.defences))

    def attack(self, *, ranged: bool) -> Attack | None:
        return next((attack for attack in self.attacks if MODES[attack.use.mode].ranged == ranged), None)

    def defence(self, *, ranged: bool) -> Defence | None:
        return next((defence for defence in self.defences if MODES[defence.use.mode].ranged == ranged), None)


def wounds_words(wounds: int) -> Words:
    return msg_n("{n} wound", "{n} wounds", wounds)


class Setback(NamedTuple):
    ratings: int
    initiative: int


def setback(hero: Hero, wounds: int, doses: Sequence[Dose], initiative: int) -> Setback | None:
    """What they lose by coming to so many wounds and taking those blades' poisons. None if only `Ratings` can tell."""
    if (fresh := wounds - hero.wounds) < 0 or any(dose.drunk for dose in hero.poisons):
        return None
    poisons = [POISONS[dose.potion] for dose in doses]
    slower = min(fresh - sum(each.initiative for each in poisons), initiative - NUMBERS["least_initiative"].value)
    return Setback(fresh - sum(each.actions for each in poisons), slower)


def _all_skills(hero: Hero) -> dict[str, Skill]:
    skills = dict(rulebook(hero.house_rules).skills)
    for own in hero.own_skills:
        skills.setdefault(own.id, Skill(id=own.id, name=own.name or own.id, god=own.god, source="house"))
    return skills


def skills_of(hero: Hero) -> dict[str, Skill]:
    """Those on the sheet."""
    hidden = rulebook(hero.house_rules).hidden
    return {key: skill for key, skill in _all_skills(hero).items() if key not in hidden}


class Ratings:
    """Works out one hero's numbers from the terms they have in common."""

    def __init__(self, hero: Hero) -> None:
        self.hero = hero
        self.rulebook = rulebook(hero.house_rules)
        self.load = carried(hero)
        standing = list(standing_terms(hero))
        self.patrons = favours(hero, Modifiers(standing))
        levels = {god: patron.level.value for god, patron in self.patrons.items()}
        self._modified = Modifiers([*gift_terms(hero, levels), *standing]).on
        self.shared = self._modified(shared_favour(hero, self.patrons))
        worn = (Term(thing.name, thing.item.burden, thing.item.source) for thing in self.load if thing.worn)
        self.burden = self._amount(Number("burden", msg("Burden"), ()).plus(*worn))
        self._burdens = tuple(
            Term(msg("{item} (burden)", item=term.label), -term.value, term.source) for term in self.burden.terms
        )
        self._wounds = Term(wounds_words(hero.wounds), -hero.wounds, "reading")
        self.all_skills = {key: self._rated(skill) for key, skill in _all_skills(hero).items()}
        self.skills = {key: rated for key, rated in self.all_skills.items() if key not in self.rulebook.hidden}

    def _amount(self, number: Number) -> Number:
        """A modified number that cannot be negative."""
        return self._modified(number).at_least(0, msg("Never below {n}", n=0), "ours")

    def _rated(self, skill: Skill) -> RatedSkill:
        rank = 0 if skill.id in self.rulebook.hidden else self.hero.skills.get(skill.id, 0)
        base = self.hero.house_rules.base_rating
        favour = (self.patrons[skill.god].own_term,) if skill.god in self.patrons else self.shared.terms
        first = Term(msg("Base"), base, SETTINGS["base_rating"].source_of(base))
        rating = Number(f"skill.{skill.id}", skill.name, (first,))
        rating = rating.plus(Term(_RANK, rank), *favour, *self._burdens, self._wounds)
        return RatedSkill(skill, rank, drugged(self.hero, self._modified(rating)))

    def points_spent(self) -> Number:
        costs = (
            Term(msg("{skill} +{rank}", skill=rated.skill.name, rank=rated.rank), RANK_COSTS[rated.rank])
            for rated in self.skills.values()
        )
        return self._amount(Number("points", msg("Skill points spent"), ()).plus(*costs))

    def points_allowed(self) -> int:
        return NUMBERS["skill_points"].value + self.hero.awarded_points

    def initiative(self) -> Number:
        size, least = SIZES[self.hero.size], NUMBERS["least_initiative"]
        number = Number("initiative", msg("Initiative"), (Term(size.name, size.value),))
        number = self._modified(number.plus(*self._burdens, self._wounds))
        return number.at_least(least.value, msg("Never below {n}", n=least.value), least.source)

    def dash(self) -> Number:
        athletics = self.all_skills["athletics"]
        number = Number("dash", msg("Dash, in metres"), (Term(msg("Base"), NUMBERS["dash"].value),))
        number = number.plus(
            *self._burdens, Term(msg("{skill} rank", skill=athletics.skill.name), athletics.rank, "reading")
        )
        number = self._amount(number)
        return number.at_most(number.value // 2, msg("A lost leg"), "ours") if is_lame(self.hero) else number

    def armour(self, slot: str) -> Number:
        """Layers do not add up: the best whole piece counts."""
        pieces = [thing for thing in self.load if thing.worn and thing.slot == slot and not thing.broken]
        number = Number(f"armour.{slot}", msg("Armour: {zone}", zone=SLOTS[slot].name), ())
        best = max(pieces, key=lambda thing: thing.item.armour, default=None)
        layer = Term(msg("Natural armour"), self.hero.creature.armour, "ours" if self.hero.creature.ours else "house")
        if best and best.item.armour > layer.value:
            layer = Term(best.name, best.item.armour, best.item.source)
        return self._amount(number.plus(layer))

    def arms(self) -> tuple[Arm, ...]:
        ready = (thing for thing in self.load if thing.ready and (thing.item.attacks or thing.item.defences))
        in_order = sorted(ready, key=lambda thing: list(SLOTS).index(thing.slot))
        return tuple(map(self._arm, (*natural_weapons(self.hero), *in_order)))

    def unarmed(self) -> Arm:
        return self._arm(Carried(-1, Gear(item=UNARMED.id), UNARMED, "hands"))

    def _arm(self, thing: Carried) -> Arm:
        attacks = (
            Attack(use, self._with(thing, use, "attack"), self._damage(thing, use)) for use in thing.item.attacks
        )
        defences = (Defence(use, self._with(thing, use, "defence")) for use in thing.item.defences)
        return Arm(thing, tuple(attacks), tuple(defences))

    def _with(self, thing: Carried, use: Use, purpose: str) -> Number:
        mode = MODES[use.mode]
        rated = self.all_skills[mode.skill]
        title = msg("{item}: {mode}", item=thing.name, mode=mode.name)
        rank = msg("{skill} rank", skill=rated.skill.name)
        terms = tuple(Term(rank, t.value) if t.label is _RANK else t for t in rated.rating.terms)
        number = Number(f"{purpose}.{thing.item.id}.{use.mode}", title, terms)
        return self._modified(number.plus(Term(thing.name, use.modifier, use.source)))

    def _damage(self, thing: Carried, use: Use) -> Number:
        mode = MODES[use.mode]
        god = self.all_skills[mode.skill].skill.god
        title = msg("Damage: {mode}", mode=mode.name)
        number = Number(f"damage.{thing.item.id}.{use.mode}", title, (Term(thing.name, use.damage, use.source),))
        lift = self.patrons[god].damage if god in self.patrons else 0
        return self._amount(number.plus(Term(msg("{god}, level 4", god=GODS[god].name), lift)))
