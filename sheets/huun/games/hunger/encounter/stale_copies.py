"""An encounter's copies of heroes, against the heroes as the library has them now."""

from collections.abc import Mapping

from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero


def differs(copy: Hero, hero: Hero) -> bool:
    """The encounter has house rules of its own, and a missing id shows nowhere."""
    return copy != hero and copy != hero.changed(id=copy.id, sending=copy.sending, house_rules=copy.house_rules)


def refreshed(encounter: Encounter, heroes: Mapping[int, Hero]) -> Encounter:
    """By row. Each keeps their side, round and place."""
    rows = (row.changed(sheet=heroes[n]) if n in heroes else row for n, row in enumerate(encounter.fighters))
    return encounter.changed(fighters=tuple(rows))
