from fractions import Fraction
from random import Random

import pytest

from huun.games.karma.campaign import scene_play
from huun.games.karma.campaign.journal_words import told
from huun.games.karma.campaign.steps import aftermath, time
from huun.games.karma.campaign.steps.group_check import group_check, roll_group
from huun.games.karma.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.journal_words import recap
from support import EN

FIRST, ALL = Place(0, 0), "abc"


def campaign(ana=(), bo=(), cy=(), **scene):
    party = [{"id": name[0].lower(), "name": name, **dict(own)} for name, own in (("Ana", ana), ("Bo", bo), ("Cy", cy))]
    return Campaign(party=party, evenings=[{"scenes": [scene]}])


def test_a_group_check_has_exact_odds_and_a_failure_teaches():
    # d8 + 2 less 1 for half health; d6; and one who is down.
    data = campaign(
        {"attributes": {"agility": 2}, "skills": [{"id": "dodge"}, {"id": "running", "tier": 2}], "damage": 5},
        cy={"damage": 10},
    )
    check = group_check(data, ALL, "running", 5)
    assert [attempt.chance for attempt in check.attempts] == [Fraction(5, 8), Fraction(2, 6)]
    assert [check.attempts[0].score(die) for die in (1, 3)] == [1, 4]
    assert (check.at_least(1), check.at_least(2)) == (1 - Fraction(3, 8) * Fraction(4, 6), Fraction(5, 24))
    after = roll_group(data, check, [4, 4])
    assert [[skill.progress for skill in one.skills] for one in after.party] == [[0, 0], [1], []]
    assert "Bo: 4 against 5 · failure · +1 progress" in recap(after, told, EN)


def test_a_trained_skill_that_one_lacks_rolls_a_d4_and_teaches_nothing():
    check = group_check(data := campaign(), "a", "repair", 3)
    assert check.attempts[0].chance == Fraction(2, 4) and roll_group(data, check, [2]).party == data.party


def test_rest_goes_by_the_day_or_the_hour_and_passes_the_dead_by():
    data = campaign({"damage": 12}, {"damage": 5, "traits": {"fast_regeneration": 1}}, {"damage": 20})
    assert [one.damage for one in time.pass_days(data, ALL, 3).party] == [9, 0, 20]
    assert [one.damage for one in time.end_scene(data, ALL).party] == [12, 4, 20]


def fought(damage, **foe):
    sheet = {"kind": "karma-foe", "name": "Bandit", "gear": [{"item": "club"}, {"item": "own_armour"}], **foe}
    data = campaign({"gear": [{"item": "leather"}]}, encounter={"fighters": [{"sheet": sheet}]})
    data = scene_play.start_fight(data, FIRST, Random(1))
    fight = data.at(FIRST.path).fight.with_state(0, armour_wear=1, failed=("dodge",))
    for who, lost in enumerate(damage):
        fight = fight.with_state(who, damage=lost)
    return data.put((*FIRST.path, "encounter", "fight"), fight)


def test_a_fight_is_added_to_the_party_once():
    data = fought((4, 0, 0, 10)).put(("party", 0, "damage"), 1)
    assert [gear.item for gear in aftermath.spoils(data, FIRST)] == ["club"]
    ana = (after := aftermath.write_aftermath(data, FIRST)).party[0]
    assert (ana.damage, ana.gear[0].wear, ana.skills[0].id, ana.skills[0].progress) == (5, 1, "dodge", 1)
    assert aftermath.write_aftermath(after, FIRST) is after
    assert "Ana: Health 9 → 5" in recap(after, told, EN) and "Brought down: Bandit" in recap(after, told, EN)


@pytest.mark.parametrize(("captors", "captives"), [(True, ("a", "b")), (False, ())])
def test_those_down_on_a_lost_field_may_be_taken(captors, captives):
    data = fought((10, 12, 20, 0), tactics={"captives": captors})
    assert aftermath.write_aftermath(data, FIRST).captives == captives and not aftermath.spoils(data, FIRST)
