"""Ours: what a lost arm or leg rules out. Huun's own play obeys it, and the GM is only warned."""

from collections.abc import Sequence

from huun.core.i18n import Words, msg
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.carrying import Carried

NO_DODGE = msg("no dodging without a leg")


def _lost(hero: Hero, limb: str) -> int:
    if not hero.lost_limbs or hero.house_rules.lost_limbs != "hinder":
        return 0
    return len({f"right_{limb}", f"left_{limb}"}.intersection(hero.lost_limbs))


def is_lame(hero: Hero) -> bool:
    return _lost(hero, "leg") > 0


def ruled_out(hero: Hero, load: Sequence[Carried]) -> dict[int, Words]:
    """Why a thing at hand cannot be used, by its index. The one hand that is left holds a weapon before a shield."""
    if not (arms := _lost(hero, "arm")):
        return {}
    held = [thing for thing in load if thing.ready and (thing.item.attacks or thing.item.defences)]
    if arms > 1:
        return {thing.index: msg("no hand to hold it") for thing in held}
    found: dict[int, Words] = {thing.index: msg("a bow needs both arms") for thing in held if thing.item.id == "bow"}
    if any(thing.item.group != "shield" and thing.index not in found for thing in held):
        shields = (thing for thing in held if thing.item.group == "shield")
        found |= {thing.index: msg("one arm holds a weapon or a shield, not both") for thing in shields}
    return found
