"""What a player ticks on a character's sheet."""

from collections.abc import Iterator
from functools import partial

from huun.core.i18n import msg
from huun.core.tallies import MOST_BOXES, Tally
from huun.games.karma.edits.character import change_skill
from huun.games.karma.model.character import Character
from huun.games.karma.rules.carrying import Carried
from huun.games.karma.rules.skills import KnownSkill
from huun.games.karma.rules.view import derive


def wear_key(thing: Carried) -> str:
    return f"wear-{thing.index}-{thing.gear.item}"


def progress_key(skill: KnownSkill) -> str:
    """With the tier, since progress starts anew at each."""
    return f"progress-{skill.id}-{skill.tier}"


def _put(path: tuple[str | int, ...], character: Character, count: int) -> Character:
    return character.put(path, count)


def _set_progress(skill: str, character: Character, points: int) -> Character:
    return change_skill(character, skill, progress=points)


def _tallies(character: Character) -> Iterator[tuple[str, Tally]]:
    view = derive(character)
    yield "health", Tally(msg("Health lost"), view.value("health"), character.damage, partial(_put, ("damage",)))
    if {"energy", "recovery"} & view.values.keys():
        put = partial(_put, ("energy_spent",))
        yield "energy", Tally(msg("Energy spent"), view.value("energy"), character.energy_spent, put)
    for thing in view.load:
        title, put = msg("Wear of “{item}”", item=thing.name), partial(_put, ("gear", thing.index, "wear"))
        yield wear_key(thing), Tally(title, thing.item.durability, thing.gear.wear, put)
    for skill in view.skills.values():
        if skill.progress <= skill.needed:
            title, advance = msg("Progress in “{skill}”", skill=skill.name), partial(_set_progress, skill.id)
            yield progress_key(skill), Tally(title, skill.needed, skill.progress, advance)


def tallies(character: Character) -> dict[str, Tally]:
    return {key: tally for key, tally in _tallies(character) if 0 < tally.boxes <= MOST_BOXES}
