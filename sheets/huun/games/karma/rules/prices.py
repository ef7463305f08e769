"""What things cost in karma, and the ledger of where it went."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from huun.core.i18n import Words, joined, msg, msg_in, signed
from huun.core.numbers import Number, Term
from huun.games.karma.model.character import Character
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.tables import ATTRIBUTES, TRAIT_IDS, VALUES, Trait, trait_name

SECTIONS: dict[str, Words] = {
    "attributes": msg("Attributes"),
    "values": msg("Secondary values"),
    "traits": msg_in("karma", "Traits"),
    "skills": msg("Skills"),
}


def total_price(first_step: int, rank: int) -> int:
    """A negative rank gives back as much as the positive one costs."""
    return first_step * rank * (abs(rank) + 1) // 2


def step_price(first_step: int, rank: int, step: int = 1) -> int:
    """Of going from `rank` one step up or down. A refund is negative."""
    return total_price(first_step, rank + step) - total_price(first_step, rank)


def trait_price(trait: Trait, rank: int) -> int:
    """Each rank is paid for. Those beyond the book's cost as much as its last."""
    return sum(trait.prices[min(step, len(trait.prices) - 1)] for step in range(rank))


class Ledger(Struct, frozen=True):
    # Starting karma and awards.
    earned: Number
    # By the keys of SECTIONS, each with a term for every purchase.
    sections: dict[str, Number]
    spent: Number
    left: Number


def _traits(character: Character) -> Iterator[Term]:
    for key, rank in character.traits.items():
        if rank and key in TRAIT_IDS:
            trait = TRAIT_IDS[key][0]
            label = joined((trait_name(key), str(rank) if len(trait.prices) > 1 or rank > 1 else ""), " ")
            yield Term(label, trait_price(trait, rank), "reading" if rank > 1 else "book")
    for own in character.own_traits:
        yield Term(own.title, own.price, "house")


def ledger(character: Character, skills: Iterable[KnownSkill]) -> Ledger:
    rules = character.house_rules
    if character.karma is None:
        start = Term(msg("Starting karma"), rules.starting_karma, rules.source_of("starting_karma"))
    else:
        start = Term(msg("Starting karma"), character.karma)
    awards = [Term(award.note or msg("Award"), award.amount) for award in character.awards]
    terms: dict[str, Iterable[Term]] = {
        "attributes": (
            Term(joined((entry.name, signed(level)), " "), total_price(entry.price, level))
            for key, entry in ATTRIBUTES.items()
            if (level := character.level(key))
        ),
        "values": (
            Term(joined((rules.name_of(key), signed(rank)), " "), total_price(entry.price, rank), entry.source)
            for key, entry in VALUES.items()
            if entry.price and (rank := character.bought.get(key, 0))
        ),
        "traits": _traits(character),
        "skills": (
            Term(skill.name, skill.price, rules.source_of("trained_price" if skill.trained else "natural_price"))
            for skill in skills
            if skill.price
        ),
    }
    sections = {key: Number(f"karma.{key}", title, tuple(terms[key])) for key, title in SECTIONS.items()}
    costs = [Term(section.title, section.value) for section in sections.values()]
    left = Number("karma.left", msg("Karma left"), (start,)).plus(
        Term(msg("Awards"), sum(award.value for award in awards)), *(Term(cost.label, -cost.value) for cost in costs)
    )
    return Ledger(
        Number("karma.earned", msg("Karma earned"), (start, *awards)),
        sections,
        Number("karma.spent", msg("Karma spent"), tuple(costs)),
        left,
    )
