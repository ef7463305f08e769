"""Odds, rolls and every factor of a situation. Expected values come from the book and its rulings."""

from fractions import Fraction
from itertools import product

import pytest

from huun.games.hunger.rules.checks import Situation, check
from huun.games.hunger.rules.odds import odds, outcome
from huun.games.hunger.rules.rolls import Roll
from huun.games.hunger.rules.view import derive
from support import EN, hero

VIEW = derive(hero("axe@belt", "spear@quiver", "bow@hands", "wicker_shield@back"))
AXE, SPEAR, BOW = "attack.axe.melee", "attack.spear.thrust", "attack.bow.shoot"


def made(key, view=VIEW, **situation):
    return check(view, view.numbers[key], Situation(**situation))


def shift(key, **situation):
    return made(key, **situation).target.value - VIEW.numbers[key].value


@pytest.mark.parametrize(
    ("attack", "reaction", "hits"),
    [
        *((10, 0, 200), (10, 5, 164), (10, 9, 154), (10, 10, 154), (10, 19, 154)),
        *((15, 10, 204), (12, 12, 173), (7, 10, 118), (12, 9, 176), (12, 14, 173)),
    ],
)
def test_the_worked_hits_out_of_400(attack, reaction, hits):
    assert odds(attack, reaction).success == Fraction(hits, 400)


def test_target_10_with_a_tattoo():
    chances = made("skill.craft", tattoo=True).odds
    assert (chances.success, chances.critical, chances.botch) == (Fraction(55, 100), Fraction(10, 100), 0)


def brute_force(target, against, tattoo, reactor_tattoo):
    wins = criticals = botches = 0
    for own, other in product(range(1 - tattoo, 21 - tattoo), range(1 - reactor_tattoo, 21 - reactor_tattoo)):
        reacted = against is not None and other <= against
        need = other if reacted and other < target else target
        won = own <= need and not (reacted and other <= 1)
        wins += won
        criticals += won and own <= 1
        botches += own == 20 and need < 20
    return Fraction(wins, 400), Fraction(criticals, 400), Fraction(botches, 400)


@pytest.mark.parametrize(("tattoo", "reactor_tattoo"), list(product((False, True), repeat=2)))
def test_odds_agree_with_brute_force(tattoo, reactor_tattoo):
    for target, against in product(range(-1, 23), (None, *range(-1, 23))):
        chances = odds(target, against, tattoo, reactor_tattoo)
        expected = brute_force(target, against, tattoo, reactor_tattoo)
        assert (chances.success, chances.critical, chances.botch) == expected, (target, against)


@pytest.mark.parametrize(
    ("die", "target", "tattoo", "result"),
    [
        *((10, 10, False, "success"), (11, 10, False, "failure"), (1, 1, False, "critical"), (1, 0, False, "failure")),
        *((20, 19, False, "botch"), (20, 20, False, "success"), (2, 10, True, "critical"), (20, 18, True, "failure")),
    ],
)
def test_the_die(die, target, tattoo, result):
    assert outcome(die, target, tattoo) == result


STEPS = (6, 3, 0, -3, -6)
CONTRASTS = ("glaring", "contrasting", "plain", "similar", "blending")
DIFFICULTIES = ("trivial", "very_easy", "easy", "standard", "hard", "very_hard", "hopeless")


@pytest.mark.parametrize(
    ("key", "field", "choices", "shifts"),
    [
        ("skill.craft", "difficulty", DIFFICULTIES, (9, *STEPS, -9)),
        ("skill.craft", "tattoo", (True,), (0,)),
        ("skill.craft", "pamitli", (True,), (1,)),
        ("skill.craft", "superiority", (True,), (3,)),
        ("skill.craft", "complement", ("success", "critical"), (1, 2)),
        ("skill.craft", "actions", (1, 2, 3, 4, 5), (0, -3, -6, -9, -9)),
        (BOW, "distance", (6, 7, 12, 13, 49, 50, 99, 100, 199, 200, 999), (6, 3, 3, 0, 0, -3, -3, -6, -6, -9, -9)),
        ("attack.spear.throw", "distance", (1, 2, 3, 4, 11, 12), (6, 3, 3, 0, 0, -3)),
        (BOW, "aiming", (True,), (3,)),
        (BOW, "crossing", (True,), (-3,)),
        (BOW, "movement", ("walking", "running", "tumbling"), (-3, -6, -9)),
        (BOW, "conditions", ("hard", "very_hard", "hopeless"), (-3, -6, -9)),
        (BOW, "zone", ("torso", "head", "arm", "leg", "vulnerable", "neck"), (0, *[-6] * 5)),
        (BOW, "shield", ("wooden_shield", "wicker_shield"), (-2, -4)),
        (BOW, "dodging", (True,), (-3,)),
        (AXE, "zone", ("torso", "head", "arm", "leg", "vulnerable", "neck"), (0, *[-3] * 5)),
        (AXE, "shield", ("wooden_shield", "wicker_shield"), (-2, -2)),
        (AXE, "dodging", (True,), (-3,)),
        (AXE, "stance", ("cautious", "aggressive"), (-3, 3)),
        (AXE, "foe_stance", ("cautious", "aggressive"), (-3, 3)),
        (AXE, "foe_length", (0, 1, 2), (0, -3, -6)),
        (AXE, "knife", ("own", "foe"), (3, -3)),
        (SPEAR, "steps_closed", (0, 1, 2, 3), (3, -3, -6, -9)),
        ("defence.spear.parry", "steps_closed", (0, 1, 2, 3), (0, -3, -6, -9)),
        ("skill.persuasion", "prospect", ("clear_gain", "possible_gain", "neutral", "danger", "clear_harm"), STEPS),
        ("skill.command", "disposition", ("dependent", "friendly", "neutral", "suspicious", "hostile"), STEPS),
        ("skill.manipulation", "esteem", (True,), (3,)),
        ("skill.languages", "topic", ("basic", "everyday", "business", "technical", "metaphorical"), STEPS),
        ("skill.stealth", "contrast", CONTRASTS, STEPS[::-1]),
        ("skill.awareness", "contrast", CONTRASTS, STEPS),
        ("skill.awareness", "hiding", ("success", "critical"), (-1, -2)),
        ("skill.awareness", "passive", (True,), (-3,)),
        ("skill.tracking", "clues", (1, 2), (3, 6)),
    ],
)
def test_each_factor(key, field, choices, shifts):
    assert tuple(shift(key, **{field: choice}) for choice in choices) == shifts


@pytest.mark.parametrize(
    ("key", "situation", "total"),
    [
        (AXE, {"stance": "aggressive", "foe_stance": "aggressive"}, 6),
        (AXE, {"stance": "aggressive", "foe_stance": "cautious"}, 0),
        (AXE, {"foe_length": 1, "steps_closed": 1}, 0),
        (SPEAR, {"foe_length": 1, "steps_closed": 2}, 0),
        ("skill.persuasion", {"prospect": "clear_gain", "disposition": "friendly"}, 9),
        ("skill.awareness", {"contrast": "glaring", "hiding": "success"}, -1),
        ("skill.awareness", {"contrast": "blending", "hiding": "critical"}, -8),
        ("skill.craft", {"aiming": True, "zone": "neck", "clues": 2, "topic": "basic", "stance": "cautious"}, 0),
    ],
)
def test_factors_together(key, situation, total):
    assert shift(key, **situation) == total


def test_only_ratings_are_checks():
    unrolled = {key.partition(".")[0] for key in VIEW.numbers if made(key) is None}
    assert unrolled == {"damage", "patronage", "armour", "points", "burden", "initiative", "dash"}


def test_a_parry_shows_the_odds_of_the_attack_that_it_meets():
    parry = made("defence.axe.parry", difficulty="easy", opposing=15)
    assert (parry.odds.success, parry.attacker_odds.success) == (Fraction(1, 2), Fraction(204, 400))
    assert [EN(Roll(parry, 6, attack).meaning) for attack in (6, 7)] == ["The attack hits.", "The attack misses."]


@pytest.mark.parametrize(
    ("die", "theirs", "result"),
    [(6, 6, "success"), (7, 6, "failure"), (10, 9, "success"), (1, 1, "failure"), (1, 2, "critical"), (20, 3, "botch")],
)
def test_an_opposed_roll_of_10_against_8(die, theirs, result):
    roll = Roll(made(AXE, opposing=8), die, theirs)
    assert roll.outcome == result
    assert ("+3" in EN(roll.meaning)) == (theirs == 1)
    assert ("the target drops" in EN(roll.dice)) == (1 < theirs <= 8)


def test_a_charm_that_the_hero_lacks_is_doubted_but_counts():
    charmed = derive(hero("pamitli", spirit="eagle", tattoos=[{}]))
    assert len(made("skill.craft", tattoo=True, pamitli=True).doubts) == 2
    assert made("skill.craft", charmed, tattoo=True, pamitli=True).doubts == ()


def test_help_for_the_next_action_is_spent_by_a_roll():
    before = Situation(superiority=True, complement="critical", aiming=True, distance=30, tattoo=True)
    assert before.after_roll() == Situation(distance=30, tattoo=True)
