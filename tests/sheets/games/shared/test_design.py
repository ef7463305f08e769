"""The search for a risk, in a game whose chances are known exactly."""

from math import exp

import pytest

from huun.games.shared.design.line_ups import Band, Troop, shortlists
from huun.games.shared.design.search import search
from huun.games.shared.forecast.result import Chances

WEIGHTS = (0.5, 0.8, 1.1, 0.65, 2.0, 1.4, 9)
BANDS = (Band((Troop(0, 12), Troop(1, 8), Troop(2, 6)), (4,)), Band((Troop(3, 9, wild=True), Troop(5, 5, wild=True))))


def truth(line_up):
    return 1 / (1 + exp(6 - sum(WEIGHTS[row.foe] * row.number * 0.8 ** (row.arrives - 1) for row in line_up)))


class Referee:
    def __init__(self, luck=lambda risk: risk, won=1):
        self.luck, self.won = luck, won

    def _chances(self, risk):
        return Chances(heroes_win=self.won, foes_win=0, undecided=0, hero_death=risk, rounds={}, fights=10_000, seed=1)

    def trial(self, line_up, _):
        return self._chances(self.luck(truth(line_up)))

    def check(self, line_up, _):
        return self._chances(truth(line_up))


def found(referee, risk, bands=BANDS):
    return [each[0] for recipes in shortlists(bands, 1) if (each := search(referee, recipes, risk, 4, float))]


@pytest.mark.parametrize("risk", [0.05, 0.3, 0.7])
def test_line_ups_are_near_the_risk_unlike_one_another_and_of_one_band(risk):
    line_ups = found(Referee(), risk)
    assert len({frozenset(row.foe for row in each) for each in line_ups}) >= 3
    for each in line_ups:
        assert abs(truth(each) - risk) <= 0.03
        assert (cast := {row.foe for row in each}) <= {0, 1, 2, 4} or cast in ({3}, {5})


def test_a_lucky_trial_does_not_pass_the_check():
    assert all(abs(truth(each) - 0.3) <= 0.03 for each in found(Referee(lambda _: 0.3), 0.3))


def test_none_is_found_among_foes_too_strong_or_who_only_take_captives():
    assert found(Referee(), 0.2, [Band((Troop(6, 3),))]) == [] == found(Referee(won=0.1), 0.2)
