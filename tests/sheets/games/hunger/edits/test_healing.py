"""Wounds and time. Expected values come from the book and its rulings."""

import pytest

from huun.core.errors import HuunError
from huun.games.hunger.edits import healing
from huun.games.hunger.edits.healing import pass_days, prognosis, set_wounds
from support import EN, hero


@pytest.mark.parametrize(
    ("care", "rules", "days"),
    [
        ({}, {}, [6, 11, 15, 18, 20, 21]),
        ({"infusion": True}, {}, [5, 9, 12, 14, 15, 15]),
        ({"infusion": True, "treatment": "success"}, {}, [4, 7, 9, 10, 10, 10]),
        ({"infusion": True, "treatment": "critical"}, {}, [3, 5, 6, 6, 6, 6]),
        ({}, {"healing_days": 2}, [12, 22, 30, 36, 40, 42]),
        ({}, {"healing_pace": "flat", "healing_days": 3}, [3, 6, 9, 12, 15, 18]),
    ],
)
def test_healing_from_six_wounds_goes_as_foretold_in_one_stretch_or_day_by_day(care, rules, days):
    patient = daily = hero(wounds=6, care={"stabilised": True, **care}, house_rules=rules)
    assert prognosis(patient) == list(zip(days, range(5, -1, -1), strict=True))
    for day in range(1, days[-1] + 2):
        daily = pass_days(daily, 1).hero
        assert daily.wounds == sum(day < healed for healed in days) and daily == pass_days(patient, day).hero
    assert daily == hero(house_rules=rules)


def test_light_wounds_need_no_care_and_heavy_ones_worsen_without_it():
    assert prognosis(hero(wounds=3)) == [(3, 2), (5, 1), (6, 0)]
    assert prognosis(hero(wounds=4)) == [(1, 5), (2, 6)]
    assert prognosis(healing.tend(hero(wounds=4))) == [(4, 3), (7, 2), (9, 1), (10, 0)]


@pytest.mark.parametrize(
    ("wounds", "regardless", "expected"),
    [(4, False, (1, 5)), (5, False, (0, 5)), (6, False, (0, 6)), (4, True, (2, 6)), (6, True, (9, 7))],
)
def test_time_stops_at_dying(wounds, regardless, expected):
    passage = pass_days(hero(wounds=wounds, brews=[{}]), 9, come_what_may=regardless)
    assert (passage.days, passage.hero.wounds) == expected and passage.hero.brews[0].age == passage.days


def test_a_fresh_wound_undoes_first_aid():
    assert healing.is_worsening(set_wounds(healing.tend(hero(wounds=4)), 5))


@pytest.mark.parametrize(("setting", "now"), [("refresh", 7), ("at_once", 5)])
def test_when_wounds_slow_the_token(setting, now):
    assert set_wounds(hero(initiative_now=7, house_rules={"wound_initiative": setting}), 2).initiative_now == now


def test_only_losing_the_head_kills():
    assert [healing.set_limb(hero(), limb, lost=True).wounds for limb in ("left_arm", "head")] == [0, 7]


def test_a_city_mends_gear_unless_glory_is_negative():
    worn = hero(gear=[{"item": "wicker_shield", "wear": 6}])
    assert healing.restock(worn) == hero("wicker_shield")
    with pytest.raises(HuunError) as refused:
        healing.restock(worn.changed(glory=-1))
    assert "glory is negative" in EN(refused.value.words)
