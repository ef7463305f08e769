from fractions import Fraction

from huun.games.hunger.rules.view import derive
from huun.games.hunger.text.moves import moves
from support import EN, hero


def brief(*gear, **keys):
    return {EN(move.name): (move, EN(move.text).replace("\xa0", " ")) for move in moves(derive(hero(*gear, **keys)))}


def test_a_blow_has_its_cost_its_odds_and_its_called_rating():
    move, text = brief("macuahuitl", skills={"melee": 3})["Macuahuitl: strike"]
    assert (move.cost, move.rating, move.chance) == (6, 10 + 3 - 1, Fraction(12, 20))
    assert text == "damage 2 · 3 unarmoured · at the head or a limb: 9"


def test_a_throw_tells_where_its_rating_changes():
    move, text = brief("spear")["Spear: throw"]
    assert move.rating == 8
    assert text == "damage 2 · within 3 m: 11 · from 12 m: 5 · aimed: 11 · at the head or a limb: 2"
    assert "ready it first" in brief("bow")["Bow: shot"][1]


def test_only_the_best_defence_is_told_and_like_weapons_once():
    assert [name for name in brief("macuahuitl", "knife@hands") if "parry" in name] == ["Macuahuitl: parry"]
    assert len(moves(derive(hero("knife", "knife@hands")))) == len(moves(derive(hero("knife"))))


def test_what_a_lost_limb_rules_out_is_left_out():
    assert {"Bow: shot", "Dodge"} <= set(brief("bow"))
    assert not {"Bow: shot", "Dodge"} & set(brief("bow", lost_limbs=["left_arm", "left_leg"]))


def test_bloodletting_is_offered_only_below_the_third_level():
    assert brief(patronage={"tepeu": 3, "kukumatz": 1})["Bloodletting"][1].endswith(
        "scene · Kukumatz: level 2, skills +1"
    )
    assert "Bloodletting" not in brief(patronage={"tepeu": 3, "kukumatz": 4})


def test_trained_skills_and_charms_are_the_heros_own():
    own = brief("pamitli", skills={"awareness": 2}, spirit="eagle", tattoos=[{"bacab": "chimi"}])
    assert own["Awareness"][1] == "when not on watch: 9"
    assert own["Pamitli: Eagle"][1] == "Attention and persistence: +1" and own["Tattoo"][1].startswith("Rain")
    assert not {"Awareness", "Pamitli: Eagle", "Tattoo"} & set(brief(spirit="eagle"))
