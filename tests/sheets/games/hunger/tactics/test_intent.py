"""The attack that the tracker offers."""

from fractions import Fraction

import pytest

from huun.games.hunger.combat.attack import prepare
from huun.games.hunger.kinds import FOE, HERO
from huun.games.hunger.tactics.intent import Intent, order_for
from support import EN, hero
from support.fights import duel, fight_of, row


@pytest.mark.parametrize("target", [None, 1, 2])
def test_the_priest_is_offered_an_attack_that_can_hit(target):
    foes = FOE.examples(EN)
    fight = fight_of(HERO.examples(EN)[2], foes[0], foes[4])
    assert prepare(fight, order_for(fight, Intent(attacker=0, target=target))).odds.success > 0


def clumsy(penalty, *gear):
    return hero(*gear, adjustments=[{"target": "skill.melee", "amount": -penalty}])


def test_one_who_cannot_be_hit_is_passed_over_unless_the_gm_names_them():
    # 10 − 7 leaves 3 against one who cannot react; a dodge takes all 3.
    fight = fight_of(clumsy(7, "axe"), row(hero(), count=2), at=(12, 11, 1))
    offered = order_for(fight, Intent())
    assert (offered.target, prepare(fight, offered).odds.success) == (2, Fraction(3, 20))
    assert order_for(fight, Intent(target=1)).target == 1


def test_the_gms_own_pick_and_modifier_do_not_move_the_offer():
    fight = duel(hero("axe"), hero())
    order = order_for(fight, Intent(modifier=-20))
    assert (order.move, order.spot, order.modifier) == ("0.melee", "torso", -20)
    assert order_for(duel(clumsy(5, "axe"), hero()), Intent(spot="head")).spot == "head"
