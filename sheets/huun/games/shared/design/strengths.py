"""A guess at how strong a line-up is, which learns from every trial. It only decides what is tried next.

The fifth root of the odds of a death is close to a sum over the foes, and each foe's share is found by a Kalman filter.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt

from huun.games.shared.design.line_ups import WAVES, LineUp

# Its place among the foes' shares. Below it, by minus the round, is what the guess at a latecomer is off by.
_BASE = -1
# Before any trial: the mean and the spread of the base, and of a foe's share times the number of heroes.
_FIRST_BASE, _FIRST_SHARE = (-0.1, 0.08), (0.9, 0.45)
# How far foes are alike in being strong for this party, and what a foe is worth for each round of being late.
_ALIKE, _LATE = 0.25, 0.84
# What the sum leaves unexplained.
_NOISE = 0.02


def strength_at(risk: float) -> float:
    return float(((risk + 0.002) / (1.002 - risk)) ** 0.2)


def _terms(line_up: LineUp) -> dict[int, float]:
    terms = defaultdict[int, float](float, {_BASE: 1})
    for row in line_up:
        terms[row.foe] += row.number * _LATE ** (row.arrives - 1)
        if row.arrives > 1:
            terms[-row.arrives] += row.number
    return terms


class Strengths:
    def __init__(self, foes: Iterable[int], heroes: int) -> None:
        share, spread = (each / heroes for each in _FIRST_SHARE)
        self._means = dict.fromkeys(foes, share)
        self._covariance = defaultdict[tuple[int, int], float](float, {(_BASE, _BASE): _FIRST_BASE[1] ** 2})
        self._covariance.update(
            {(a, b): spread**2 * (1 if a == b else _ALIKE) for a in self._means for b in self._means}
        )
        self._covariance.update({(-a, -b): (spread / 3) ** 2 * 0.8 ** abs(a - b) for a in WAVES for b in WAVES})
        self._means |= {_BASE: _FIRST_BASE[0], **{-arrives: 0 for arrives in WAVES}}

    def guess(self, line_up: LineUp) -> tuple[float, float]:
        """The strength, and its standard error."""
        terms = _terms(line_up).items()
        variance = sum(x * y * self._covariance[a, b] for a, x in terms for b, y in terms)
        return sum(x * self._means[a] for a, x in terms), sqrt(max(0, variance) + _NOISE**2)

    def learn(self, line_up: LineUp, risk: float) -> None:
        (expected, error), terms = self.guess(line_up), _terms(line_up).items()
        # Near never and near always, a risk says little about strength.
        variance = error**2 + (_NOISE * 0.03 / (risk * (1 - risk) + 0.004)) ** 2 + (0.3 * max(0, risk - 0.6)) ** 2
        gains = {a: sum(y * self._covariance[a, b] for b, y in terms) for a in self._means}
        for a, gain in gains.items():
            self._means[a] += gain * (strength_at(risk) - expected) / variance
            for b, other in gains.items():
                self._covariance[a, b] -= gain * other / variance
