"""What a hero needs of a group's house rules, and where those contradict themselves."""

from collections import Counter
from collections.abc import Iterable, Iterator

from huun.core.errors import Notice
from huun.core.i18n import msg
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.tables import ITEMS, SKILLS


def _skills_in_use(hero: Hero) -> set[str]:
    lists = (hero.gifts, hero.rituals, hero.relics, hero.effects)
    modifiers = (*hero.adjustments, *(modifier for rows in lists for row in rows for modifier in row.modifiers))
    return {key for key, rank in hero.skills.items() if rank} | {m.target.removeprefix("skill.") for m in modifiers}


def with_needs_of(heroes: Iterable[Hero], rules: HouseRules) -> HouseRules:
    """The rules, and whatever else these heroes carry, have ranks in or modify that only their own rules describe."""
    skills, items = list(rules.skills), list(rules.items)
    for hero in heroes:
        known = {*SKILLS, *(row.id for row in skills)}
        used = _skills_in_use(hero) - known
        skills += [row for row in hero.house_rules.skills if row.id in used]
        wanted = {gear.item for gear in hero.gear} - {*ITEMS, *(row.id for row in items)}
        items += [row for row in hero.house_rules.items if row.id in wanted]
    return rules.changed(skills=skills, items=items)


def is_unset(rules: HouseRules) -> bool:
    """Whether they are just the defaults, of today or of format 1."""
    return rules == rules.defaults


def adopt(hero: Hero, rules: HouseRules) -> Hero:
    return hero.changed(house_rules=with_needs_of([hero], rules))


def repeated_ids(rules: HouseRules) -> Iterator[Notice]:
    for ids in ([row.id for row in rules.skills], [row.id for row in rules.items]):
        for key, times in Counter(ids).items():
            if times > 1:
                yield Notice("repeated_id", msg("The house rules use the id “{id}” twice; the last counts.", id=key))
