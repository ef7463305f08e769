"""What a trait or a weapon requires, and what of that a character lacks."""

from collections.abc import Mapping

from msgspec import Struct

from huun.core.i18n import Words, either, joined, msg, signed_or_zero
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.ratings import Ratings
from huun.games.karma.tables import ATTRIBUTES, SKILLS, TRAIT_IDS, TRAITS, Item


class Need(Struct, frozen=True):
    words: Words
    met: bool
    # What the character has instead, if it is a number.
    now: Words = ""


def need_words(options: Mapping[str, int], rules: HouseRules) -> Words:
    return either(
        [
            TRAITS[key].name
            if key in TRAITS
            else joined((ATTRIBUTES[key].name if key in ATTRIBUTES else rules.name_of(key), signed_or_zero(least)), " ")
            for key, least in options.items()
        ]
    )


def _need(ratings: Ratings, options: Mapping[str, int], group: str = "") -> Need:
    def level(key: str) -> int:
        if key in TRAITS:
            return ratings.character.traits.get(f"{key}_{group}" if TRAITS[key].per_class else key, 0)
        return ratings.levels[key] if key in ATTRIBUTES else ratings.values[key].value

    now = joined((signed_or_zero(level(key)) for key in options if key not in TRAITS), " / ")
    return Need(need_words(options, ratings.rules), any(level(key) >= least for key, least in options.items()), now)


def trait_needs(ratings: Ratings, key: str, rank: int) -> list[Need]:
    trait, group = TRAIT_IDS[key]
    return [_need(ratings, options, group) for options in trait.needs_at(rank)]


def item_needs(ratings: Ratings, item: Item) -> list[Need]:
    needs = [_need(ratings, {key: least}) for key, least in item.needs.items()]
    if item.skills:
        names = either([SKILLS[key].name for key in item.skills])
        needs.insert(0, Need(names, ratings.best_skill(item.skills, item) is not None))
    return needs


def lacking(needs: list[Need]) -> Words:
    """Empty if all are met."""
    return joined(
        msg("{need} (now {now})", need=need.words, now=need.now) if need.now else need.words
        for need in needs
        if not need.met
    )
