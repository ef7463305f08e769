"""Quick starts: the fixed array, a name from the book's lists, a whole legal hero."""

from random import Random

from huun.core.i18n import Translator
from huun.core.rule_tables import read_rules
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.model.hero import Hero, Tattoo
from huun.games.hunger.rules.ratings import skills_of
from huun.games.hunger.tables import BACABS, CITIES, FIXED_ARRAY, NAMES, SPIRITS

CALLINGS = read_rules("hunger", "callings")["callings"]


def suggest_name(dice: Random, say: Translator, sex: str | None = None, other_than: str = "") -> str:
    names = [name[say.language] for key, listed in NAMES.items() if sex in (None, key) for name in listed]
    return dice.choice([name for name in names if name != other_than])


def apply_fixed_array(hero: Hero) -> Hero:
    """The array goes to the skills already ranked highest, then to those of the calling they suit best."""
    skills = skills_of(hero)
    calling = max(CALLINGS.values(), key=lambda row: sum(hero.skills.get(skill, 0) for skill in row["skills"]))
    preferred = dict.fromkeys((*(skill for skill in calling["skills"] if skill in skills), *skills))
    order = sorted(preferred, key=lambda skill: -hero.skills.get(skill, 0))
    unknown = {skill: rank for skill, rank in hero.skills.items() if skill not in skills}
    return hero.changed(skills={**dict(zip(order, FIXED_ARRAY, strict=False)), **unknown})


def roll_hero(hero: Hero, dice: Random, say: Translator) -> Hero:
    """A legal starting hero in place of this one. The player, portrait, story, notes and house rules stay."""
    calling = dice.choice(list(CALLINGS.values()))
    kept = {key: getattr(hero, key) for key in ("id", "player", "portrait", "story", "notes", "house_rules")}
    rolled = Hero(**kept, **(hero.model_extra or {}))
    first, *others = calling["skills"]
    dice.shuffle(others)
    listed = skills_of(rolled)
    skills = dict.fromkeys(skill for skill in (first, *others, *listed) if skill in listed)
    rolled = rolled.changed(
        name=suggest_name(dice, say, other_than=hero.name),
        city=say(dice.choice(list(CITIES.values())).name),
        skills=dict(zip(skills, FIXED_ARRAY, strict=False)),
        tattoos=[Tattoo(bacab=dice.choice(list(BACABS)))],
    )
    for choices in calling["gear"]:
        rolled = edits.add_gear(rolled, dice.choice(choices))
    if any(gear.item == "pamitli" for gear in rolled.gear):
        rolled = rolled.changed(spirit=dice.choice(list(SPIRITS)))
    return rolled
