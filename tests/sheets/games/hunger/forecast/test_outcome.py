from random import Random

import pytest

from huun.core.errors import HuunError
from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.encounter import start
from huun.games.hunger.forecast.autoplay import play
from huun.games.hunger.forecast.vectorised.outcome import forecast
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.tactics import Plan
from support import hero
from support.fights import blow, fight_of, row
from support.forecasts import ENCOUNTERS, TORSO, planned, skilled
from support.same_dice import with_the_same_dice

PARTY = [hero("macuahuitl", name="a"), hero("spear", "wicker_shield", name="b"), hero("bow", "knife", name="c")]
# Four standard errors of the difference between two shares of 20,000 fights, at its widest.
FIGHTS, NOISE = 20_000, 0.028


def mirrored(order=1, **keys):
    rows = [row(sheet, side) for side in ("heroes", "foes") for sheet in PARTY]
    return start.open_fight(Encounter(fighters=rows[::order], **keys))


@pytest.mark.parametrize(("tactics", "distance"), [({}, None), ({"targets": "focus", "morale": "flee"}, 20)])
def test_a_mirror_fight_comes_out_even(tactics, distance):
    found = forecast(*planned(mirrored(distance=distance), tactics, tactics), FIGHTS)
    assert found.heroes_win == pytest.approx(found.foes_win, abs=NOISE)
    assert found.heroes_win > 0.4


@pytest.mark.parametrize("targets", ["spread", "focus"])
def test_a_place_in_the_list_spares_nobody(targets):
    first, last = (forecast(*planned(mirrored(order), (), {"targets": targets}), FIGHTS) for order in (1, -1))
    assert first.heroes_win == pytest.approx(last.heroes_win, abs=0.02)
    for one, other in zip(first.heroes, reversed(last.heroes), strict=True):
        assert one.shares == pytest.approx(other.shares, abs=0.02)


def test_the_list_does_not_say_which_blow_of_a_tie_is_parried():
    """The hero can pay for one reaction, and only one of the two blows is deadly."""
    foes, target = [skilled("macuahuitl"), hero()], skilled("wooden_shield", "macuahuitl", wounds=1)
    first, last = (forecast(fight_of(target, *foes[::order], at=(3, 6, 6)), Plan(), FIGHTS) for order in (1, -1))
    assert first.rounds[1] == pytest.approx(last.rounds[1], abs=0.02)


def test_a_fight_in_which_no_blow_gets_through_is_undecided_at_once():
    armoured = hero(creature={"armour": 9, "weak_spots": [{"armour": 9}]})
    fight, plan = planned(fight_of(armoured, armoured))
    found = forecast(fight, plan, 500)
    assert (found.undecided, found.hero_death, found.rounds) == (1, 0, {1: 1})
    assert clock.winner(play(fight, plan, Random(1))) is None


def test_a_fight_in_which_nobody_can_hit_is_given_up():
    clumsy = hero("axe", wounds=5, adjustments=[{"target": "actions", "amount": -5}])
    fight, plan = planned(fight_of(clumsy, clumsy))
    found = forecast(fight, plan, 500)
    assert (found.undecided, found.rounds) == (1, {11: 1})
    assert play(fight, plan, Random(1)).round == 11


@pytest.mark.parametrize(
    ("ours", "theirs", "shares"), [(6, 0, (0, 1, 0, 1)), (0, 7, (1, 0, 0, 0)), (7, 6, (0, 0, 1, 1))]
)
def test_a_side_with_nobody_standing_has_lost_already(ours, theirs, shares):
    found = forecast(fight_of(hero(wounds=ours), hero(wounds=theirs)), Plan(), 100)
    assert (found.heroes_win, found.foes_win, found.undecided, found.hero_death) == shares


def test_an_empty_side_is_refused():
    with pytest.raises(HuunError):
        forecast(fight_of(hero()), Plan())


def test_a_stabilised_hero_lives_but_a_fresh_wound_undoes_it():
    care = {"stabilised": True}
    fight = fight_of(hero(wounds=6, care=care), row(hero(wounds=5, care=care), "heroes"), skilled("axe"))
    lying, standing = forecast(*planned(fight, (), TORSO), 500).heroes
    assert lying.shares["dying"] == 1
    assert standing.shares["dying"] == 0
    assert standing.shares["dead"] > 0.9


def test_one_who_fell_in_the_tie_under_way_still_strikes():
    """An axe in unskilled hands hits on 10 of 20, and any wound fells the hero."""
    fight = blow(fight_of(hero("macuahuitl", wounds=5), hero("axe"), at=(9, 9)), spot="head", die=1)
    assert not clock.standing(fight, "foes")
    found = forecast(*planned(fight, (), TORSO))
    assert (found.heroes_win, found.undecided) == pytest.approx((0.5, 0.5), abs=0.02)


def test_extreme_numbers_do_not_overflow():
    huge = [{"target": target, "amount": 99} for target in ("actions", "damage") for _ in range(200)]
    brute = hero("macuahuitl", adjustments=huge)
    fight = overrides.set_initiative(fight_of(hero("wicker_shield", "pamitli"), brute, distance=999), 1, 999)
    fast, slow = with_the_same_dice(*planned(fight), fights=2)
    assert fast == slow


def test_the_largest_encounter_is_played():
    found = forecast(fight_of(hero("axe"), row(hero("macuahuitl"), count=199)), Plan(), 1000)
    assert (found.foes_win, found.rounds) == (1, {1: 1})


def test_one_seed_gives_one_answer():
    fight, plan = ENCOUNTERS["poisoned blades"]()
    first, again, other = (forecast(fight, plan.changed(seed=seed), 1000) for seed in (5, 5, 6))
    assert first == again
    assert first.rounds != other.rounds


def test_progress_only_rises_and_reaches_the_end():
    shares = []
    forecast(*ENCOUNTERS["ties"](), 25_000, shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_an_error_from_progress_cancels_at_once():
    shares = []

    def cancel(share):
        shares.append(share)
        if len(shares) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        forecast(mirrored(), Plan(), 1_000_000, cancel)
    assert len(shares) == 3
    assert shares[-1] < 0.01
