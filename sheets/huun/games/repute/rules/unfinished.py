"""What a character still lacks. It breaks no rule, so it is no warning."""

from huun.core.i18n import Words, msg
from huun.games.repute.model import Character
from huun.games.repute.rules.view import CharacterView
from huun.games.repute.tables import STATS


def has_stats(character: Character) -> bool:
    return any(character.at(("stats", key)) for key in STATS) or any(own.value for own in character.own_stats)


def missing(view: CharacterView) -> dict[str, Words]:
    lacks: dict[str, Words] = {}
    if not view.character.name.strip():
        lacks["who"] = msg("no name")
    if not has_stats(view.character):
        lacks["stats"] = msg("no stats")
    return lacks
