"""A character for `huun show`: as JSON for scripts, and as lines for people."""

from collections.abc import Iterator

from huun.core.i18n import Words, figure, joined, msg, signed
from huun.games.repute.model import Character, HouseRules
from huun.games.repute.rules import harm
from huun.games.repute.rules.view import CharacterView
from huun.games.repute.tables import POINTS, STATS, TRACKS
from huun.games.repute.text.house_rules import differences
from huun.games.shared.report import story_and_notes


def as_json(view: CharacterView) -> dict[str, object]:
    character = view.character
    return {
        **{track: number.value for track, number in view.tracks.items()},
        "stats": {key: view.stats[key].value for key in STATS},
        "own_stats": [{"name": own.name, "value": own.value} for own in character.own_stats],
        "conditions": [condition.id for condition in view.conditions],
        "out": not all(number.value for number in view.tracks.values()),
        "story_points": character.story_points,
        "doctor_barred": harm.doctor_barred(character),
    }


def points_words(character: Character) -> Words:
    each = (joined((track.name, figure(harm.points_left(character, key))), " ") for key, track in TRACKS.items())
    return joined(each, " · ")


def standing_words(character: Character) -> Words:
    season, points = msg("Season {n}", n=character.season), msg("Story points: {n}", n=character.story_points)
    return joined((season, points, msg("Clan ace") if character.clan_ace else ""), " · ")


def as_lines(view: CharacterView) -> Iterator[Words]:
    character = view.character
    yield joined((character.house, standing_words(character)), " · ")
    for stat in view.stats.values():
        terms = joined(joined((term.label, value), " ") for term, value in stat.written())
        yield joined((stat.title, signed(stat.value), joined(("(", terms, ")"), "") if stat.terms[1:] else ""), " ")
    for track, number in view.tracks.items():
        yield from ("", joined((number.title, f"{number.value} / {POINTS}"), " "))
        yield from (joined(("  ", c.name, " · ", c.text), "") for c in view.conditions if c.track == track)
    if changes := joined(differences(HouseRules(), character.house_rules), "\n"):
        yield from ("", msg("House rules"), changes)
    yield from story_and_notes(character.story.strip(), character.notes.strip())
