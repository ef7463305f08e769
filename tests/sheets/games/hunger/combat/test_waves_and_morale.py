from random import Random

import pytest

from huun.games.hunger.combat import clock, distance, overrides
from huun.games.hunger.forecast import autoplay
from huun.games.hunger.forecast.vectorised.outcome import forecast
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tactics import morale
from support import hero
from support.fights import fight_of, reopened, row, tokens

SPEARMAN = hero("spear")


def test_a_wave_comes_at_the_start_of_its_round_on_its_starting_initiative_and_is_not_ambushed():
    fight = fight_of(hero(), hero(), row(hero(), arrives=3), ambushed="foes")
    second = reopened(clock.next_round(fight))
    assert clock.standing(fight) == clock.standing(second) == [0, 1]
    fight = clock.next_round(second)
    assert (clock.standing(fight), tokens(fight)[2]) == ([0, 1, 2], 9)


def test_a_wave_comes_at_the_opening_distance():
    fight = distance.dash(fight_of(hero(), hero(), row(hero(), arrives=2), distance=30, at=(12, 9)), 0, 1)
    first, second, third = (fight := clock.next_round(fight)).combatants
    assert (distance.gap(fight, first, second), distance.gap(fight, first, third)) == (30 - 12, 30)


def test_a_side_with_a_wave_to_come_has_not_lost_and_nobody_acts_before_arriving():
    fight = overrides.set_wounds(fight_of(SPEARMAN, hero(), row(SPEARMAN, arrives=15)), 1, 7)
    assert clock.winner(fight) is None
    log = autoplay.play(fight, Plan(), Random(1)).log
    first_blow = next(n for n, event in enumerate(log) if event.what == "attack")
    assert max(event.n for event in log[:first_blow] if event.what == "round") == 15
    assert min(forecast(fight, Plan(), 200).rounds) >= 15


@pytest.mark.parametrize(("down", "broken"), [((), False), ((2,), False), ((1,), True), ((2, 3), True)])
def test_a_side_breaks_when_its_leader_or_half_of_it_falls(down, broken):
    fight = fight_of(hero(), row(hero(), leader=True), row(hero(), count=3))
    for who in down:
        fight = overrides.set_wounds(fight, who, 6)
    assert morale.runs(fight, Plan(foes={"morale": "break"}), 4) == broken
    assert not morale.runs(fight, Plan(foes={"morale": "flee"}), 4)


def test_a_levy_runs_at_the_second_wound():
    fight = fight_of(hero(), hero(tactics={"morale": "flee", "flees_at": 2}))
    assert [morale.runs(overrides.set_wounds(fight, 1, n), Plan(), 1) for n in (1, 2)] == [False, True]


def test_the_taken_are_not_the_dead():
    fight = fight_of(hero(wounds=5, tactics={"react": "never"}), hero("axe", tactics={"aim": "torso"}))
    left, taken = (forecast(fight, Plan(foes={"captives": way}), 2000) for way in (False, True))
    assert (left.hero_taken, taken.hero_left_dying) == (0, 0)
    assert taken.hero_taken == left.hero_left_dying == taken.heroes[0].shares["dying"] > 0.5
    assert taken.hero_death == taken.hero_killed == left.hero_killed
    assert left.hero_death == pytest.approx(left.hero_killed + left.hero_left_dying)
    lost = overrides.set_wounds(fight, 0, 6)
    assert (morale.captives(lost, Plan()), morale.captives(lost, Plan(foes={"captives": True}))) == ([], [0])
