"""The rulings that changed with format 2, each beside the earlier one."""

import json

import pytest

from huun.core.rulings import with_new_rulings
from huun.games.hunger.encounter import setup, start
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.profile import profile_of
from huun.games.hunger.rules.view import derive
from huun.games.registry import KINDS
from huun.games.shared.encounter import fighter_rows
from huun.storage import files
from support import EARLIER, EN, hero, printed
from support.fights import blow, duel, row, wounds
from support.random_edits import frozen

SNAKE = hero(size="small", creature={"attacks": [{}]})


def old(kind="hunger", **keys):
    return files.parse(json.dumps({"format": 1, "kind": kind, **keys}).encode())


@pytest.mark.parametrize(
    ("rules", "hurt"),
    [
        # An axe deals 1 and ignores 1 of armour, so a helmet stops it; a neck is beheaded only at 4.
        ({}, {"torso": 1, "head": 0, "arm": 1, "leg": 1, "neck": 1}),
        (EARLIER, {"torso": 1, "head": 0, "arm": 1, "leg": 1, "vulnerable": 2, "neck": 2}),
    ],
)
def test_a_helmet_leaves_nothing_that_doubles(rules, hurt):
    fight = duel(hero("axe"), hero("helmet"), house_rules=rules)
    assert {spot: wounds(blow(fight, spot=spot))[1] for spot in profile_of(fight.sheets[1]).spots} == hurt


@pytest.mark.parametrize("creature", [{"armour": 5}, {"parts": [{"id": "trunk"}]}])
def test_a_creature_that_names_no_weak_spot_still_has_a_bare_one(creature):
    assert profile_of(hero(creature=creature)).softest_spot.armour == 0


@pytest.mark.parametrize(
    ("target", "rules", "hurt"), [(SNAKE, {}, 1), (SNAKE, EARLIER, 0), (hero(size="small"), {}, 0), (hero(), {}, 0)]
)
def test_a_blowgun_hurts_only_small_beasts(target, rules, hurt):
    assert wounds(blow(duel(hero("blowgun"), target, distance=16, house_rules=rules), move="0.shoot"))[1] == hurt


@pytest.mark.parametrize(("rules", "ratings"), [({}, (6, 6)), (EARLIER, (6, 5))])
def test_drunk_black_lily(rules, ratings):
    dose = {"potion": "black_lily", "drunk": True}
    skills = derive(hero(skills={"melee": 3}, wounds=5, poisons=[dose], house_rules=rules)).skills
    assert (skills["melee"].rating.value, skills["lore"].rating.value) == ratings


@pytest.mark.parametrize(
    ("gear", "lost", "moves", "guards", "warnings"),
    [
        (("bow", "axe"), ["left_arm"], ["1.melee"], ["1.parry", "dodge"], 1),
        (("axe", "wicker_shield"), ["left_arm"], ["0.melee"], ["0.parry", "dodge"], 1),
        (("bow", "wicker_shield"), ["left_arm"], [], ["1.block", "1.block_missile", "dodge"], 1),
        (("axe", "wicker_shield"), ["left_arm", "right_arm"], [], ["dodge"], 2),
        (("axe",), ["left_leg"], ["0.melee"], ["0.parry"], 0),
    ],
)
def test_lost_limbs_rule_things_out(gear, lost, moves, guards, warnings):
    own, whole = profile_of(hero(*gear, lost_limbs=lost)), profile_of(hero(*gear))
    assert (list(own.moves), list(own.guards)) == ([*moves, "-1.melee"], guards)
    assert [notice.code for notice in own.view.notices] == ["limb_lost"] * warnings
    assert bool(own.cover[False].value) == ("1.block" in guards)
    assert (own.all_moves.keys(), own.all_guards.keys()) == (whole.moves.keys(), whole.guards.keys())
    earlier = profile_of(hero(*gear, lost_limbs=lost, house_rules=EARLIER))
    assert (earlier.moves, earlier.guards, earlier.view.notices) == (whole.moves, whole.guards, ())


@pytest.mark.parametrize(("rules", "dash"), [({}, 6), (EARLIER, 13)])
def test_a_lost_leg_halves_the_dash(rules, dash):
    assert derive(hero(skills={"athletics": 1}, lost_limbs=["left_leg"], house_rules=rules)).dash.value == dash


def test_format_1_keeps_what_it_chose_and_gets_the_rest():
    rules = old(house_rules={"called_shots": "any", "zones": None, "brew_days": 5}).house_rules
    assert rules == HouseRules(**EARLIER | {"called_shots": "any", "brew_days": 5})


def test_every_sheet_and_the_running_fight_keep_the_earlier_rulings_and_leave_them_together():
    def rulings(encounter):
        holders = (encounter, encounter.fight, *encounter.fight.sheets, *(row.sheet for row in encounter.fighters))
        return {(each.house_rules.zones, each.house_rules.called_shots) for each in holders}

    encounter = frozen("hunger-encounter")
    renewed = with_new_rulings(encounter)
    assert (rulings(encounter), rulings(renewed)) == ({("bare", "vulnerable")}, {("head", "any")})
    assert (renewed.house_rules.base_rating, renewed.fight.combatants) == (11, encounter.fight.combatants)
    assert files.parse(files.serialise(renewed)) == renewed


@pytest.mark.parametrize(("rules", "base"), [({}, 12), ({"called_shots": "any"}, 10)])
def test_a_sheet_keeps_its_own_rules_only_in_an_old_encounter_that_had_none(rules, base):
    encounter = old("hunger-encounter", house_rules=rules, fighters=[{"sheet": {"house_rules": {"base_rating": 12}}}])
    assert start.line_up(encounter).sheets[0].house_rules.base_rating == base


@pytest.mark.parametrize(("rules", "spot"), [({}, "head"), (EARLIER, "vulnerable")])
def test_old_and_new_sheets_fight_under_the_encounters_rulings(rules, spot):
    view = EncounterView(Encounter(house_rules=rules, fighters=[row(old(), "heroes"), row(hero())]))
    assert ([each.profile.softest_spot.key for each in view.rows], view.notices) == ([spot, spot], ())


def test_an_empty_old_encounter_takes_its_first_sheets_rules():
    joined = fighter_rows.add_fighter(old("hunger-encounter"), row(old(house_rules={"dodge": "opposed"})))
    assert joined.house_rules == HouseRules(dodge="opposed", **EARLIER)


def test_a_sheet_from_an_old_file_pasted_into_an_encounter_is_saved_in_todays_format():
    sheet = old("hunger-encounter", fighters=[{"sheet": {"format": 1}}]).fighters[0].sheet
    assert json.loads(files.serialise(setup.as_document(sheet)))["format"] == 2


def test_the_earlier_rulings_add_nothing_to_a_printed_sheet():
    _, back = printed(old()).pages
    assert "HOUSE RULES" not in back.texts


def test_nothing_ready_made_has_the_earlier_rulings():
    examples = [each for kind in KINDS.values() for each in kind.examples(EN)]
    assert examples and all(with_new_rulings(each) == each for each in examples)
