"""Everything derived from a character. The window, the PDF and the commands only format this."""

from functools import cached_property

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Number, Term
from huun.games.karma.model.character import Character
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.genes import inborn
from huun.games.karma.rules.prices import Ledger, ledger, trait_price
from huun.games.karma.rules.ratings import Attack, Rated, Ratings
from huun.games.karma.rules.requirements import lacking, trait_needs
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.rules.validation import review
from huun.games.karma.tables import ATTRIBUTES, TRAIT_IDS, TRAITS, trait_name


class TakenTrait(Struct, frozen=True):
    """One of the book's or of the player's own. The name has the rank in it, and a flaw's price is negative."""

    name: Words
    text: Words
    price: int
    # Requirements that are not met.
    missing: Words = ""
    flaw: bool = False


class CharacterView(Struct, frozen=True, kw_only=True, dict=True):
    character: Character
    ratings: Ratings
    ledger: Ledger
    attributes: dict[str, Number]
    # The secondary values that the setting has, and any other that was bought.
    values: dict[str, Number]
    skills: dict[str, KnownSkill]
    # By the key of the bonus: every skill, attack and bare attribute.
    rolls: dict[str, Rated]
    attacks: tuple[Attack, ...]
    load: tuple[Carried, ...]
    absorption: Number
    penalty: Number
    dodge_cap: int | None
    sleep: Number
    # Every number on the sheet, by its key.
    numbers: dict[str, Number]
    notices: tuple[Notice, ...]

    def value(self, key: str) -> int:
        """Of any secondary value, whether the setting has it or not."""
        return self.ratings.values[key].value

    @property
    def health_now(self) -> int:
        return self.value("health") - self.character.damage

    @property
    def energy_now(self) -> int:
        return self.value("energy") - self.character.energy_spent

    @property
    def weight(self) -> float:
        return sum(thing.weight for thing in self.load)

    @property
    def defences(self) -> list[Rated]:
        return [rated for rated in self.rolls.values() if rated.use == "defence"]

    @property
    def armed(self) -> bool:
        return any(attack.mode == "melee" and attack.thing.held for attack in self.attacks)

    def is_equipped_for(self, defence: str) -> bool:
        """A wolf has the skill to block, and nothing to block with."""
        shielded = any(thing.worn and thing.item.group == "shield" for thing in self.load)
        return {"block": self.armed or shielded, "parry": self.armed}.get(defence, True)

    @cached_property
    def traits(self) -> list[TakenTrait]:
        taken = []
        for key, (trait, _) in TRAIT_IDS.items():
            if rank := self.character.traits.get(key, 0):
                name = joined((trait_name(key), str(rank) if len(trait.prices) > 1 else ""), " ")
                chosen = inborn(self.character) if key == "mutation" else []
                name = joined((name, joined(each.name for each in chosen)), ": ")
                text = joined((each.text for each in chosen), " ") if chosen else trait.text
                missing = lacking(trait_needs(self.ratings, key, rank))
                taken.append(TakenTrait(name, text, trait_price(trait, rank), missing))
        for own in self.character.own_traits:
            taken.append(TakenTrait(own.title, own.text, own.price, flaw=own.flaw))
        return taken

    def reminders(self, key: str) -> list[Words]:
        """The character's traits that bear on this number without changing it."""
        traits = (trait for trait in TRAITS.values() if key in trait.concerns and self.character.has(trait.id))
        return [joined((trait.name, trait.text), ". ") for trait in traits]

    def attack_with(self, key: str) -> Attack | None:
        """The attack whose hit or damage has this key."""
        return next((attack for attack in self.attacks if key in (attack.hit.bonus.key, attack.damage.key)), None)


def derive(character: Character) -> CharacterView:
    ratings = Ratings(character)
    accounts, attacks, sleep = ledger(character, ratings.skills.values()), ratings.attacks(), ratings.sleep()
    rolls = (*map(ratings.skill, ratings.skills.values()), *(a.hit for a in attacks), *map(ratings.bare, ATTRIBUTES))
    listed = (
        *(rated.bonus for rated in rolls),
        *(attack.damage for attack in attacks),
        *ratings.attributes.values(),
        *ratings.values.values(),
        *accounts.sections.values(),
        *(accounts.earned, accounts.spent, accounts.left, ratings.absorption, ratings.penalty, sleep),
    )
    numbers = {number.key: number for number in listed}
    return CharacterView(
        character=character,
        ratings=ratings,
        ledger=accounts,
        attributes=ratings.attributes,
        values={key: n for key, n in ratings.values.items() if ratings.rules.has(key) or character.bought.get(key)},
        skills=ratings.skills,
        rolls={rated.bonus.key: rated for rated in rolls},
        attacks=attacks,
        load=ratings.load,
        absorption=ratings.absorption,
        penalty=ratings.penalty,
        dodge_cap=ratings.dodge_cap,
        sleep=sleep,
        numbers=numbers,
        notices=review(ratings, accounts, numbers),
    )


def ruled_numbers(view: CharacterView) -> dict[str, Number]:
    """With each skill's die as a number too, since a change of rulings moves those most."""
    dice = (
        Number(f"die.{skill.id}", msg("Die of {skill}", skill=skill.name), (Term(skill.name, skill.die),))
        for skill in view.skills.values()
    )
    return view.numbers | {number.key: number for number in dice}


def at_rest(character: Character) -> Character:
    """Without what players mark in pencil: lost health and spent energy."""
    return character.changed(damage=0, energy_spent=0)
