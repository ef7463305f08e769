"""Arranging and playing scenes, and their warnings."""

import pytest

from huun.games.hunger.campaign import scene_play
from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign import scene_edits
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.lone_encounters import with_fight
from huun.games.shared.campaign.fights.play import fight_in_sight
from support import EN

FIRST, SECOND = Place(0, 0), Place(0, 1)
FIGHT = {"fighters": [{"count": 2, "sheet": {"kind": "hunger-foe", "name": "Raider"}}]}
PARTY = [{"id": "a", "name": "Ana", "wounds": 2}, {"id": "e", "name": "Ek", "skills": {"healing": 2}}]
# Each wound takes three days, less one for a healer's success.
RULES = {"healing_pace": "flat", "healing_days": 3}


def campaign(*scenes, party=PARTY):
    evenings = [{"scenes": scenes}, {"scenes": [{"name": "Later"}]}]
    return Campaign.model_validate({"house_rules": RULES, "party": party, "evenings": evenings})


def warnings(data):
    return [(notice.place, notice.code) for notice in CampaignView(data).notices if notice.place.startswith("scene")]


@pytest.mark.parametrize(("die", "wounds"), [(5, 0), (19, 1)])
def test_the_rest_passes_once_with_the_best_healers_roll(die, wounds):
    data = scene_play.begin(campaign({"days": 4}, {}), FIRST, die)
    assert data.party[0].wounds == wounds and data.journal[0].details[0].who == "Ek"
    elsewhere = scene_play.begin(data, SECOND, 1)
    again = scene_play.begin(elsewhere, FIRST, 1)
    assert again.party == data.party and [entry.what for entry in again.journal] == ["days", "scene", "scene"]
    assert [scene.running for scene in again.evenings[0].scenes] == [True, False]


def test_a_fight_started_in_its_editor_comes_after_the_rest_and_shares_the_notes():
    data = campaign({"days": 3, "notes": "They flee", "encounter": FIGHT})
    own = SCENES.as_edited(data, FIRST)
    assert own.notes == "They flee"
    started = own.changed(notes="They stay", fight=open_fight(own))
    scene = scene_play.with_edited(data, FIRST, started, 19).at(FIRST.path)
    assert (scene.running, scene.fight.combatants[0].body.wounds) == (True, 1)
    assert (scene.notes, scene.encounter.notes) == ("They stay", "")


def test_rewards_go_once_to_those_present_and_a_duplicate_has_them_afresh():
    rewards = {"points": 2, "glory": 1, "loot": [{"item": "axe"}]}
    data = scene_play.start_fight(campaign({"absent": ["a"], "rewards": rewards, "encounter": FIGHT}), FIRST, 1)
    data = scene_play.give_rewards(scene_play.give_rewards(data, FIRST), FIRST)
    assert [(hero.awarded_points, hero.glory, len(hero.gear)) for hero in data.party] == [(0, 0, 0), (2, 1, 1)]
    copy = scene_edits.duplicate_scene(data, FIRST).at(SECOND.path)
    assert (copy.begun, copy.running, copy.rewarded, copy.fight, copy.rewards.points) == (False, False, False, None, 2)


def test_a_running_fight_stays_with_its_scene_wherever_that_goes():
    data = scene_play.start_fight(campaign({}, {"name": "Ford", "encounter": FIGHT}), SECOND, 1)
    fight = data.at(SECOND.path).fight
    for after, place in ((data.remove(FIRST.path), FIRST), (scene_edits.move_scene(data, SECOND, Place(1, 1)), (1, 1))):
        assert scene_edits.running(after) == place and fight_in_sight(after).fight is fight


def test_an_encounter_brings_its_foes_and_allies_but_not_its_heroes():
    ally = {"side": "heroes", "sheet": {"kind": "hunger-foe", "name": "Guide"}}
    rows = [{"side": "heroes", "sheet": {"name": "Stranger"}}, ally, *FIGHT["fighters"], {"sheet": {"name": "Rival"}}]
    encounter = Encounter.model_validate({"name": "Ford", "notes": "Reeds", "distance": 12, "fighters": rows})
    scene = with_fight(SCENES, campaign({"notes": "Dusk"}), FIRST, encounter).at(FIRST.path)
    assert [row.sheet.name for row in scene.encounter.fighters] == ["Guide", "Raider", "Rival"]
    assert (scene.name, scene.notes, scene.encounter.distance) == ("Ford", "Dusk\n\nReeds", 12)


@pytest.mark.parametrize(
    ("scene", "code"),
    [
        ({"checks": [{"skill": "stelth"}]}, "unknown_id"),
        ({"rewards": {"loot": [{"item": "ax"}]}}, "unknown_id"),
        ({"encounter": {}}, "no_foes"),
        ({"encounter": {"fighters": [{"sheet": {"gear": [{"item": "axe", "slot": "head"}]}}]}}, "wrong_slot"),
        ({"encounter": {"ambushed": "heroes", "fighters": [{"arrives": 2}]}}, "late_ambush"),
        ({"absent": ["a", "e"]}, "nobody_present"),
    ],
)
def test_a_scene_is_warned_of_until_it_is_done(scene, code):
    assert warnings(campaign({}, scene)) == [("scene.0.1", code)]
    assert warnings(campaign({}, {**scene, "done": True})) == []


def test_the_dead_are_named_at_the_next_scene_and_a_forgotten_aftermath_at_its_own():
    data = campaign({"name": "Ford", "encounter": FIGHT}, {}, party=[*PARTY, {"name": "Ix", "wounds": DEAD}])
    assert [EN(notice.words) for notice in CampaignView(data).notices] == ["Ford: Ix is dead, and takes no part."]
    data = scene_play.finish(scene_play.start_fight(data, FIRST, 1), FIRST)
    assert warnings(data) == [("scene.0.0", "fight_unwritten"), ("scene.0.1", "hero_dead")]
