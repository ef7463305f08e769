"""The party's chances over some scenes, and the picks that those chances assume."""

from collections.abc import Iterator, Sequence
from math import prod

from msgspec import Struct

from huun.core.caches import document_cache
from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.games.repute.campaign.facing import opposition, targets
from huun.games.repute.campaign.model import Campaign, Scene
from huun.games.repute.campaign.party import PARTY, member
from huun.games.repute.forecast.exact import Fate, Trial, best_pick, fates
from huun.games.repute.model import Character
from huun.games.repute.rules import harm
from huun.games.shared.campaign.evenings import Place, to_play

# Dangers times those who face them. The window works the forecast out as it is edited.
MOST_ROLLS = 1000
_ROLL_KEYS = {"track", "rating", "also", "difficulty", "stat", "relies_on", "routine"}
_SHEET_KEYS = {"stats", "own_stats", "health", "reputation", "house_rules"}


class Stage(Struct, frozen=True):
    title: Words
    # Each character's at the scene's end.
    fates: tuple[Fate, ...]
    # That anyone has gone out by then who was in the game at the start.
    hero_out: float


class EveningForecast(Struct, frozen=True):
    names: tuple[Words, ...]
    start: tuple[Fate, ...]
    stages: tuple[Stage, ...]

    @property
    def end(self) -> Stage:
        return self.stages[-1]


def _trials(scene: Scene, party: Sequence[Character], one: Character) -> Iterator[Trial]:
    for danger in scene.dangers:
        if faced := danger.faced_by(one.id):
            if faced.health or faced.reputation:
                yield Trial(danger, owed=(faced.health, faced.reputation))
        elif targets(scene, danger, [one]):
            yield Trial(danger, opposition(danger, party, one.id))


class _Asked:
    """A cache key that leaves out names and notes, so that typing works nothing out again."""

    def __init__(self, character: Character, trials: Sequence[Trial]) -> None:
        self.character, self.trials = character, trials
        rolls = tuple((*(getattr(t.danger, key) for key in _ROLL_KEYS), t.opposing, t.owed) for t in trials)
        self._key = character.model_dump_json(include=_SHEET_KEYS), rolls

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Asked) and other._key == self._key


@document_cache(128)
def _fates(asked: _Asked) -> list[Fate]:
    return fates(asked.character, asked.trials)


@document_cache(32)
def _best_pick(asked: _Asked, track: str) -> str:
    return best_pick(asked.character, track, asked.trials)


def evening_forecast(campaign: Campaign, places: Sequence[Place]) -> EveningForecast:
    """Of at least one scene, from the party as it stands. No character's rolls depend on another's."""
    party, scenes = PARTY.members(campaign), [campaign.at(place.path) for place in places]
    chains = [[list(_trials(scene, party, one)) for scene in scenes] for one in party]
    if sum(len(trials) for chain in chains for trials in chain) > MOST_ROLLS:
        raise HuunError(msg("A forecast covers at most {n} rolls. Split the evening in two.", n=MOST_ROLLS))
    columns = []
    for one, chain in zip(party, chains, strict=True):
        found = _fates(_Asked(one, [trial for trials in chain for trial in trials]))
        columns.append([found[sum(map(len, chain[:count]))] for count in range(len(chain) + 1)])
    playing = [column for one, column in zip(party, columns, strict=True) if not harm.is_out(one)]
    stages = (
        Stage(scene.title, tuple(column[n] for column in columns), 1.0 - prod(1 - column[n].out for column in playing))
        for n, scene in enumerate(scenes, 1)
    )
    return EveningForecast(tuple(one.title for one in party), tuple(column[0] for column in columns), tuple(stages))


def least_hindering(campaign: Campaign, place: Place, identity: str, track: str) -> str:
    """The pick for a point that is owed in this scene, given all that the evening still holds."""
    one, party = member(campaign, identity), PARTY.members(campaign)
    places = (place, *(other for other in to_play(campaign, place.evening) if other != place))
    trials = [trial for each in places for trial in _trials(campaign.at(each.path), party, one)][:MOST_ROLLS]
    health = track == "health"
    for index, trial in enumerate(trials):
        if trial.owed and trial.owed[not health]:
            trials[index] = trial._replace(owed=(trial.owed[0] - health, trial.owed[1] - (not health)))
            break
    return _best_pick(_Asked(one, trials), track)
