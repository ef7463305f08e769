"""Changes to a character that take more than setting one field."""

from itertools import count

from huun.games.karma.model.character import Character, Gear, Learned
from huun.games.karma.rules.health import health_lost
from huun.games.karma.rules.skills import known_skills, training_gain
from huun.games.karma.rules.view import derive
from huun.games.karma.tables import HOURS_IN_DAY, ITEMS, SILVER_IN_GOLD


def set_rank(character: Character, table: str, key: str, rank: int) -> Character:
    """In `bought` or `traits`, which leave zeros out."""
    return character.put((table, key), rank) if rank else character.remove((table, key))


def set_mutation(character: Character, rank: int, key: str) -> Character:
    """`rank` counts from 0. An empty key leaves that one to the GM."""
    chosen = [*character.mutations, *[""] * (rank + 1 - len(character.mutations))]
    chosen[rank] = key
    return character.changed(mutations=chosen)


def learn(character: Character, listed: str = "") -> Character:
    """A listed skill; one more speciality of it; or, with no id, a skill of the player's own."""
    known = known_skills(character)
    if listed and listed not in known:
        return character.append(("skills",), Learned(id=listed))
    key = next(key for n in count(2) if (key := f"{listed or 'own'}_{n}") not in known)
    return character.append(("skills",), Learned(id=key, like=listed))


def change_skill(character: Character, key: str, **changes: object) -> Character:
    skill = known_skills(character)[key]
    learned = skill.learned.changed(**changes)
    if skill.index is None:
        return character.append(("skills",), learned)
    return character.put(("skills", skill.index), learned)


def add_progress(character: Character, key: str, points: int = 1) -> Character:
    skill = known_skills(character)[key]
    return change_skill(character, key, progress=min(999, skill.progress + points)) if skill.needed else character


def train(character: Character, key: str) -> Character:
    return add_progress(character, key, training_gain(derive(character).value("learning")))


def advance(character: Character, key: str) -> Character:
    """Spare progress carries over. It is never automatic, since the GM may set a condition."""
    skill = known_skills(character)[key]
    if not skill.can_advance:
        return character
    return change_skill(character, key, tier=skill.tier + 1, progress=skill.progress - skill.needed)


def acquire(character: Character, item: str, *, paying: bool) -> Character:
    character = character.append(("gear",), Gear(item=item))
    if not paying:
        return character
    gold, silver = divmod(character.purse - ITEMS[item].price, SILVER_IN_GOLD)
    return character.changed(gold=gold, silver=silver)


def take_hit(
    character: Character, damage: int, *, pierces: bool = False, blocked: bool = False, stunning: bool = False
) -> Character:
    """`blocked` is a block that failed, and `stunning` a non-lethal blow."""
    ratings = derive(character).ratings
    absorbed = 0 if pierces else ratings.absorption.value + ratings.shielding * blocked
    bruises = character.house_rules.least_damage == "quarter" and not stunning
    return character.changed(damage=character.damage + health_lost(damage, absorbed, bruises=bruises))


def rest(character: Character, hours: int = HOURS_IN_DAY) -> Character:
    """Regeneration and Recovery act once a day; with Fast regeneration, the first acts once an hour."""
    view, days = derive(character), hours // HOURS_IN_DAY
    times = hours if character.has("fast_regeneration") else days
    return character.changed(
        damage=max(0, character.damage - times * max(0, view.value("regeneration"))),
        energy_spent=max(0, character.energy_spent - days * max(0, view.value("recovery"))),
    )
