"""What gifts, relics, effects, poisons and adjustments add to a hero's numbers."""

from collections.abc import Iterator
from itertools import accumulate

from huun.core.i18n import Words, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.tables import POISONS, SETTINGS

# Every action is a skill, or is built on one.
_ALIASES = {"actions": "skill"}
# The targets that stand for a whole family of numbers.
FAMILIES: dict[str, Words] = {
    "actions": msg("Every action"),
    "attack": msg("Attacks"),
    "defence": msg("Parries and blocks"),
    "damage": msg("Damage"),
}


class Modifiers:
    def __init__(self, terms: list[tuple[str, Term]]) -> None:
        self.terms = terms
        self._places: dict[str, list[int]] = {}
        for place, (target, _) in enumerate(terms):
            self._places.setdefault(_ALIASES.get(target, target), []).append(place)

    def on(self, number: Number) -> Number:
        if not self.terms:
            return number
        starts = accumulate(number.key.split("."), "{}.{}".format)
        places = sorted(place for start in starts for place in self._places.get(start, ()))
        return number.plus(*(self.terms[place][1] for place in places))


def standing_terms(hero: Hero) -> Iterator[tuple[str, Term]]:
    """All but the gifts, which depend on the patronage that these may change."""
    carriers = (
        *((relic.name.strip() or msg("Relic"), relic.modifiers) for relic in hero.relics if relic.worn),
        *((effect.name.strip() or msg("Effect"), effect.modifiers) for effect in hero.effects),
        *((row.label.strip() or msg("Adjustment"), (row,)) for row in hero.adjustments),
    )
    for name, modifiers in carriers:
        yield from ((modifier.target, Term(name, modifier.amount, "house")) for modifier in modifiers)
    for dose in hero.poisons:
        if (poison := POISONS.get(dose.potion)) and not dose.drunk:
            yield "actions", Term(poison.name, poison.actions)
            yield "initiative", Term(poison.name, poison.initiative)


def gift_terms(hero: Hero, levels: dict[str, int]) -> Iterator[tuple[str, Term]]:
    for gift in hero.gifts:
        if levels[gift.god]:
            name = gift.name.strip() or msg("Gift")
            yield from ((modifier.target, Term(name, modifier.amount, "house")) for modifier in gift.modifiers)


def drugged(hero: Hero, rating: Number) -> Number:
    for dose in hero.poisons:
        if dose.drunk and (poison := POISONS.get(dose.potion)) and poison.drunk_rating is not None:
            ruling, change = hero.house_rules.black_lily, poison.drunk_rating - rating.value
            if change < 0 or ruling == "sets":
                source = SETTINGS["black_lily"].source_of(ruling)
                rating = rating.plus(Term(msg("{poison}, drunk", poison=poison.name), change, source))
    return rating
