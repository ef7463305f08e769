"""A crowd has few ways of striking, so one profile stands for all that are alike in that."""

from collections.abc import Hashable

from huun.core.caches import document_cache
from huun.games.hunger.rules.profile import Profile
from huun.games.hunger.tactics.options import is_untrained, usable_moves


@document_cache(2048)
def _first_with(_traits: Hashable) -> list[Profile]:
    return []


@document_cache(512)
def as_attacker(own: Profile) -> Profile:
    """Its options are the same, move for move, but for their ratings and which things they use."""
    traits = tuple((m.item, m.use, m.damage.value, m.poison, is_untrained(own, m)) for m in usable_moves(own))
    if not (first := _first_with(traits)):
        first.append(own)
    return first[0]
