"""Quick starts: the fixed array, a name from the book's lists, whatever a hero still lacks."""

from random import Random

from huun.core.i18n import Translator
from huun.games.hunger.edits.callings import CALLINGS, Calling, affinity, pack, spend_points
from huun.games.hunger.model.hero import Hero, Tattoo
from huun.games.hunger.rules.carrying import carried, spirit_at_hand
from huun.games.hunger.rules.ratings import skills_of
from huun.games.hunger.tables import BACABS, CITIES, FIXED_ARRAY, NAMES, SPIRITS


def suggest_name(dice: Random, say: Translator, sex: str | None = None, other_than: str = "") -> str:
    names = [name[say.language] for key, listed in NAMES.items() if sex in (None, key) for name in listed]
    return dice.choice([name for name in names if name != other_than])


def nearest_calling(hero: Hero) -> Calling:
    return max(CALLINGS.values(), key=lambda calling: affinity(hero, calling))


def apply_fixed_array(hero: Hero) -> Hero:
    """The array goes to the skills already ranked highest, then to those of the calling they suit best."""
    skills = skills_of(hero)
    preferred = dict.fromkeys((*(skill for skill in nearest_calling(hero).skills if skill in skills), *skills))
    order = sorted(preferred, key=lambda skill: -hero.skills.get(skill, 0))
    unknown = {skill: rank for skill, rank in hero.skills.items() if skill not in skills}
    return hero.changed(skills={**dict(zip(order, FIXED_ARRAY, strict=False)), **unknown})


def roll_hero(hero: Hero, dice: Random, say: Translator) -> Hero:
    """Fills what is empty of the name, city, skills, tattoo, gear and spirit, to suit the ranks that they have."""
    calling = nearest_calling(hero) if any(hero.skills.values()) else dice.choice(list(CALLINGS.values()))
    first, *others = calling.skills
    dice.shuffle(others)
    hero = spend_points(hero, (first, *others)).changed(
        name=hero.name if hero.name.strip() else suggest_name(dice, say),
        city=hero.city if hero.city.strip() else say(dice.choice(list(CITIES.values())).name),
        tattoos=hero.tattoos or [Tattoo(bacab=dice.choice(list(BACABS)))],
    )
    if not hero.gear:
        hero = pack(hero, [dice.choice(choices) for choices in calling.gear])
    if not hero.spirit and spirit_at_hand(carried(hero)):
        hero = hero.changed(spirit=dice.choice(list(SPIRITS)))
    return hero
