"""One character's way through a chain of dangers, worked out exactly.

A state is the conditions on both tracks. Going backwards from the last danger gives each state its chance of going
out, and so each pick its worth; going forwards with the best picks gives the chance of each state.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from huun.games.repute.campaign.facing import roll_of
from huun.games.repute.model import Character, Danger
from huun.games.repute.rules import harm, luck
from huun.games.repute.rules.view import CharacterView, derive
from huun.games.repute.tables import CONDITIONS, LEAST_TIERS, POINTS, TRACKS

# Sorted, since the order of a track's conditions decides nothing that is still to come.
Marks = tuple[str, ...]
State = tuple[Marks, Marks]
# The points lost from health and from reputation.
Harm = tuple[int, int]
_Branches = list[tuple[float, list[State]]]
_GONE: Marks = (harm.OUT,) * POINTS
# Chances that differ by less are equal but for rounding.
_PLACES = 12


class Trial(NamedTuple):
    danger: Danger
    opposing: int = 0
    # If it is rolled already, the harm that is not yet marked.
    owed: Harm | None = None


def _hindering(character: Character, danger: Danger) -> frozenset[str]:
    """The conditions that can change a roll against it."""
    kinds = {luck.stat_key(character, danger.stat), *danger.relies_on} - {""}
    return frozenset({luck.CLOUDED, *(key for key, c in CONDITIONS.items() if kinds & {c.lowers, c.hampers})})


def _with(marks: Marks, key: str) -> Marks:
    return _GONE if key == harm.OUT else tuple(sorted((*marks, key)))


@cache
def _picks(track: str, marks: Marks, hindering: frozenset[str]) -> tuple[str, ...]:
    """The lightest first. A harmless pick is the only one where no other can turn out better."""
    legal = sorted(harm.picks_after(track, marks), key=lambda key: CONDITIONS[key].tier if key in CONDITIONS else 0)
    for key in (key for key in legal if key not in hindering):
        if key == harm.OUT or CONDITIONS[key].tier == LEAST_TIERS[len(marks)]:
            return (key,)
        if len(marks) == POINTS - 3 and set(harm.picks_after(track, _with(marks, key))) - hindering:
            return (key,)
    return tuple(legal)


@cache
def _after(track: str, marks: Marks, points: int, hindering: frozenset[str]) -> tuple[Marks, ...]:
    if not points:
        return (marks,)
    if len(marks) + points >= POINTS:
        return (_GONE,)
    each = (_after(track, _with(marks, key), points - 1, hindering) for key in _picks(track, marks, hindering))
    return tuple(dict.fromkeys(marks for some in each for marks in some))


def _state_of(character: Character) -> State:
    health, reputation = (
        tuple(sorted(harm.marks(character, track))) if harm.points_left(character, track) else _GONE for track in TRACKS
    )
    return health, reputation


class _Chain:
    def __init__(self, character: Character, trials: Sequence[Trial], starts: Iterable[State]) -> None:
        self._character = character
        self._views: dict[frozenset[str], CharacterView] = {}
        self._hindering = frozenset().union(*(_hindering(character, t.danger) for t in trials if t.owed is None))
        # For each trial, from each state that can meet it: each outcome's chance, and the states that picks allow.
        self._layers: list[dict[State, _Branches]] = []
        states = list(starts)
        for trial in trials:
            self._layers.append(layer := self._layer(trial, states))
            states = list(dict.fromkeys(end for each in layer.values() for _, ends in each for end in ends))
        # The chance of going out and the points lost by the end. The best pick is left first in its list.
        self.costs = {state: (float(_GONE in state), float(sum(map(len, state)))) for state in states}
        for layer in reversed(self._layers):
            self.costs = {state: self._cost(branches) for state, branches in layer.items()}

    def _harms(self, trial: Trial, marked: frozenset[str]) -> list[tuple[float, Harm]]:
        if trial.owed is not None:
            return [(1, trial.owed)]
        if marked not in self._views:
            tracks = {track: sorted(key for key in marked if CONDITIONS[key].track == track) for track in TRACKS}
            self._views[marked] = derive(self._character.changed(**tracks))
        roll = roll_of(self._views[marked], trial.danger, trial.opposing)
        each = ((float(share), roll.harm(outcome)) for outcome, share in enumerate(roll.odds) if share)
        return [(share, (lost.get("health", 0), lost.get("reputation", 0))) for share, lost in each]

    def _layer(self, trial: Trial, states: Iterable[State]) -> dict[State, _Branches]:
        matter, hindering = _hindering(self._character, trial.danger), self._hindering
        harms: dict[frozenset[str], list[tuple[float, Harm]]] = {}
        layer: dict[State, _Branches] = {}
        for state in states:
            if _GONE in state:
                layer[state] = [(1, [state])]
                continue
            health, name = state
            if (marked := matter.intersection(health + name)) not in harms:
                harms[marked] = self._harms(trial, marked)
            layer[state] = [
                (share, list(product(_after("health", health, a, hindering), _after("reputation", name, b, hindering))))
                for share, (a, b) in harms[marked]
            ]
        return layer

    def rank(self, state: State) -> tuple[float, float]:
        out, lost = self.costs[state]
        return round(out, _PLACES), round(lost, _PLACES)

    def _cost(self, branches: _Branches) -> tuple[float, float]:
        out = lost = 0.0
        for share, ends in branches:
            if ends[1:]:
                ends.sort(key=self.rank)
            out, lost = out + share * self.costs[ends[0]][0], lost + share * self.costs[ends[0]][1]
        return out, lost

    def shares(self, start: State) -> list[dict[State, float]]:
        found = [{start: 1.0}]
        for layer in self._layers:
            now: dict[State, float] = defaultdict(float)
            for state, before in found[-1].items():
                for share, ends in layer[state]:
                    now[ends[0]] += before * share
            found.append(now)
        return found


class Fate(NamedTuple):
    # The chance of each number of points left, from 0.
    health: tuple[float, ...]
    reputation: tuple[float, ...]
    out: float


def _fate(shares: dict[State, float]) -> Fate:
    tracks = [0.0] * (POINTS + 1), [0.0] * (POINTS + 1)
    for state, share in shares.items():
        for left, marks in zip(tracks, state, strict=True):
            left[POINTS - len(marks)] += share
    out = sum(share for state, share in shares.items() if _GONE in state)
    # The sum of all the shares may miss 1 by a rounding.
    return Fate(tuple(tracks[0]), tuple(tracks[1]), 1.0 if all(_GONE in state for state in shares) else float(out))


def fates(character: Character, trials: Sequence[Trial]) -> list[Fate]:
    """At the start, and after each trial. Picks make going out least likely, and then the losses smallest."""
    start = _state_of(character)
    return [_fate(shares) for shares in _Chain(character, trials, [start]).shares(start)]


def best_pick(character: Character, track: str, trials: Sequence[Trial]) -> str:
    """For the next point of a track, with these trials still to come after it."""
    health, name = _state_of(character)
    marks = health if track == "health" else name
    hindering = frozenset(key for key, c in CONDITIONS.items() if c.value or key == luck.CLOUDED)
    if (legal := harm.picks_after(track, marks)) == [harm.OUT]:
        return harm.OUT
    # Of picks that are equal tonight, the lightest.
    keys = sorted(legal, key=lambda key: (CONDITIONS[key].tier, key in hindering))
    if keys[0] not in hindering and CONDITIONS[keys[0]].tier == LEAST_TIERS[len(marks)]:
        return keys[0]
    states = {key: (_with(marks, key), name) if track == "health" else (health, _with(marks, key)) for key in keys}
    chain = _Chain(character, trials, states.values())
    return min(keys, key=lambda key: chain.rank(states[key]))
