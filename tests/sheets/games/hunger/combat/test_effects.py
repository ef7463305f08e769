import pytest

from huun.core.errors import HuunError
from huun.games.hunger.combat import clock, effects, overrides
from huun.games.hunger.model.hero import Modifier
from support import hero
from support.fights import duel, fight_of, reopened, row, target, tokens, wounds

AXE = hero("axe")
SMOKE = [Modifier(target="attack", amount=-3)]


def endings(fight):
    return [(event.who, event.text) for event in fight.log if event.what == "effect_ended"]


def test_an_effect_lasts_its_rounds_and_ends_by_itself():
    fight = reopened(effects.lay(duel(AXE, AXE), [0], "Smoke", SMOKE, 2))
    assert (target(fight), target(fight, 1, 0), tokens(fight)) == (7, 10, [12, 10])
    fight = clock.next_round(fight)
    assert (target(fight), endings(fight)) == (7, [])
    assert effects.rounds_left(fight, fight.combatants[0].body.effects[0]) == 1
    fight = clock.next_round(fight)
    assert (target(fight), endings(fight)) == (10, [(0, "Smoke")])


def test_an_effect_ended_early_leaves_the_others():
    fight = effects.lay(effects.lay(duel(AXE, AXE), [0, 1], "Smoke", SMOKE, 5), [0], "Fury", [Modifier(amount=1)], 5)
    fight = effects.end(fight, 0, 0)
    assert (target(fight), target(fight, 1, 0), endings(fight)) == (11, 7, [(0, "Smoke")])


def carrying(*brews, **keys):
    return hero("axe", brews=brews, **keys)


def test_only_fresh_drinks_are_offered():
    brews = ({"potion": "snake_oil"}, {"potion": "cleansing_fire", "age": 3}, {"potion": "cleansing_fire"})
    assert list(effects.brews(duel(carrying(*brews), AXE), 0)) == [2]


def test_cleansing_fire_lifts_poison_and_disease_for_an_action_and_a_dose():
    fever = {"name": "Fever", "disease": True, "modifiers": [{"amount": -2}]}
    fight = overrides.poison(duel(carrying({"potion": "cleansing_fire"}, effects=[fever]), AXE), 0, "black_lily")
    after = effects.drink(fight, 0, 0)
    assert (target(fight), target(after), tokens(after), effects.brews(after, 0)) == (7, 10, [6, 10], {})
    with pytest.raises(HuunError):
        effects.drink(after, 0, 0)


def test_the_sky_stone_turns_the_seventh_wound_into_the_sixth():
    fight = fight_of(carrying({"potion": "sky_stone", "doses": 2}), AXE, row(hero(wounds=7), "heroes"), at=(12,))
    after = effects.drink(fight, 0, 0, 2)
    assert (wounds(after), clock.is_bleeding(after.combatants[2])) == ([0, 0, 6], True)
    assert (after.log[-1].what, effects.brews(after, 0)[0].doses) == ("revived", 1)
    for refused, whom in ((fight, 1), (overrides.set_limb(fight, 2, "head", lost=True), 2)):
        with pytest.raises(HuunError):
            effects.drink(refused, 0, 0, whom)


def test_snake_oil_drunk_leaves_one_dying():
    fight = effects.drink(duel(carrying({"potion": "snake_oil", "drunk": True}), AXE), 0, 0, 1)
    assert (wounds(fight), fight.log[-1].what) == ([0, 6], "dying")
