"""A group's own rules: what they change, and that a hero never loses by them."""

import pytest

from huun.games.hunger.edits.house_rules import change_listed_skill
from huun.games.hunger.model.house_rules import GroupRules, HouseRules
from huun.games.hunger.rules.house_rules import adopt
from huun.games.hunger.rules.view import derive
from huun.games.hunger.tables import SETTINGS
from huun.games.hunger.text.house_rules import differences
from huun.storage import files
from support import EN, hero, printed

OTHER_SETTINGS = {
    "base_rating": 8,
    "hurakan": "higher",
    "sacrifices": "separate",
    "wound_initiative": "at_once",
    "dodge": "opposed",
    "zones": "bare",
    "called_shots": "vulnerable",
    "lost_limbs": "noted",
    "blowgun": "poison",
    "black_lily": "lowers",
    "healing_pace": "flat",
    "healing_days": 2,
    "brew_days": 7,
}
HOMEBREW = hero(
    "club",
    "hide",
    "board",
    skills={"canoe": 2, "melee": 1},
    patronage={"tepeu": 2, "kukumatz": 1},
    adjustments=[{"target": "skill.song", "amount": 3}],
    house_rules={
        **OTHER_SETTINGS,
        "skills": [{"id": "canoe", "name": "Canoe"}, {"id": "song", "name": "Song", "god": "kukumatz"}, {"id": "idle"}],
        "items": [
            {"id": "club", "name": "Club", "attack": -2, "damage": 3, "parry": -1, "ranged": "throw"},
            {"id": "hide", "name": "Hide", "group": "armour", "armour": 3, "burden": 1},
            {"id": "board", "name": "Board", "group": "shield", "block": 1, "missile_block": 5},
        ],
    },
)
KEYS = (
    *("skill.canoe", "skill.song", "attack.club.melee", "attack.club.throw", "damage.club.melee"),
    *("defence.club.parry", "defence.board.block", "defence.board.block_missile", "armour.body"),
)


def values(someone):
    return [derive(someone).numbers[key].value for key in KEYS]


def test_a_hero_with_homebrew_opens_with_the_same_numbers(tmp_path):
    files.save(HOMEBREW, tmp_path / "hero.huun")
    opened = files.load(tmp_path / "hero.huun")
    assert opened == HOMEBREW and derive(opened).notices == ()
    assert values(opened) == [11, 11, 8, 9, 3, 9, 11, 15, 3]


def test_adopting_other_rules_keeps_whatever_the_hero_uses():
    after = adopt(HOMEBREW, HouseRules())
    assert values(after) == [14, 13, 10, 11, 3, 11, 13, 17, 3] and derive(after).notices == ()
    assert "idle" not in derive(after).skills and adopt(after, HOMEBREW.house_rules) == HOMEBREW


def test_a_hidden_skill_keeps_its_rank_for_when_it_is_shown_again():
    hiding = change_listed_skill(HouseRules(), "melee", hidden=True)
    after = adopt(hero("axe", skills={"melee": 3}), hiding)
    view = derive(after)
    assert "melee" not in view.skills and [notice.code for notice in view.notices] == ["skill_hidden"]
    assert (view.points_spent.value, view.numbers["attack.axe.melee"].value) == (0, 10)
    assert adopt(after, change_listed_skill(hiding, "melee", hidden=False)) == hero("axe", skills={"melee": 3})


@pytest.mark.parametrize("key", SETTINGS)
def test_every_setting_is_told_as_a_change_and_printed_as_the_groups_own(key):
    rules = HouseRules.model_validate({key: OTHER_SETTINGS[key]})
    (change,) = differences(HouseRules(), rules)
    assert EN(change).startswith(EN(SETTINGS[key].name))
    assert printed(GroupRules(house_rules=rules)).text.count("your own") == (key not in HouseRules.earlier())


def test_changes_to_skills_and_gear_are_told_both_ways():
    ours = HouseRules.model_validate(
        {
            "skills": [{"id": "lore", "name": "Stars", "hidden": True}, {"id": "canoe", "name": "Canoe"}],
            "items": [{"id": "club", "name": "Club"}],
        }
    )
    there, back = (" | ".join(map(EN, differences(*pair))) for pair in ((HouseRules(), ours), (ours, HouseRules())))
    assert all(words in there for words in ("Hidden: Stars", "New skill: Canoe (Hurakan)", "Club: "))
    assert all(words in back for words in ("Shown: ", "Removed: Canoe", "Removed: Club"))
