from random import Random

import pytest

from huun.games.hunger.edits import hero as edits
from huun.games.hunger.edits.random_hero import apply_fixed_array, roll_hero, suggest_name
from huun.games.hunger.rules.view import derive
from huun.games.registry import KINDS
from support import EN, RU, hero

ARRAY = [1, 1, 1, 2, 2, 2, 3]
in_both_languages = pytest.mark.parametrize("say", [EN, RU], ids=["en", "ru"])


@in_both_languages
def test_rolled_heroes_are_legal_and_keep_the_players_writing(say):
    before = hero(wounds=5, notes="mine", player="Аня", mood="grim")
    rolled = [roll_hero(before, Random(seed), say) for seed in range(100)]
    for one in rolled:
        assert [notice.code for notice in derive(one).notices] == ["unknown_key"]
        assert sorted(one.skills.values()) == ARRAY and derive(one).arms
        assert (one.wounds, one.notes, one.player, one.mood) == (5, "mine", "Аня", "grim")
        assert one.name and one.city.isascii() == (say is EN)
    assert rolled[0] == roll_hero(before, Random(0), say) != rolled[1]


@in_both_languages
def test_the_four_ready_made_heroes_are_legal(say):
    examples = KINDS["hunger"].examples(say)
    assert len({example.name for example in examples}) == 4
    for example in examples:
        assert (derive(example).notices, derive(example).points_spent.value) == ((), 18)
        assert example.city.isascii() == (say is EN)


def test_a_suggested_name_is_from_the_book_and_new():
    names = {suggest_name(Random(seed), RU, "female", other_than="Чен") for seed in range(300)}
    assert {"Сакнит", "Пачтли"} <= names and not {"Чен", "Баатз"} & names


@pytest.mark.parametrize(
    "skills", [{}, {"lore": 3, "stealth": 2}, dict.fromkeys(("melee", "lore", "craft", "rites"), 3)]
)
def test_the_fixed_array_goes_to_the_best_skills(skills):
    after = apply_fixed_array(hero(skills=skills)).skills
    assert sorted(after.values()) == ARRAY
    assert all(after[skill] >= 2 for skill in skills)


@pytest.mark.parametrize(
    ("carried", "item", "slot"),
    [
        ("", "axe", "belt"),
        ("axe", "knife", "hands"),
        ("axe bow", "knife", "belt"),
        ("atlatl", "dart", "quiver"),
        ("helmet wicker_shield", "pamitli", "back"),
    ],
)
def test_new_gear_takes_a_free_place(carried, item, slot):
    assert edits.add_gear(hero(*carried.split()), item).gear[-1].slot == slot


def test_removing_a_write_in_skill_refunds_only_it():
    two = edits.add_own_skill(edits.add_own_skill(hero(), "tepeu", "Song"), "hurakan", "Dance")
    song, dance = (skill.id for skill in two.own_skills)
    ranked = edits.rename_own_skill(edits.set_rank(edits.set_rank(two, song, 3), dance, 1), dance, "Drums")
    view = derive(edits.remove_own_skill(ranked, song))
    assert (view.points_spent.value, view.column("hurakan")[-1].skill.name, view.notices) == (1, "Drums", ())


def test_a_spirit_brings_one_pamitli():
    chosen = edits.choose_spirit(edits.choose_spirit(hero(), "eagle"), "jaguar")
    assert (chosen.spirit, [gear.item for gear in chosen.gear]) == ("jaguar", ["pamitli"])


def test_a_bacab_has_one_tattoo():
    painted = edits.set_tattoo(edits.set_tattoo(hero(), "chimi", "permanent"), "chimi", "temporary")
    assert [(tattoo.bacab, tattoo.temporary) for tattoo in painted.tattoos] == [("chimi", True)]
    assert edits.set_tattoo(painted, "chimi", "none").tattoos == ()
