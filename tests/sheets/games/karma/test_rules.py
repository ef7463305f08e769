"""Expected values are typed from the book, or worked out by hand."""

from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from huun.core.i18n import Translator
from huun.games.karma import tables
from huun.games.karma.edits import character as edits
from huun.games.karma.model.character import Character
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.checks import check
from huun.games.karma.rules.turns import Situation, defences_left
from huun.games.karma.rules.view import derive
from huun.games.karma.text import report
from huun.games.registry import KINDS
from huun.storage import files

EN = Translator("en")
EARLIER = HouseRules.earlier()
# Silver, die, range, pounds, Strength, Agility, skills.
WEAPONS = """unarmed 0 3 0 0 - - -; gauntlet 20 3 0 1 - - -; spiked_gauntlet 50 4 0 1 0 - -; light_mace 50 6 0 4 0 - w;
katar 20 4 0 1 - 0 w; dagger 20 4 10 1 - - wt; sickle 60 6 0 2 - - w; heavy_mace 120 8 0 8 1 - w; club 0 6 10 3 1 - -;
short_spear 10 6 20 3 - - w; morningstar 80 8 0 6 1 0 w; spear 20 8 20 6 - 0 w; long_spear 50 8 0 9 - 1 w;
staff 0 6 0 4 - - -; light_crossbow 350 8 80 4 - - w; heavy_crossbow 500 10 120 8 1 - w; dart 5 4 20 0.5 - - t;
sling 0 4 50 0 - - t; javelin 10 6 30 2 - 0 t"""
# Gold, absorption, dodge cap, penalty, durability, pounds.
PROTECTION = """5 1 8 0 5 10; 10 2 6 0 5 15; 25 3 5 -1 5 20; 100 4 4 -2 10 25; 15 3 4 -3 5 25; 50 4 3 -4 10 30;
150 5 2 -5 10 40; 200 5 3 -4 10 30; 200 6 0 -7 10 45; 250 6 1 -6 10 35; 600 7 0 -7 10 50; 1500 8 1 -6 10 50;
15 1 None -1 5 5; 3 1 None -1 5 5; 9 1 None -1 10 6; 7 2 None -2 5 10; 20 2 None -2 10 15; 30 4 None -10 10 45"""
TRAITS = """adrenaline 10 endurance2; power_strike 5 attack1; intuition 10 mind2; deadly_strike 10 attack4;
fencing 5 agility2; total_defence 5 defence2; combat_reflexes 5 attack1 defence1; alertness 10; short_sleep 2,2,2;
mutation 5,10,15; gene_thief 15 mutation1; transformation 10,15 mutation1; fast_regeneration 10,15,40 endurance2
endurance4; biotic_gift 15 mutation1 biotics1; tech_gift 15 technos1; combat_experience 5 mind1 attack1|defence1;
quick_draw 5 attack1; marksman 5 attack2; thrower 10 agility2; ambidexterity 5; two_weapons 5;
two_weapon_defence 5 two_weapons1; armour_training 10; armour_mastery 15 armour_training1"""


def view(*items, **keys):
    return derive(Character(gear=[item if isinstance(item, dict) else {"item": item} for item in items], **keys))


def codes(of):
    return [notice.code for notice in of.notices]


def rows(text):
    return [row.split() for row in text.split(";")]


def test_every_row_of_the_book():
    def weapon(w):
        needs = (w.needs.get(key, "-") for key in ("strength", "agility"))
        return [*map(str, (w.id, w.price, w.die, w.range, w.weight, *needs)), "".join(s[0] for s in w.skills) or "-"]

    def armour(a):
        return list(map(str, (a.price // 10, a.absorbs, a.dodge_cap, a.penalty, a.durability, a.weight)))

    def trait(t):
        needs = ("|".join(f"{key}{n}" for key, n in need.items()) for rank in t.needs for need in rank)
        return [t.id, ",".join(map(str, t.prices)), *needs]

    assert list(map(weapon, tables.WEAPONS.values())) == rows(WEAPONS)
    assert list(map(armour, (tables.ARMOURS | tables.SHIELDS).values())) == rows(PROTECTION)
    assert list(map(trait, tables.TRAITS.values())) == rows(TRAITS)
    assert [a.group for a in tables.ARMOURS.values()] == ["light"] * 4 + ["medium"] * 4 + ["heavy"] * 4
    assert [v.price for v in tables.VALUES.values()] == [3, 5, 2, 2, 3, 3, 2, 3, 3, 0, 0, 5, 5, 5, 5, 5, 3, 5, 5]
    assert [d.value for d in tables.DIFFICULTIES.values()] == [3, 5, 8, 13, 21]


def test_the_price_table():
    spent = [view(attributes={"mind": level}).ledger.spent.value for level in range(-5, 6)]
    assert spent == [-150, -100, -60, -30, -10, 0, 10, 30, 60, 100, 150]
    assert view(bought={"health": 3}, traits={"mutation": 3}).ledger.spent.value == 3 + 6 + 9 + 5 + 10 + 15


def test_faust():
    faust = derive(files.load(Path(__file__).parents[3] / "samples" / "faust.huun"))
    shown = report.as_json(faust)
    assert (shown["karma_spent"], shown["karma_left"], faust.notices) == (94, 6, ())
    expected = {"health": 14, "regeneration": 3, "immunity": 2, "will": -1, "initiative": 2, "load": 55, "speed": 40}
    assert expected.items() <= shown["derived"].items()


def test_three_actions_are_at_minus_eight():
    assert [check(view(), "skill.running", Situation(actions=n)).bonus.value for n in (1, 2, 3, 4)] == [0, -4, -8, -12]


def test_poison_seven_against_a_roll_of_six_and_immunity_two():
    tough = view(attributes={"endurance": 2})
    poison = check(tough, "skill.survival", Situation(difficulty=7))
    assert (poison.outcome(6), poison.outcome(4), poison.harm, poison.chance) == (
        "success",
        "failure",
        5,
        Fraction(1, 3),
    )


@pytest.mark.parametrize("their_bonus", [-2, 3, 9])
def test_odds_against_brute_force(their_bonus):
    skills = [{"id": "weapon", "tier": 3}, {"id": "backstab", "tier": 2}]
    fighter = view("sickle", attributes={"strength": 1}, traits={"adrenaline": 1}, skills=skills, house_rules=EARLIER)

    def odds(key, **situation):
        return check(fighter, key, Situation(adrenaline=True, their_die=10, their_bonus=their_bonus, **situation))

    def share(die, wins):
        throws = list(product(range(1, die + 1), range(1, 7), range(1, 11)))
        return Fraction(sum(own > 1 and wins(own + extra, foe) for own, extra, foe in throws), len(throws))

    hit = "hit.sickle.melee"
    assert odds(hit, defence="dodge").chance == share(8, lambda n, foe: foe == 1 or n + 1 >= foe + their_bonus)
    assert odds("skill.dodge").chance == share(4, lambda n, foe: foe == 1 or n > foe + their_bonus)
    assert odds(hit, backstab="plain", perception=4, defence="dodge").chance == share(8, lambda n, _: n + 1 >= 9)
    skilled = odds(hit, backstab="skilled", perception=4, defence="block", absorption=3)
    assert skilled.odds["pierces"] == share(6, lambda n, _: n + 1 >= 9)
    assert skilled.chance == share(6, lambda n, foe: n + 1 >= 9 or foe == 1 or n + 1 >= foe + their_bonus)
    assert (skilled.damage(4, "pierces"), skilled.damage(4, "success")) == (5, 2)
    assert odds(hit, backstab="skilled", alert=True).odds["pierces"] == 0


def test_requirements_say_what_is_missing():
    (notice,) = view(traits={"combat_experience": 1}, attributes={"mind": 1}).notices
    assert "Attack +1 or Defence +1" in EN(notice.words) and "Mind" not in EN(notice.words)
    assert codes(view(traits={"combat_experience": 1}, attributes={"mind": 1}, bought={"defence": 1})) == []
    assert codes(view(traits={"fast_regeneration": 2}, attributes={"endurance": 3})) == ["requirement_unmet"]
    assert codes(view("full_plate", "club", karma=0, bought={"will": 1})) == [
        "karma_overspent",
        "requirement_unmet",
        "overloaded",
    ]


def test_armour_hands_and_reflexes():
    traits = ({}, {"armour_training_medium": 1}, {"armour_mastery_medium": 1}, {"armour_training_light": 1})
    dodges = [view("chainmail", attributes={"agility": 3}, traits=t).rolls["skill.dodge"].bonus.value for t in traits]
    assert dodges == [-3, 0, 2, -3]
    assert view({"item": "padded", "wear": 5}, "buckler", house_rules=EARLIER).absorption.value == 1
    left, traits = (
        {"item": "dagger", "off_hand": True},
        ({}, {"two_weapons": 1}, {"two_weapons": 1, "ambidexterity": 1}),
    )
    assert [view("sickle", left, traits=t).numbers["hit.dagger.melee"].value for t in traits] == [-4, -2, 0]
    assert view(left).numbers["hit.dagger.melee"].value == -2
    for agility, limits in ((3, [3, 3, 1]), (0, [1, 1, 1]), (-1, [0, 0, 0])):
        quick = view(attributes={"agility": agility}, traits={"combat_reflexes": 1}, skills=[{"id": "parry"}])
        assert [rated.per_round for rated in quick.defences] == limits


def test_training_and_rest():
    learner = edits.train(Character(attributes={"mind": 2}, damage=5, energy_spent=3), "running")
    assert edits.advance(learner, "running") == learner
    skill = derive(edits.advance(edits.train(learner, "running"), "running")).skills["running"]
    assert (skill.tier, skill.die, skill.progress, skill.needed) == (2, 8, 2, 6)
    assert (edits.rest(learner).damage, edits.rest(learner).energy_spent) == (4, 1)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_ready_made_characters_are_legal(language):
    assert [codes(derive(data)) for data in KINDS["karma"].examples(Translator(language))] == [[]] * 4


def test_damage_types_as_the_book_has_them():
    book = {
        "stunning": "unarmed",
        "blunt": "gauntlet light_mace heavy_mace club staff sling",
        "piercing": "spiked_gauntlet katar short_spear spear long_spear dart javelin",
        "slashing": "sickle",
        "piercing_slashing": "dagger",
        "blunt_piercing": "morningstar",
        "missile": "light_crossbow heavy_crossbow",
    }
    assert {w.id: w.harm for w in tables.WEAPONS.values()} == {w: h for h, ids in book.items() for w in ids.split()}
    assert [(w.id, w.reach) for w in tables.WEAPONS.values() if w.reach or w.double] == [
        ("long_spear", True),
        ("staff", False),
    ]


@pytest.mark.parametrize(
    ("attribute", "gains"),
    [
        ("strength", {"load": 5}),
        ("agility", {"initiative": 1, "speed": 5}),
        ("endurance", {"health": 1, "regeneration": 1, "immunity": 1}),
        ("mind", {"learning": 1, "perception": 1, "energy": 1, "recovery": 1}),
        ("character", {"will": 1, "reaction": 1}),
    ],
)
def test_what_a_point_of_an_attribute_gives(attribute, gains):
    before, after = view(), view(attributes={attribute: 1})
    assert {key: gain for key in tables.VALUES if (gain := after.value(key) - before.value(key))} == gains


THROW, STAB = "hit.dagger.throw", "hit.dagger.melee"


def knife_check(key, trait, **situation):
    of = view("dagger", attributes={"strength": 2, "agility": 3}, traits={trait: 1} if trait else {})
    return check(of, key, Situation(**situation))


@pytest.mark.parametrize(
    ("trait", "key", "situation", "without", "with_it"),
    [
        # Faust tumbles, draws and fires: −8.
        ("quick_draw", THROW, {"actions": 2, "drawing": True}, 3 - 8, 3 - 4),
        ("quick_draw", "hit.unarmed.melee", {"drawing": True}, 2, 2),
        ("marksman", THROW, {}, 3, 3 + 2),
        ("marksman", THROW, {"aiming": True}, 3 + 4, 3 + 4),
        ("thrower", THROW, {"knives": 3}, 3 - 8, 3),
        ("thrower", THROW, {"knives": 4}, 3 - 12, 3 - 4),
        ("thrower", STAB, {"knives": 4}, 2, 2),
        ("combat_experience", STAB, {"haste": 3, "actions": 2}, 2 - 7, 2 - 2),
        ("combat_experience", "skill.dodge", {"haste": 1, "attackers": 2}, 0, 3),
        ("total_defence", "skill.block", {"total_defence": True, "attackers": 4}, -2, 4),
        ("fencing", STAB, {}, 2, 3),
        ("power_strike", STAB, {"power": 2}, 2, 0),
    ],
)
def test_a_trait_changes_the_bonus(trait, key, situation, without, with_it):
    assert [knife_check(key, t, **situation).bonus.value for t in ("", trait)] == [without, with_it]


def test_traits_change_damage_and_dice():
    assert [knife_check(THROW, t, distance=11).damage(3, "success") for t in ("", "thrower")] == [3, 5]
    assert [knife_check(STAB, t, power=2, distance=11).damage(3, "success") for t in ("", "power_strike")] == [5, 7]
    assert knife_check(STAB, "deadly_strike").attack.dice == (4, 6)
    assert [len(knife_check(THROW, t, aiming=True).doubts) for t in ("", "marksman")] == [1, 1]
    sage = view(traits={"intuition": 1}, skills=[{"id": "knowledge"}])
    assert [check(sage, f"skill.{s}", Situation(intuition=True)).extra_dice for s in ("knowledge", "running")] == [
        (6,),
        (),
    ]
    assert [view(traits={"short_sleep": n}).sleep.value for n in range(5)] == [8, 6, 4, 2, 2]
    paired = view("sickle", {"item": "dagger", "off_hand": True}, traits={"two_weapon_defence": 1})
    assert paired.numbers["skill.block"].value == 1


def test_one_parry_and_one_counter_a_round_whatever_the_reflexes():
    skills = [{"id": "parry"}, {"id": "parry_2", "like": "parry"}, {"id": "counter"}]
    quick = view(attributes={"agility": 3}, traits={"combat_reflexes": 1}, skills=skills)
    assert [defences_left(rated, ["dodge", "dodge", "parry"]) for rated in quick.defences] == [1, 3, 0, 0, 1]
    assert [rated.skill.id for rated in view().defences] == ["dodge", "block"]


def test_fast_regeneration_counts_hours():
    slow = Character(attributes={"endurance": 2}, damage=11, energy_spent=5)
    fast = slow.changed(traits={"fast_regeneration": 1})
    assert [edits.rest(who, hours).damage for who in (slow, fast) for hours in (2, 24)] == [11, 8, 5, 0]
    assert edits.rest(fast, 2).energy_spent == 5


def test_reminders_stand_beside_real_numbers():
    of = view(traits={"alertness": 1}, skills=[{"id": "magic"}, {"id": "repair"}])
    assert {key for trait in tables.TRAITS.values() for key in trait.concerns} <= of.numbers.keys()
    assert EN(of.reminders("value.perception")[0]).startswith("Alertness") and not of.reminders("value.genes")
