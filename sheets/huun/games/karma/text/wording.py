"""How the window, the pages and the commands put Karma's numbers into words."""

from collections.abc import Iterable

from huun.core.i18n import Words, either, figure, joined, msg, msg_in, signed
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.ratings import Attack, Rated, Ratings
from huun.games.karma.rules.requirements import need_words
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.tables import CLASSES, HARMS, SKILLS, TIERS, Item, Trait


def dice(sides: Iterable[int], bonus: int = 0) -> str:
    """`d8+d6−1`."""
    return "+".join(f"d{die}" for die in sides) + (signed(bonus) if bonus else "")


def tier_dice(rules: HouseRules) -> list[str]:
    return [dice([rules.die(tier)], rules.die_bonus * (tier == TIERS)) for tier in range(1, TIERS + 1)]


def roll_words(rated: Rated) -> str:
    return dice([rated.die], rated.bonus.value)


def damage_words(attack: Attack) -> str:
    return dice(attack.dice, attack.damage.value)


def range_words(item: Item) -> Words:
    return msg("{n} ft", n=item.range) if item.range else msg_in("karma", "long reach") if item.reach else ""


def die_words(item: Item) -> str:
    return "/".join([dice([item.die])] * (1 + item.double))


def item_numbers(item: Item) -> Words:
    """Without the price and the weight."""
    if item.group == "weapon":
        return joined((die_words(item), HARMS[item.harm].name if item.harm else "", range_words(item)), " · ")
    if item.group not in CLASSES:
        return ""
    cap = msg("dodge up to {n}", n=signed(item.dodge_cap)) if item.dodge_cap is not None else ""
    penalty = msg_in("karma", "penalty {n}", n=item.penalty) if item.penalty else ""
    durability = msg("durability {n}", n=item.durability) if item.durability else ""
    return joined((msg("absorbs {n}", n=item.absorbs), cap, penalty, durability), " · ")


def item_requirements(item: Item) -> Words:
    skills = either([SKILLS[key].name for key in item.skills]) if item.skills else ""
    return joined((skills, *(need_words({key: least}, HouseRules()) for key, least in item.needs.items())))


def trait_requirements(trait: Trait) -> Words:
    """Those of each rank in turn."""
    ranks = (joined(need_words(options, HouseRules()) for options in needs) for needs in trait.needs)
    return joined(ranks, " / ")


def progress_words(skill: KnownSkill) -> Words:
    return f"{skill.progress}/{skill.needed}" if skill.needed else msg("top tier")


def absorption_words(ratings: Ratings) -> str:
    """`4`, or `4 (6)` with a shield that counts only in a block."""
    always = ratings.absorption.value
    return f"{figure(always)} ({figure(always + ratings.shielding)})" if ratings.shielding else figure(always)


def per_round_words(rated: Rated) -> Words:
    return msg("{n} a round", n=rated.per_round)
