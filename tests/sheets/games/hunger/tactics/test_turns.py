"""Turns that the app plays for the GM, and the reasons that it gives."""

from random import Random

import pytest

from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tactics import intent, turns
from support import EN, hero
from support.fights import duel, fight_of, reopened, row, tokens
from support.forecasts import skilled


def done(fight, what):
    return [event.who for event in fight.log if event.what == what]


def reasons(fight, plan):
    return [EN(line).split(": ")[1] for line in intent.why(fight, plan, intent.order_for(fight, intent.Intent(), plan))]


def test_the_foes_are_played_up_to_the_next_hero():
    fight = fight_of(hero(), row(hero("knife"), count=3), at=(5, 12, 10, 4))
    after = turns.play_foes(fight, Plan(heroes={"react": "never"}), Random(5))
    # 12 and 10 act, then the first again from 6. The hero at 5 comes before the two at 4.
    assert (done(after, "attack"), tokens(after), clock.acting(after)) == ([1, 2, 1], [5, 0, 4, 4], (0,))
    assert turns.play_foes(after, Plan(), Random(1)) is after


def test_the_foes_wait_for_heroes_who_have_not_come():
    fight = fight_of(hero(wounds=6), row(hero(), "heroes", arrives=3), hero("axe"))
    after = turns.play_foes(fight, Plan(), Random(1))
    assert (after.round, clock.acting(reopened(after))) == (3, (1,))


@pytest.mark.parametrize("side", ["heroes", "foes"])
@pytest.mark.parametrize(("sheet", "spot"), [(hero("spear"), "torso"), (skilled("spear"), "head")])
def test_the_default_aim_follows_the_sheet_on_either_side(side, sheet, spot):
    fight = fight_of(*((sheet, hero("euatl")) if side == "heroes" else (hero("euatl"), sheet)))
    assert turns.next_step(fight, Plan(), int(side == "foes")).order.spot == spot


@pytest.mark.parametrize(("metres", "steps"), [(5, ["ready", "attack"]), (150, ["ready", "aim", "attack"])])
def test_an_archer_aims_only_when_the_shot_is_hard(metres, steps):
    fight, taken = fight_of(hero("bow"), hero(), distance=metres, at=(20, 1)), []
    for _ in steps:
        taken.append(step := turns.next_step(fight, Plan(), 0))
        fight = turns.take(fight, step, Random(1))
    assert [step.what for step in taken] == steps


def test_a_stance_lapses_with_the_round_and_is_declared_again():
    plan, fight = Plan(foes={"stance": "aggressive"}), duel(hero(), hero(), at=(1, 12))
    fight = turns.play_turn(fight, plan, Random(1))
    assert fight.combatants[1].bond(0).stance == "aggressive"
    fight = clock.next_round(fight)
    assert fight.combatants[1].bond(0).stance == "normal"
    assert done(turns.play_turn(fight, plan, Random(1), 1), "stance") == [1, 1]


def test_nobody_reacts_to_a_blow_that_cannot_hurt_unless_told_to():
    fight = duel(hero(), hero("spear", "ichcahuipilli"))
    wise, always = (Plan(heroes={"aim": "torso"}, foes={"react": react}) for react in ("wisely", "always"))
    assert not intent.order_for(fight, intent.Intent(), wise).guard
    assert intent.order_for(fight, intent.Intent(), always).guard
    assert reasons(fight, wise)[1] == "saves the initiative for a blow"


def test_a_reason_is_given_only_for_what_the_tactics_chose():
    fight = overrides.set_initiative(duel(hero("spear"), hero()), 1, 1)
    assert reasons(fight, Plan()) == ["untrained, strikes the torso"]
    assert intent.why(fight, Plan(), intent.order_for(fight, intent.Intent(spot="head"))) == []
