"""Mutations, whether born with, grown or stolen. What they do is ours."""

from collections.abc import Iterator

from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Term
from huun.games.karma.model.character import Character, Gear
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.tables import ATTRIBUTES, MUTATIONS, Item, Mutation

_STOLEN = msg("Stolen gene")


def _known(*keys: str) -> list[Mutation]:
    return [MUTATIONS[key] for key in dict.fromkeys(keys) if key in MUTATIONS]


def inborn(character: Character) -> list[Mutation]:
    """A choice is kept when its rank is sold, but does nothing."""
    return _known(*character.mutations[: character.traits.get("mutation", 0)])


def mutations_of(character: Character) -> list[Mutation]:
    return _known(*(each.id for each in inborn(character)), *character.grown, *character.stolen)


def gene_modifiers(character: Character) -> Iterator[tuple[str, Term]]:
    for each in mutations_of(character):
        yield from ((target, Term(each.name, n, "ours")) for target, n in each.changes.items())
    yield from ((f"attribute.{key}", Term(_STOLEN, 1, "ours")) for key in character.stolen if key in ATTRIBUTES)


def natural_weapons(character: Character) -> Iterator[Carried]:
    for each in mutations_of(character):
        if each.die:
            item = Item(
                id=each.id, name=each.name, source="ours", icon="fist", die=each.die, harm=each.harm, modes=("melee",)
            )
            yield Carried(-1, Gear(item=each.id, natural=True, poison=each.poison), item)


def gene_name(key: str) -> Words:
    """Of a mutation, or of a stolen point of an attribute."""
    if key in ATTRIBUTES:
        return joined((ATTRIBUTES[key].name, "+1"), " ")
    return MUTATIONS[key].name if key in MUTATIONS else key
