"""What a player ticks on a character's card."""

from collections.abc import Iterator
from functools import partial

from huun.core.i18n import joined, msg
from huun.core.tallies import Tally
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.repute.tables import CONDITIONS, CONDITIONS_OF, POINTS, TRACKS


def _mark(track: str, key: str, character: Character, on: int) -> Character:
    """Ticks do not tell in which order they were made, so one that the rules allow is assumed."""
    while (key in character.at((track,))) != bool(on):
        character = harm.toggle(character, track, key)
    marked = harm.marks(character, track)
    lightest_first = sorted(marked, key=lambda each: CONDITIONS[each].tier)
    if harm.is_legal(track, marked) or not harm.is_legal(track, lightest_first):
        return character
    return character.changed(**{track: [*lightest_first, *(k for k in character.at((track,)) if k not in marked)]})


def _set_ace(character: Character, on: int) -> Character:
    return character.changed(clan_ace=bool(on))


def _tallies(character: Character) -> Iterator[tuple[str, Tally]]:
    for track, entry in TRACKS.items():
        stored = character.at((track,))
        for key, condition in CONDITIONS_OF[track].items():
            yield key, Tally(condition.name, 1, int(key in stored), partial(_mark, track, key))
        out = joined((entry.name, msg("Out of the game")), ": ")
        yield f"{track}-out", Tally(out, 1, int(harm.OUT in stored), partial(_mark, track, harm.OUT))
        lost = min(POINTS - 1, len(harm.marks(character, track)))
        yield track, Tally(msg("{track}, points lost", track=entry.name), POINTS - 1, lost, None, numbered=True)
    yield "clan_ace", Tally(msg("Clan ace"), 1, int(character.clan_ace), _set_ace)


def tallies(character: Character) -> dict[str, Tally]:
    return dict(_tallies(character))
