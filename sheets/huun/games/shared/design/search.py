"""The search for one line-up near a risk. It counts trials and never time, so a seed gives one answer anywhere."""

from collections.abc import Sequence
from math import exp
from typing import Protocol, TypeVar

from huun.core.i18n import Words, msg, percent
from huun.games.shared.design.line_ups import LineUp, Recipe, in_waves
from huun.games.shared.design.strengths import Strengths, strength_at
from huun.games.shared.questions import Progress, part

WITHIN = 0.03
# The heroes may fail to win this much more often than one of them dies. Past that, the risk is low only because they
# are taken alive or nobody can win.
_MOST_UNWON = 0.25
_FEWEST_TRIALS, _MOST_TRIALS = 2, 24
# A trial that comes this near is worth a check.
_PROMISING = 0.022
# A line-up is not tried if it is expected to miss by so many standard errors.
_HOPELESS = 4


class Outcome(Protocol):
    @property
    def hero_death(self) -> float: ...

    @property
    def heroes_win(self) -> float: ...

    def margin(self, share: float) -> float: ...


F_co = TypeVar("F_co", bound=Outcome, covariant=True)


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
    return 0.15**odd * 0.04 ** any(row.arrives > 1 for row in line_up)


def _felt_risk(outcome: Outcome) -> float:
    return max(outcome.hero_death, 1 - outcome.heroes_win - _MOST_UNWON)


def _is_near(outcome: Outcome, risk: float, within: float) -> bool:
    return abs(outcome.hero_death - risk) <= within and _felt_risk(outcome) <= risk + within


def search(
    referee: Referee[F_co], recipes: Sequence[Recipe], risk: float, heroes: int, progress: Progress
) -> tuple[LineUp, F_co] | None:
    """Each trial is of the line-up that is likeliest to hit the risk. The earlier recipes are preferred."""
    untried = {each: _appeal(each) * 0.85**n for n, recipe in enumerate(recipes) for each in recipe.line_ups()}
    strengths = Strengths(sorted({foe for recipe in recipes for foe in recipe.cast}), heroes)

    def promise(line_up: LineUp) -> float:
        expected, error = strengths.guess(line_up)
        miss = abs(expected - strength_at(risk)) / error
        return untried[line_up] * exp(-(miss**2) / 2) / error if miss < _HOPELESS else 0

    for done in range(_MOST_TRIALS):
        if not untried or not (promise(line_up := max(untried, key=promise)) or done < _FEWEST_TRIALS):
            break
        del untried[line_up]
        step = part(progress, done, _MOST_TRIALS)
        if _is_near(outcome := referee.trial(line_up, part(step, 0, 2)), risk, _PROMISING):
            outcome = referee.check(line_up, part(step, 1, 2))
            # Less its margin, or a line-up on the very edge would pass by luck.
            if _is_near(outcome, risk, WITHIN - outcome.margin(outcome.hero_death)):
                return line_up, outcome
        strengths.learn(line_up, _felt_risk(outcome))
        if _felt_risk(outcome) > risk and all(row.arrives == 1 for row in line_up):
            untried |= {each: _appeal(each) for each in in_waves(line_up)}
    return None
