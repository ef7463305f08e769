"""The rulings of format 2 beside those of format 1. Expected values are worked out by hand."""

import json
from fractions import Fraction

import pytest

from huun.core.rulings import with_new_rulings
from huun.games.karma.edits import character as edits
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.rules.checks import check
from huun.games.karma.rules.turns import Situation
from huun.games.karma.rules.view import derive
from huun.storage import files

PLATE, STAB = [{"item": "full_plate"}], "hit.unarmed.melee"
KATAR = [{"item": "katar"}]
PAIR = [*KATAR, {"item": "katar", "off_hand": True}]


def read(version, **keys):
    return files.parse(json.dumps({"format": version, "kind": "karma", **keys}).encode())


def rolled(key, **situation):
    return lambda view: check(view, key, Situation(**situation))


def bonus(key, **situation):
    return lambda view: rolled(key, **situation)(view).bonus.value


def chance(key, **situation):
    return lambda view: rolled(key, **situation)(view).chance


@pytest.mark.parametrize(
    ("keys", "number", "earlier", "now"),
    [
        ({}, chance("skill.running"), 0, Fraction(2, 6)),
        ({"skills": [{"id": "running", "tier": 6}]}, bonus("skill.running"), 0, 2),
        ({"gear": [{"item": "sickle"}], "house_rules": {"die_1": 8}}, lambda v: v.attacks[0].hit.die, 8, 4),
        ({}, chance(STAB), 0, Fraction(4, 6)),
        # A dodge that never reaches 3 changes nothing now.
        ({}, chance(STAB, defence="dodge", their_bonus=-6), Fraction(3, 4), Fraction(4, 6)),
        ({"gear": KATAR}, lambda v: rolled("hit.katar.melee", absorption=8)(v).damage(4, "success"), 0, 1),
        ({"gear": KATAR}, lambda v: rolled("hit.katar.melee", absorption=8)(v).damage(3, "success"), 0, 0),
        ({}, lambda v: rolled(STAB, absorption=8)(v).damage(3, "success"), 0, 0),
        ({"gear": PLATE}, bonus(STAB), -6, 0),
        ({"gear": PLATE}, bonus("skill.dodge"), -6, -6),
        ({"gear": [*PLATE, {"item": "buckler"}], "attributes": {"strength": 1}}, bonus("skill.block"), 1 - 7, 1 - 6),
        ({"gear": PLATE}, lambda v: edits.take_hit(v.character, 8).damage, 0, 2),
        ({"gear": PAIR, "attributes": {"strength": 2}}, lambda v: v.attacks[1].damage.value, 2, 0),
        ({"gear": [{"item": "buckler"}]}, lambda v: v.absorption.value, 1, 0),
        ({"gear": [{"item": "buckler"}]}, lambda v: edits.take_hit(v.character, 3, blocked=True).damage, 2, 2),
        ({"damage": 4}, bonus(STAB), 0, 0),
        ({"damage": 5}, bonus(STAB), 0, -1),
        ({"damage": 8}, bonus("skill.survival"), 0, -2),
        ({"traits": {"combat_experience": 1}}, bonus(STAB, actions=3), -8, -6),
        ({}, bonus("skill.dodge", actions=3), -8, 0),
        ({"gear": [{"item": "other", "weight": 51}]}, lambda v: v.value("speed"), 30, 15),
        ({"gear": [{"item": "other", "weight": 51}]}, bonus("skill.dodge"), 0, -2),
        ({"gear": [{"item": "staff"}]}, lambda v: [a.hit.bonus.value for a in v.attacks], [0, 0], [0, -4, 0]),
        ({"gear": [{"item": "sling"}]}, bonus("hit.sling.throw", aiming=True), 0, 4),
        ({"gear": [{"item": "sling"}], "traits": {"marksman": 1}}, bonus("hit.sling.throw", aiming=True), -4, 4),
    ],
)
def test_format_1_keeps_its_ruling_until_the_new_ones_are_taken(keys, number, earlier, now):
    old = read(1, **keys)
    assert old.house_rules.outdated
    assert [number(derive(each)) for each in (old, read(2, **keys), with_new_rulings(old))] == [earlier, now, now]


def test_the_table_and_the_model_have_the_same_defaults():
    assert {key: setting.default for key, setting in HouseRules.table.items()} == HouseRules().model_dump()


@pytest.mark.parametrize("attackers", [1, 2, 4])
@pytest.mark.parametrize("agility", [0, 3])
def test_both_sheets_give_one_blow_the_same_odds(agility, attackers):
    striker, dodger = derive(read(2)), derive(read(2, attributes={"agility": agility}))
    hit = chance(STAB, defence="dodge", their_bonus=agility, attackers=attackers)(striker)
    assert hit + chance("skill.dodge", attackers=attackers)(dodger) == 1
