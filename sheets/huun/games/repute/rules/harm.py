"""Losing and regaining points: which conditions may be picked or lifted, and the edits that do it."""

from collections.abc import Sequence

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.games.repute.model import LAST_SEASON, Character
from huun.games.repute.tables import CONDITIONS, CONDITIONS_OF, LEAST_TIERS, POINTS, TRACKS

# The fifth point, which has no condition.
OUT = "out"
ILLNESS = "lingering_illness"
NO_DOCTOR = msg("Lingering illness: a doctor restores no health until the season ends.")


def marks(character: Character, track: str) -> tuple[str, ...]:
    """The track's conditions in order, without the fifth point and unknown ids."""
    return tuple(key for key in character.at((track,)) if key in CONDITIONS_OF[track])


def points_left(character: Character, track: str) -> int:
    return 0 if OUT in character.at((track,)) else max(0, POINTS - len(marks(character, track)))


def is_out(character: Character) -> bool:
    return not all(points_left(character, track) for track in TRACKS)


def can_go_on(track: str, marked: Sequence[str]) -> bool:
    """Whether every later point still has a condition to take."""
    free = sorted((c.tier for key, c in CONDITIONS_OF[track].items() if key not in marked), reverse=True)
    wanted = sorted(LEAST_TIERS[len(marked) :], reverse=True)
    return all(tier >= least for tier, least in zip(free, wanted, strict=False))


def is_legal(track: str, marked: Sequence[str]) -> bool:
    grave_enough = all(CONDITIONS[key].tier >= least for key, least in zip(marked, LEAST_TIERS, strict=False))
    return len(set(marked)) == len(marked) <= len(LEAST_TIERS) and grave_enough and can_go_on(track, marked)


def picks(character: Character, track: str) -> list[str]:
    """What the next point lost may mark. A track that was marked against the rules still gets a choice."""
    return picks_after(track, marks(character, track)) if points_left(character, track) else []


def picks_after(track: str, marked: Sequence[str]) -> list[str]:
    """For one who is still in the game."""
    if len(marked) >= POINTS - 1:
        return [OUT]
    free = [key for key in CONDITIONS_OF[track] if key not in marked]
    grave_enough = [key for key in free if CONDITIONS[key].tier >= LEAST_TIERS[len(marked)]]
    return [key for key in grave_enough if can_go_on(track, (*marked, key))] or grave_enough or free


def lifts(character: Character, track: str) -> list[str]:
    """What the next point regained may lift."""
    if OUT in character.at((track,)):
        return [OUT]
    marked = marks(character, track)
    each = list(dict.fromkeys(marked))
    return [key for key in each if is_legal(track, _without(marked, key))] or each


def _without(marked: Sequence[str], key: str) -> list[str]:
    last = max(index for index, each in enumerate(marked) if each == key)
    return [*marked[:last], *marked[last + 1 :]]


def toggle(character: Character, track: str, key: str) -> Character:
    """Marks or clears by hand, whatever the rules say."""
    stored = character.at((track,))
    after = _without(stored, key) if key in stored else sorted((*stored, key), key=lambda each: each == OUT)
    return character.changed(**{track: after}, illness_outlasted=character.illness_outlasted and key != ILLNESS)


def suffer(character: Character, track: str, key: str) -> Character:
    if key not in picks(character, track):
        raise HuunError(msg("The rules do not allow this choice now."))
    return toggle(character, track, key)


def doctor_barred(character: Character) -> bool:
    return ILLNESS in character.health and not (character.illness_outlasted or character.clan_ace)


def recover(character: Character, track: str, key: str, *, by_doctor: bool = False) -> Character:
    if by_doctor and track == "health" and doctor_barred(character):
        raise HuunError(NO_DOCTOR)
    if key not in lifts(character, track):
        raise HuunError(msg("The rules do not allow this choice now."))
    return toggle(character, track, key)


def end_season(character: Character) -> Character:
    return character.changed(
        season=min(LAST_SEASON, character.season + 1), illness_outlasted=ILLNESS in character.health
    )


def out_words(track: str) -> Words:
    return msg("Out of the game: {fate}", fate=TRACKS[track].text)
