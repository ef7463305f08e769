"""Named opponents by role and strength. All of it is ours but the names."""

from random import Random

from huun.core.errors import HuunError
from huun.core.i18n import Translator, joined, msg
from huun.core.rule_tables import Entry, entries, read_rules
from huun.games.hunger.edits import hero as edits
from huun.games.hunger.edits.powers import add_power
from huun.games.hunger.edits.random_hero import suggest_name
from huun.games.hunger.model.creature import Creature
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.tables import CITIES

MAX_SEED = 999_999


class Role(Entry, frozen=True, kw_only=True):
    emblem: str
    god: str
    skills: tuple[str, ...]
    kits: tuple[tuple[tuple[str, ...], ...], ...]
    tactics: dict[str, object]
    poisons: tuple[str, ...] = ()
    patronage: int = 0
    powers: tuple[tuple[str, ...], ...] = ()


class Strength(Entry, frozen=True, kw_only=True):
    ranks: tuple[int, ...]
    kit: int
    tactics: dict[str, object]
    patronage: int = 0


_tables = read_rules("hunger", "npcs")
ROLES = entries(Role, _tables["roles"])
STRENGTHS = entries(Strength, _tables["strengths"])


def generate(role: str, strength: str, seed: int, say: Translator) -> Foe:
    """One seed gives one person, in either language and at any strength."""
    for key, known in ((role, ROLES), (strength, STRENGTHS)):
        if key not in known:
            raise HuunError(msg("“{word}” is none of these: {known}.", word=key, known=joined(known)))
    calling, might, dice = ROLES[role], STRENGTHS[strength], Random(f"{role} {seed}")
    level = max(might.patronage, min(might.kit, calling.patronage))
    first, *others = calling.skills
    dice.shuffle(others)
    foe: Hero = Foe(
        name=suggest_name(dice, say),
        city=say(dice.choice(list(CITIES.values())).name),
        house=say(joined((calling.name, might.name), " · ")),
        creature=Creature(emblem=calling.emblem, ours=True),
    ).changed(skills=dict(zip((first, *others), might.ranks, strict=False)), patronage={calling.god: level})
    foe = foe.changed(tactics={**calling.tactics, **might.tactics})
    for choices in calling.kits[might.kit]:
        foe = edits.add_gear(foe, dice.choice(choices))
    if calling.poisons and might.kit:
        foe = foe.put(("gear", 0, "poison"), dice.choice(calling.poisons))
    for choices in calling.powers[:level]:
        foe = add_power(foe, dice.choice(choices), say)
    return Foe.model_validate(dict(foe))
