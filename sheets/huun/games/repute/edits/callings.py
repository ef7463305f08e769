"""Our starting points: stats by calling, names, clans and the first line of a story."""

from collections.abc import Mapping
from random import Random

from huun.core.i18n import LANGUAGES, Translator
from huun.core.rule_tables import Entry, entries, read_rules
from huun.games.repute.model import Character
from huun.games.repute.rules.unfinished import has_stats


class Calling(Entry, frozen=True, kw_only=True):
    stats: Mapping[str, int]


_tables = read_rules("repute", "callings")
CALLINGS = entries(Calling, _tables["repute_callings"])
HOOKS = entries(Entry, _tables["repute_hooks"])
NAMES = {sex: _tables["repute_names"][sex] for sex in ("male", "female")}
CLANS = _tables["repute_names"]["clans"]


def follows(character: Character, calling: Calling) -> bool:
    return all(character.at(("stats", key)) == value for key, value in calling.stats.items())


def follow(character: Character, calling: Calling) -> Character:
    return character.changed(stats=character.stats.changed(**calling.stats))


def _spellings(hook: Entry) -> set[str]:
    return {Translator(language)(hook.text) for language in LANGUAGES}


def has_hook(character: Character, hook: Entry) -> bool:
    return not _spellings(hook).isdisjoint(character.story.split("\n"))


def toggle_hook(character: Character, hook: Entry, say: Translator) -> Character:
    """It is a line of its own, after whatever the player has written."""
    lines = character.story.split("\n") if character.story else []
    kept = [line for line in lines if line not in _spellings(hook)]
    return character.changed(story="\n".join(kept if kept != lines else [*lines, say(hook.text)]))


def roll_character(character: Character, dice: Random, say: Translator) -> Character:
    """Fills what is empty."""
    if not has_stats(character):
        character = follow(character, dice.choice(list(CALLINGS.values())))
    if not character.story.strip():
        character = character.changed(story=say(dice.choice(list(HOOKS.values())).text))
    for key, names in (("name", [*NAMES["male"], *NAMES["female"]]), ("house", CLANS)):
        if not character.at((key,)).strip():
            character = character.put((key,), dice.choice(names)[say.language])
    return character
