"""Everything that the rules derive from a character, with the warnings. None of them blocks: the GM may allow it."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from huun.core.errors import Notice
from huun.core.faces import face_notices
from huun.core.i18n import joined, msg
from huun.core.numbers import Number, Term
from huun.core.portrait import portrait_notices
from huun.core.unknown import unknown_id, unknown_keys
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.repute.rules.house_rules import rule_notices
from huun.games.repute.tables import CONDITIONS, CONDITIONS_OF, LEAST_TIERS, POINTS, STATS, TRACKS, Condition


class CharacterView(Struct, frozen=True):
    character: Character
    # The book's three, then `own.0`, `own.1`…
    stats: Mapping[str, Number]
    tracks: Mapping[str, Number]
    conditions: tuple[Condition, ...]
    notices: tuple[Notice, ...]


def _track(character: Character, track: str) -> Number:
    lost = (Term(CONDITIONS[key].name, -1) for key in harm.marks(character, track)[:POINTS])
    number = Number(track, TRACKS[track].name, (Term(msg("At full"), POINTS), *lost))
    return number.at_most(harm.points_left(character, track), msg("Out of the game"))


def _track_notices(character: Character, track: str) -> Iterator[Notice]:
    marked, name = harm.marks(character, track), TRACKS[track].name
    for key in dict.fromkeys(character.at((track,))):
        if key != harm.OUT and key not in marked:
            yield unknown_id((track,), key, CONDITIONS_OF[track], track)
        elif marked.count(key) > 1:
            words = msg("“{name}” is marked more than once, but acts only once.", name=CONDITIONS[key].name)
            yield Notice("condition_repeated", words, track)
    for lost, (key, least) in enumerate(zip(marked, LEAST_TIERS, strict=False), 1):
        if CONDITIONS[key].tier < least:
            words = msg("{track} {n}: “{name}” is too light.", track=name, n=POINTS - lost, name=CONDITIONS[key].name)
            yield Notice("condition_too_light", words, track)
    if not harm.can_go_on(track, marked):
        yield Notice("no_condition_left", msg("{track}: no condition is left for the fall to 1.", track=name), track)
    if len(marked) > len(LEAST_TIERS):
        yield Notice("too_many_conditions", msg("{track}: the fifth point takes no condition.", track=name), track)
    if not harm.points_left(character, track):
        yield Notice("out_of_game", joined((harm.out_words(track), "."), ""), track)


def _notices(character: Character) -> Iterator[Notice]:
    for track in TRACKS:
        yield from _track_notices(character, track)
    yield from rule_notices(character.house_rules)
    yield from unknown_keys(character)
    yield from portrait_notices(character.portrait)
    yield from face_notices(character)


def derive(character: Character) -> CharacterView:
    marked = dict.fromkeys(key for track in TRACKS for key in harm.marks(character, track))
    conditions = tuple(CONDITIONS[key] for key in marked)
    stats = {
        key: Number(key, stat.name, (Term(stat.name, character.at(("stats", key))),)).plus(
            *(Term(condition.name, condition.value) for condition in conditions if condition.lowers == key)
        )
        for key, stat in STATS.items()
    }
    for index, own in enumerate(character.own_stats):
        name = own.name.strip() or msg("Own stat")
        stats[f"own.{index}"] = Number(f"own.{index}", name, (Term(name, own.value, "house"),))
    tracks = {track: _track(character, track) for track in TRACKS}
    return CharacterView(character, stats, tracks, conditions, tuple(_notices(character)))
