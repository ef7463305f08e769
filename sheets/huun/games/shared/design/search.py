"""The search for one line-up near a risk. It counts trials and never time, so a seed gives one answer anywhere."""

from collections.abc import Sequence
from math import exp
from typing import Protocol, TypeVar

from huun.core.i18n import Words, msg, percent
from huun.games.shared.design.line_ups import LineUp, Recipe, in_waves
from huun.games.shared.design.strengths import Strengths, strength_at
from huun.games.shared.forecast.result import Chances
from huun.games.shared.questions import Progress, part

WITHIN = 0.03
# The heroes may fail to win this much more often than one of them dies. Past that, the risk is low only because they
# are taken alive or nobody can win.
_MOST_UNWON = 0.25
_FEWEST_TRIALS, _MOST_TRIALS = 2, 24
# A trial that comes this near is worth a check.
_PROMISING = 0.025
# A line-up is not tried if it is expected to miss by so many standard errors.
_HOPELESS = 4


F_co = TypeVar("F_co", bound=Chances, covariant=True)


class Referee(Protocol[F_co]):
    """A game's forecast. The two never share dice."""

    def trial(self, line_up: LineUp, progress: Progress) -> F_co:
        """Short and rough."""

    def check(self, line_up: LineUp, progress: Progress) -> F_co: ...


def none_found(risk: float) -> Words:
    return msg(
        "No line-up of these foes came within {margin} of {risk}. Allow more kinds of foe, or ask for another risk.",
        margin=percent(WITHIN, 0),
        risk=percent(risk, 1),
    )


def _appeal(line_up: LineUp) -> float:
    """One of each kind makes a menagerie and not a band, and a wave is only for when nothing plainer will do."""
    odd = len(line_up) > 1 and all(row.number == 1 for row in line_up)
    waves = [row.arrives for row in line_up if row.arrives > 1]
    return 0.15**odd * 0.1 ** len(waves) * 0.7 ** max(waves, default=0)


def _felt_risk(outcome: Chances) -> float:
    return max(outcome.hero_death, 1 - outcome.heroes_win - _MOST_UNWON)


def _is_near(outcome: Chances, risk: float, within: float) -> bool:
    return abs(outcome.hero_death - risk) <= within and _felt_risk(outcome) <= risk + within


class _Untried:
    """The line-ups that may yet be tried, and which of them is likeliest to hit the risk."""

    def __init__(self, recipes: Sequence[Recipe], risk: float, heroes: int) -> None:
        self._strengths = Strengths(sorted({foe for recipe in recipes for foe in recipe.cast}), heroes)
        self._risk, self._wanted = risk, strength_at(risk)
        # The earlier recipes are preferred.
        self._plain = {each: _appeal(each) * 0.85**n for n, recipe in enumerate(recipes) for each in recipe.line_ups()}
        self._appeals = dict(self._plain)

    def _promise(self, line_up: LineUp) -> float:
        expected, error = self._strengths.guess(line_up)
        miss = abs(expected - self._wanted) / error
        return self._appeals[line_up] * exp(-(miss**2) / 2) / error if miss < _HOPELESS else 0

    def _split(self, line_up: LineUp) -> None:
        if self._plain.pop(line_up, None):
            self._appeals |= {each: _appeal(each) for each in in_waves(line_up)}

    def take(self, *, anyway: bool) -> LineUp | None:
        """If none has promise, the weakest of those that are too strong is split into waves."""
        for _ in range(2):
            if self._appeals and (self._promise(best := max(self._appeals, key=self._promise)) or anyway):
                del self._appeals[best]
                return best
            strengths = {each: self._strengths.guess(each)[0] for each in self._plain}
            if strong := [each for each in strengths if strengths[each] > self._wanted]:
                self._split(min(strong, key=strengths.__getitem__))
        return None

    def learn(self, line_up: LineUp, risk: float) -> None:
        self._strengths.learn(line_up, risk)
        if risk > self._risk:
            self._split(line_up)


def search(
    referee: Referee[F_co], recipes: Sequence[Recipe], risk: float, heroes: int, progress: Progress
) -> tuple[LineUp, F_co] | None:
    """A line-up should be near the risk by its check's whole margin, or one on the very edge would pass by luck."""
    untried = _Untried(recipes, risk, heroes)
    second_best: tuple[LineUp, F_co] | None = None
    for done in range(_MOST_TRIALS):
        if (line_up := untried.take(anyway=done < _FEWEST_TRIALS)) is None:
            break
        step = part(progress, done, _MOST_TRIALS)
        if _is_near(outcome := referee.trial(line_up, part(step, 0, 2)), risk, _PROMISING):
            outcome = referee.check(line_up, part(step, 1, 2))
            if _is_near(outcome, risk, WITHIN - (margin := outcome.margin(outcome.hero_death))):
                return line_up, outcome
            if _is_near(outcome, risk, WITHIN - margin / 2):
                second_best = second_best or (line_up, outcome)
        untried.learn(line_up, _felt_risk(outcome))
    return second_best
