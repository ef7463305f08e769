"""Expected values are from the book: failures teach, a tie goes to the attacker, each defence is once a round."""

import pytest

from huun.games.karma.model.character import Character
from huun.games.karma.rules.checks import check
from huun.games.karma.rules.rolls import Roll
from huun.games.karma.rules.turns import Situation
from huun.games.karma.rules.view import derive


def knifeman(*skills):
    return derive(Character(gear=[{"item": "dagger"}], skills=[{"id": "weapon"}, *skills]))


def stab(view, face, **situation):
    key = next(attack for attack in view.attacks if attack.thing.item.id == "dagger").hit.bonus.key
    return Roll(check(view, key, Situation(**situation)), face)


def taught(view, roll):
    return skill.id if (skill := roll.progressing(view)) else None


@pytest.mark.parametrize(("face", "skill", "damage_dice"), [(1, "weapon", ()), (4, "weapon", ()), (5, None, (4,))])
def test_a_miss_teaches_and_a_hit_throws_the_daggers_die(face, skill, damage_dice):
    view = knifeman()
    roll = stab(view, face, backstab="plain")
    assert (taught(view, roll), roll.damage_dice) == (skill, damage_dice)


def test_the_last_tier_has_nothing_to_learn():
    for tier, skill in ((5, "backstab"), (6, None)):
        view = knifeman({"id": "backstab", "tier": tier})
        assert taught(view, stab(view, 1, backstab="skilled")) == skill


def test_only_a_skilled_backstab_teaches_that_skill():
    view, untrained = knifeman({"id": "backstab"}), knifeman()
    assert taught(view, stab(view, 1, backstab="skilled")) == "backstab"
    assert taught(view, stab(view, 1, backstab="plain")) == "weapon"
    assert taught(view, stab(view, 1, backstab="skilled", alert=True)) == "weapon"
    assert taught(untrained, stab(untrained, 1, backstab="skilled")) == "weapon"


def test_a_defence_is_spent_won_or_lost_and_an_attack_spends_none():
    view = knifeman()
    dodge = check(view, "skill.dodge", Situation(their_die=8))
    won, tied = Roll(dodge, 4, theirs=3), Roll(dodge, 3, theirs=3)
    assert dodge.dice[1:] == ((), (8,))
    assert (won.won, tied.won) == (True, False)
    assert won.defences_used(("block",)) == tied.defences_used(("block",)) == ("block", "dodge")
    assert stab(view, 5).defences_used(("block",)) == ("block",)
    assert (len(dodge.doubts_after(["block"])), len(dodge.doubts_after(["dodge"]))) == (0, 1)


def test_only_a_failed_resistance_lets_harm_through():
    view = knifeman()
    key = next(key for key, rated in view.rolls.items() if rated.use == "resist")
    resisting = check(view, key, Situation(difficulty=4))
    assert [Roll(resisting, face).unresisted for face in (3, 4)] == [True, False]
    assert not stab(view, 1).unresisted
