import pytest

from huun.core.i18n import Translator
from huun.games.hunger.campaign.sheet_changes import sheets_of
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.kinds import HERO
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.shared.campaign.players.membership import sent, to_send, welcomed
from huun.games.shared.campaign.players.returned import Return

SAY, SHEETS = Translator("en"), sheets_of(HERO)
SPEAR, AXE, DART = ({"item": item} for item in ("spear", "axe", "dart"))
WORN_SPEAR, WORN_DART = {**SPEAR, "wear": 2}, {**DART, "wear": 1}


def returned(base, gm, player):
    ana = Hero(id="a", name="Ana").changed(**base)
    campaign = PARTY.changed(welcomed(PARTY, Campaign(), [ana]), ["a"], lambda one: one.changed(**gm))
    return campaign, Return(SHEETS, campaign, PARTY.members(campaign)[0], ana.changed(**player))


@pytest.mark.parametrize(
    ("key", "base", "gm", "player", "expected"),
    [
        ("gear", [SPEAR], [WORN_SPEAR], [AXE, SPEAR], [WORN_SPEAR, AXE]),
        ("gear", [SPEAR], [WORN_SPEAR], [{**SPEAR, "name": "Fang"}], [{**WORN_SPEAR, "name": "Fang"}]),
        ("gear", [SPEAR, AXE], [AXE], [SPEAR], []),
        ("gear", [SPEAR], [SPEAR, AXE], [SPEAR, AXE], [SPEAR, AXE]),
        ("gear", [SPEAR], [WORN_SPEAR], [SPEAR, SPEAR], [WORN_SPEAR, SPEAR]),
        ("gear", [DART, DART], [DART, WORN_DART], [DART], [WORN_DART]),
        ("gear", [DART, DART], [WORN_DART, DART], [DART], [WORN_DART]),
        ("gear", [DART, DART], [WORN_DART, DART], [DART, WORN_DART], [WORN_DART, DART]),
        ("skills", {"melee": 1}, {"melee": 1, "healing": 0}, {"healing": 2}, {"healing": 2}),
        ("lost_limbs", [], ["left_arm"], ["right_leg"], ["left_arm", "right_leg"]),
        ("patronage", {}, {"tepeu": 1}, {"kukumatz": 2}, {"tepeu": 1, "kukumatz": 2}),
        (
            "gifts",
            [{"name": "A", "text": "x"}],
            [{"name": "A", "text": "y"}],
            [{"name": "B", "text": "x"}],
            [{"name": "B", "text": "y"}],
        ),
        ("notes", "One", "One\nTwo", "One\nThree", "One\nTwo\nThree"),
        ("awarded_points", 0, 2, 2, 2),
    ],
)
def test_both_sides_changes_are_kept_without_a_question(key, base, gm, player, expected):
    campaign, back = returned({key: base}, {key: gm}, {key: player})
    assert not back.conflicts
    assert getattr(back.merged_into(campaign, (), SAY).party[0], key) == getattr(Hero().changed(**{key: expected}), key)


@pytest.mark.parametrize(
    ("key", "base", "gm", "player"),
    [
        ("wounds", 0, 2, 1),
        ("gear", [SPEAR], [WORN_SPEAR], []),
        ("gear", [SPEAR], [], [WORN_SPEAR]),
        ("gear", [SPEAR], [WORN_SPEAR], [{**SPEAR, "wear": 1}]),
        ("own_skills", [], [{"id": "x", "name": "Chess"}], [{"id": "x", "name": "Song"}]),
        ("story", "Born", "Found", "Made"),
    ],
)
def test_a_true_conflict_goes_the_way_it_is_answered_and_is_not_asked_again(key, base, gm, player):
    campaign, back = returned({key: base}, {key: gm}, {key: player})
    (conflict,) = back.conflicts
    for declined, expected in (((), player), ([conflict.path], gm)):
        after = back.merged_into(campaign, declined, SAY)
        assert getattr(after.party[0], key) == getattr(Hero().changed(**{key: expected}), key)
        assert not Return(SHEETS, after, after.party[0], after.sent[0]).brings_anything


def test_a_player_who_plays_on_from_an_earlier_file_undoes_nothing_of_the_gms():
    campaign, posted = Campaign(party=[Hero(id="a", name="Ana")]), []
    for wounds in (0, 1, 2, 3, 3):
        posted.append(to_send(campaign, PARTY.members(campaign)[0].changed(wounds=wounds)))
        campaign = sent(PARTY, campaign, posted[-1])
    assert [one.sending for one in posted] == [1, 2, 3, 4, 4]
    # Both come back with one wound: she had it in the second file, and has healed two since the last.
    for one, wounds in ((posted[1], 3), (posted[-1], 1)):
        back = Return(SHEETS, campaign, campaign.party[0], one.changed(wounds=1, name="Ix Ana"))
        ana = back.merged_into(campaign, (), SAY).party[0]
        assert (back.conflicts, ana.name, ana.wounds, ana.sending) == ([], "Ix Ana", wounds, 4)
    forgotten = Return(SHEETS, campaign, campaign.party[0], posted[0])
    assert [each.path for each in forgotten.conflicts] == [("wounds",)]
    assert forgotten.merged_into(campaign, (), SAY).party[0].sending == 4


def test_the_campaigns_rules_hold_but_the_players_own_item_comes_along():
    rules = {"healing_days": 9, "items": [{"id": "flute", "name": "Flute"}]}
    campaign, back = returned({}, {}, {"house_rules": rules, "gear": [{"item": "flute"}]})
    after = back.merged_into(campaign, (), SAY)
    assert [SAY(back.told(each, each.theirs)) for each in back.by_player] == ["Gear: + Flute"]
    assert len(back.rules_overruled) == 1
    assert after.house_rules == campaign.house_rules == after.party[0].house_rules.changed(items=())
    assert [item.name for item in after.party[0].house_rules.items] == ["Flute"]


def test_every_change_between_ready_made_heroes_is_told_in_russian_without_a_files_key():
    russian = Translator("ru")
    first, *others = HERO.examples(russian)
    for other in others:
        keys = {key: value for key, value in other if key != "id"}
        campaign, back = returned(dict(first) | {"id": "a"}, {}, keys)
        told = " ".join(russian(back.told(each, each.theirs)) for each in back.by_player)
        assert not [letter for letter in told if letter.isascii() and letter.isalpha()], told
        merged = back.merged_into(campaign, (), SAY).party[0]
        assert (merged.skills, sorted(map(repr, merged.gear))) == (other.skills, sorted(map(repr, other.gear)))


def test_a_new_face_comes_back_whole_as_one_change():
    face = {"seed": "b", "ear": "gold"}
    campaign, back = returned({}, {}, {"face": face})
    assert [SAY(back.told(each, each.theirs)) for each in back.by_player] == ["Picture: a new one"]
    campaign, back = returned({}, {"face": {"plume": "fan"}}, {"face": face})
    assert [each.path for each in back.conflicts] == [("face",)]
    assert back.merged_into(campaign, (), SAY).party[0].face == face
