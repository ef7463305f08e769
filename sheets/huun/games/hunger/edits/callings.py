"""Our callings: skills and gear to start from. They add to what the player has chosen while there is room."""

from collections.abc import Iterable, Sequence

from huun.core.rule_tables import Entry, entries, read_rules
from huun.games.hunger.model.hero import Gear, Hero
from huun.games.hunger.rules.carrying import Carried, carried, free_slot, occupants
from huun.games.hunger.rules.ratings import Ratings, skills_of
from huun.games.hunger.rules.rulebook import rulebook
from huun.games.hunger.tables import FIXED_ARRAY, RANK_COSTS


class Calling(Entry, frozen=True, kw_only=True):
    emblem: str
    god: str
    skills: tuple[str, ...]
    gear: tuple[tuple[str, ...], ...]

    @property
    def kit(self) -> list[str]:
        return [choices[0] for choices in self.gear]


CALLINGS = entries(Calling, read_rules("hunger", "callings")["callings"])


def affinity(hero: Hero, calling: Calling) -> int:
    """How well their ranks suit it. Its first skills count most."""
    return sum(hero.skills.get(skill, 0) * max(1, 10 - n) for n, skill in enumerate(calling.skills))


def _in_order(hero: Hero, preferred: Iterable[str]) -> list[str]:
    listed = skills_of(hero)
    return [skill for skill in dict.fromkeys((*preferred, *listed)) if skill in listed]


def spend_points(hero: Hero, preferred: Sequence[str]) -> Hero:
    """What is left goes to skills with no rank, in the shape of the fixed array as far as it allows."""
    ratings = Ratings(hero)
    left, wanted = ratings.points_allowed() - ratings.points_spent().value, list(FIXED_ARRAY)
    for rank in hero.skills.values():
        if rank in wanted:
            wanted.remove(rank)
    ranks = dict(hero.skills)
    for skill in _in_order(hero, preferred):
        if left > 0 and not ranks.get(skill):
            most = wanted.pop(0) if wanted else 1
            ranks[skill] = max(rank for rank in range(most + 1) if RANK_COSTS[rank] <= left)
            left -= RANK_COSTS[ranks[skill]]
    return hero.changed(skills=ranks)


def has_skills_of(hero: Hero, calling: Calling) -> bool:
    return hero.skills == dict(zip(_in_order(hero, calling.skills), FIXED_ARRAY, strict=False))


def has_kit_of(hero: Hero, calling: Calling) -> bool:
    """As it was given, but for a spirit's pamitli: nothing renamed, worn or poisoned."""
    is_plain = all(gear == Gear(item=gear.item, slot=gear.slot) for gear in hero.gear)
    return is_plain and [gear.item for gear in hero.gear] in (calling.kit, [*calling.kit, "pamitli"])


def pack(hero: Hero, items: Iterable[str]) -> Hero:
    """With those of the items that they lack and have a free place for."""
    load, known = carried(hero), rulebook(hero.house_rules).items
    for item in items:
        slot = free_slot(known[item], load)
        laden = (*load, Carried(len(load), Gear(item=item, slot=slot), known[item], slot))
        if all(thing.gear.item != item for thing in load) and len(occupants(slot, laden)) <= 1:
            load = laden
    return hero.changed(gear=[thing.gear for thing in load])


def _has_a_kit(hero: Hero) -> bool:
    return any(has_kit_of(hero, calling) for calling in CALLINGS.values())


def take_kit(hero: Hero, calling: Calling) -> Hero:
    return pack(
        hero.changed(gear=()) if _has_a_kit(hero) else hero, [*calling.kit, *(["pamitli"] if hero.spirit else [])]
    )


def _has_a_calling(hero: Hero) -> bool:
    return any(has_skills_of(hero, calling) for calling in CALLINGS.values())


def starts_over(hero: Hero) -> bool:
    """Whether a calling would replace the player's ranks: those of a new hero with no point left to add."""
    ratings = Ratings(hero)
    is_full = ratings.points_spent().value >= ratings.points_allowed()
    return is_full and not hero.awarded_points and not _has_a_calling(hero)


def follow(hero: Hero, calling: Calling) -> Hero:
    if _has_a_calling(hero) or starts_over(hero):
        hero = hero.changed(skills={})
    hero = spend_points(hero, calling.skills)
    return take_kit(hero, calling) if not hero.gear or _has_a_kit(hero) else hero
