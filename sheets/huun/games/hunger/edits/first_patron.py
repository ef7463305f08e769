"""A starting hero's god and gift. Choosing again takes back the earlier choice, but nothing written by hand."""

from random import Random

from huun.core.i18n import LANGUAGES, Translator
from huun.games.hunger.edits.powers import POWERS, ReadyPower, add_power
from huun.games.hunger.edits.random_hero import nearest_calling
from huun.games.hunger.model.hero import Gift, Hero
from huun.games.hunger.rules.ratings import Ratings
from huun.games.hunger.tables import PATRONS

GIFTS = {key: ready for key, ready in POWERS.items() if ready.listed_in == "gifts"}
_AS_GIVEN = {key: [ready.row(Translator(language)) for language in LANGUAGES] for key, ready in GIFTS.items()}


def is_ready_gift(gift: Gift, key: str = "") -> bool:
    """That one of ours, or any of them, just as it was given."""
    return any(gift in rows for each, rows in _AS_GIVEN.items() if key in ("", each))


def patrons_of(hero: Hero) -> list[str]:
    return [god for god, patron in Ratings(hero).patrons.items() if patron.permanent]


def choose_patron(hero: Hero, god: str) -> Hero:
    for other in PATRONS:
        if other != god and hero.at(("patronage", other)) == 1:
            left = hero.put(("patronage", other), 0)
            gifts = [gift for gift in hero.gifts if not (gift.god == other and is_ready_gift(gift))]
            hero = hero if other in patrons_of(left) else left.changed(gifts=gifts)
    return hero if god in patrons_of(hero) else hero.put(("patronage", god), 1)


def choose_gift(hero: Hero, ready: ReadyPower, say: Translator) -> Hero:
    """Choosing the one that they have gives it back."""
    kept = hero.changed(gifts=[gift for gift in hero.gifts if not (gift.god == ready.god and is_ready_gift(gift))])
    if any(is_ready_gift(gift, ready.id) for gift in hero.gifts):
        return kept
    return add_power(kept if ready.god in patrons_of(hero) else choose_patron(kept, ready.god), ready.id, say)


def roll_patron(hero: Hero, dice: Random, say: Translator) -> Hero:
    """Only what they lack."""
    god = next(iter([*patrons_of(hero), *(gift.god for gift in hero.gifts)]), nearest_calling(hero).god)
    hero = hero if patrons_of(hero) else choose_patron(hero, god)
    return (
        hero if hero.gifts else add_power(hero, dice.choice([k for k, each in GIFTS.items() if each.god == god]), say)
    )
