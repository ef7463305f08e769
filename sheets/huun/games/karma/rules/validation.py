"""Where a character breaks the game's rules. Each is a warning, since the GM may allow it."""

from collections.abc import Collection, Iterator

from huun.core.errors import Notice
from huun.core.faces import face_notices
from huun.core.i18n import Words, joined, msg
from huun.core.portrait import portrait_notices
from huun.core.unknown import unknown_id, unknown_keys
from huun.games.karma.rules.prices import Ledger
from huun.games.karma.rules.ratings import Ratings
from huun.games.karma.rules.requirements import item_needs, lacking, trait_needs
from huun.games.karma.rules.units import money, pounds
from huun.games.karma.tables import (
    ATTRIBUTES,
    FAMILIES,
    ITEMS,
    LOWEST_ADVISED,
    MUTATIONS,
    SKILLS,
    TRAIT_IDS,
    VALUES,
    trait_name,
)


def review(ratings: Ratings, ledger: Ledger, keys: Collection[str]) -> tuple[Notice, ...]:
    """`keys` are those of the numbers on the sheet."""
    return (*_purchases(ratings, ledger), *_gear(ratings), *_file(ratings, keys))


def _unmet(what: Words, missing: Words, place: str) -> Iterator[Notice]:
    if missing:
        yield Notice("requirement_unmet", msg("{what} needs: {missing}.", what=what, missing=missing), place)


def _purchases(ratings: Ratings, ledger: Ledger) -> Iterator[Notice]:
    character = ratings.character
    if ledger.left.value < 0 and not character.is_foe:
        yield Notice("karma_overspent", msg("Karma is overspent by {n}.", n=-ledger.left.value), "karma")
    for key, entry in ATTRIBUTES.items():
        if character.level(key) < LOWEST_ADVISED:
            words = msg("{attribute} is below −3, which the book advises against.", attribute=entry.name)
            yield Notice("attribute_too_low", words, "attributes")
    for key, rank in character.bought.items():
        if rank and key in VALUES and not VALUES[key].price:
            yield Notice("not_for_sale", msg("“{value}” cannot be bought.", value=VALUES[key].name), "values")
        elif rank and key in VALUES and not ratings.rules.has(key):
            words = msg("“{value}” is bought, but this setting does not have it.", value=ratings.rules.name_of(key))
            yield Notice("module_off", words, "values")
    for key, rank in character.traits.items():
        if rank and key in TRAIT_IDS:
            yield from _unmet(trait_name(key), lacking(trait_needs(ratings, key, rank)), "traits")
            if rank > (most := len(TRAIT_IDS[key][0].prices)):
                words = msg("{trait} goes no higher than rank {n}.", trait=trait_name(key), n=most)
                yield Notice("rank_too_high", words, "traits")


def _gear(ratings: Ratings) -> Iterator[Notice]:
    for thing in ratings.wielded:
        yield from _unmet(thing.name, lacking(item_needs(ratings, thing.item)), "gear")
    weight, load = sum(thing.weight for thing in ratings.load), ratings.values["load"].value
    if ratings.overloaded:
        words = msg("Overloaded: {weight} against a load of {load}.", weight=pounds(weight), load=pounds(load))
        yield Notice("overloaded", words, "gear")
    for shields in (False, True):
        crowd = [thing.name for thing in ratings.worn if (thing.item.group == "shield") == shields]
        if crowd[1:]:
            names = joined([*crowd[:4], "…" if crowd[4:] else ""])
            yield Notice("worn_twice", msg("Only one of these can be worn at a time: {items}.", items=names), "gear")
    if (purse := ratings.character.purse) < 0:
        yield Notice("money_overspent", msg("The purse is short by {money}.", money=money(-purse)), "gear")


def _file(ratings: Ratings, keys: Collection[str]) -> Iterator[Notice]:
    character = ratings.character
    yield from unknown_keys(character)
    yield from (unknown_id(("bought",), key, VALUES, "values") for key in character.bought if key not in VALUES)
    yield from (unknown_id(("traits",), key, TRAIT_IDS, "traits") for key in character.traits if key not in TRAIT_IDS)
    for index, key in enumerate(character.mutations):
        if key and key not in MUTATIONS:
            yield unknown_id(("mutations", index), key, MUTATIONS, "traits")
    for index, gear in enumerate(character.gear):
        if gear.item not in ITEMS:
            yield unknown_id(("gear", index, "item"), gear.item, ITEMS, "gear")
    for index, learned in enumerate(character.skills):
        if ratings.skills[learned.id].index != index:
            words = msg(
                "“{name}” is hidden, because another skill has the id “{id}”.", name=learned.name, id=learned.id
            )
            yield Notice("repeated_id", words, "skills")
        for field, known in (("like", SKILLS), ("adds", VALUES), ("family", FAMILIES)):
            if (word := getattr(learned, field)) and word not in known:
                yield unknown_id(("skills", index, field), word, known, "skills")
    targets = {"rolls", *keys, *(key.partition(".")[0] for key in keys)}
    for target, term in ratings.modifiers:
        # A weapon may only be stowed for now.
        if target not in targets and not target.startswith(("hit.", "damage.")):
            words = msg("“{name}” changes “{target}”, which is not on the sheet.", name=term.label, target=target)
            yield Notice("unknown_id", words, "adjustments")
    yield from portrait_notices(character.portrait)
    yield from face_notices(character)
