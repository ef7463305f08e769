"""Building an encounter, and the grid. Expected numbers are worked out by hand from the book's tables."""

from fractions import Fraction

import pytest

from huun.core.errors import HuunError
from huun.games.hunger.encounter import report, start
from huun.games.hunger.encounter import setup as edits
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Foe
from huun.games.shared.encounter import fighter_rows
from support import EN, hero


def raiders(count):
    return Encounter(fighters=[edits.as_fighter(Foe(name="Raider"), count)])


def titles(encounter):
    return [EN(row.title) for row in EncounterView(encounter).rows]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("6 raider", (6, "raider")),
        (" 6x  night knife", (6, "night knife")),
        ("лучник х3", (3, "лучник")),
        ("raider × 12", (12, "raider")),
        ("6", (6, "")),
        ("0 raider", (1, "raider")),
        ("6 xibalba", (6, "xibalba")),
        ("Raider 6", (None, "Raider 6")),
        ("", (None, "")),
    ],
)
def test_a_count_is_read_from_what_is_typed(typed, expected):
    assert fighter_rows.counted(typed) == expected


def test_more_of_the_same_join_their_row_and_a_hero_takes_the_heroes_side():
    more = [edits.as_fighter(hero(name="Ix")), edits.as_fighter(Foe(name="Raider"), 4)]
    encounter = fighter_rows.add_fighters(raiders(2), more)
    assert [(row.side, row.count) for row in encounter.fighters] == [("foes", 6), ("heroes", 1)]


def test_what_cannot_join_is_refused_in_words():
    with pytest.raises(HuunError, match="at most 200"):
        fighter_rows.add_fighter(raiders(199), edits.as_fighter(hero(), 2))
    with pytest.raises(HuunError, match="Only heroes and foes"):
        edits.as_fighter(Encounter())


def test_editing_one_copy_leaves_the_others_their_numbers_and_a_running_fight_alone():
    encounter = raiders(6)
    encounter = encounter.changed(fight=start.line_up(encounter))
    sheet = encounter.fighters[0].sheet
    edited = fighter_rows.change_sheet(encounter, 0, sheet.changed(wounds=2), copy=2)
    assert titles(edited) == ["Raider 1–2", "Raider 3", "Raider 4–6"]
    assert [row.sheet.wounds for row in edited.fighters] == [0, 2, 0]
    assert edited.fight == encounter.fight
    assert fighter_rows.change_sheet(encounter, 0, sheet, copy=2) == encounter
    assert titles(fighter_rows.change_sheet(encounter, 0, sheet.changed(name="Scout"))) == ["Scout 1–6"]


def duel(attacker, target, **keys):
    return Encounter(fighters=[Fighter(side="heroes", sheet=attacker), Fighter(sheet=target)], **keys)


def cell(encounter, side=0):
    return EncounterView(encounter).grids[side].lines[0].cells[0]


@pytest.mark.parametrize(
    ("weapon", "armour", "wounds", "verdict"),
    [
        ("macuahuitl", (), 3, "wounds"),
        ("macuahuitl", ("euatl",), 1, "wounds"),
        ("macuahuitl", ("ichcahuipilli",), 0, "critical"),
        ("axe", ("euatl",), 1, "wounds"),
        ("axe", ("ichcahuipilli",), 0, "critical"),
        ("bow", ("euatl",), 0, "critical"),
        ("bow", ("ichcahuipilli",), 0, "harmless"),
    ],
)
def test_armour_decides_whether_an_attack_can_wound(weapon, armour, wounds, verdict):
    blow = cell(duel(hero(weapon), hero(*armour))).torso
    assert (blow.wounds, blow.verdict) == (wounds, verdict)


def test_chances_count_the_shield_and_the_called_shot_in_both_directions():
    encounter = duel(hero("macuahuitl", skills={"melee": 3}), hero("axe", "wicker_shield", "euatl"))
    there, back = cell(encounter), cell(encounter, 1)
    # 10 + 3, −1 for the weapon, −2 for the shield; −3 more for the spot, which is bare and doubles.
    assert (there.torso.chance, there.called.chance) == (Fraction(10, 20), Fraction(7, 20))
    assert (there.called.wounds, there.called.critical_wounds) == (6, 8)
    # 10, −1 for the euatl's burden.
    assert (back.torso.chance, back.called.chance) == (Fraction(9, 20), Fraction(6, 20))


def test_an_arrow_can_only_be_dodged_by_one_with_no_shield():
    blow = cell(duel(hero("bow"), hero("axe"), distance=20)).torso
    # A dodge takes 3 off; Athletics 10 takes 1 more on 2–10 and 2 more on a 1.
    assert EN(blow.guard) == "Dodge"
    assert blow.chance - blow.guarded_chance == (3 + Fraction(9 * 1 + 2, 20)) / 20


def test_a_blowgun_harms_only_by_poison_on_bare_skin():
    shooter = hero("blowgun").put(("gear", 0, "poison"), "snake_oil")
    blows = cell(duel(shooter, hero("euatl")))
    assert (blows.torso.verdict, blows.called.verdict) == ("harmless", "poison")


def test_the_grid_is_kept_until_something_in_it_changes():
    encounter = duel(hero("bow"), hero(), distance=20)
    grids = EncounterView(encounter).grids
    assert EncounterView(encounter.changed(name="Ford").put(("fighters", 1, "count"), 5)).grids is grids
    assert cell(encounter.changed(conditions="hard")).torso.chance == cell(encounter).torso.chance - Fraction(3, 20)
    assert cell(encounter.put(("fighters", 1, "sheet"), hero("euatl"))).torso.wounds == 0


def test_a_hero_with_too_many_points_is_warned_of_and_a_foe_is_not():
    skills = {"melee": 3, "shooting": 3, "throwing": 3, "athletics": 3, "rites": 3}
    encounter = duel(hero(name="Ix", skills=skills), edits.as_fighter(Foe(skills=skills)).sheet)
    assert [(n.code, n.place) for n in EncounterView(encounter).notices] == [("points_overspent", "fighter.0")]
    fight = start.reinforce(start.open_fight(encounter), edits.as_fighter(hero(name="Ek", skills=skills)))
    assert [EN(n.words)[:3] for n in EncounterView(encounter.changed(fight=fight)).notices] == ["Ix:", "Ek:"]


def test_each_hero_joins_once_and_the_nameless_are_not_taken_for_one():
    sheets = [hero(name="Ix"), hero(name="IX", wounds=1), hero(name="Ek"), hero("axe"), hero("bow"), hero("bow")]
    joining = fighter_rows.newcomers(map(edits.as_fighter, sheets), [hero(name="Ek", wounds=2)])
    assert [fighter.sheet for fighter in joining] == [sheets[0], sheets[3], sheets[4]]


BREAKS = {"foes": {"morale": "break"}}


@pytest.mark.parametrize(
    ("heroes", "foes", "keys", "codes"),
    [
        ({}, {"arrives": 3}, {}, []),
        ({"arrives": 2}, {"arrives": 3}, {}, ["empty_field"]),
        ({}, {"arrives": 3}, {"ambushed": "heroes"}, ["late_ambush"]),
        ({}, {"arrives": 3}, {"planning": {"heroes": "success"}}, []),
        ({}, {"arrives": 3}, {"planning": {"foes": "success"}}, ["idle_plan"]),
        ({}, {}, {"planning": {"foes": "success"}, "squads": True}, ["idle_plan"]),
        ({}, {"leader": True}, {}, ["leader_of_nobody"]),
        ({}, {"leader": True}, {"forecast": BREAKS}, []),
        ({}, {"leader": True, "count": 2}, {"forecast": BREAKS}, ["many_leaders"]),
        ({"cover": "head"}, {"cover": "part.3"}, {}, ["unknown_cover"]),
    ],
)
def test_what_would_count_for_nothing_is_warned_of(heroes, foes, keys, codes):
    rows = [{"side": "heroes", "sheet": hero(), **heroes}, {"sheet": hero(), **foes}]
    view = EncounterView(Encounter.model_validate({"fighters": rows, **keys}))
    assert [notice.code for notice in view.notices] == codes


def test_show_tells_of_waves_plans_and_the_sides_tactics():
    encounter = raiders(2).put(("fighters", 0, "arrives"), 4).put(("forecast", "foes", "aim"), "neck")
    view = EncounterView(encounter.put(("planning", "heroes"), "critical"))
    text = "\n".join(map(EN, report.as_lines(view)))
    assert "+2 initiative" in text and "arrives in round 4" in text and "goes for the neck" in text
    assert report.as_json(view)["fighters"][0]["arrives"] == 4


@pytest.mark.parametrize(
    ("aim", "spots"), [("torso", {"torso"}), ("limbs", {"arm", "leg"}), ("best", {"head", "neck", "vulnerable"})]
)
def test_the_grid_marks_where_the_tactics_aim(aim, spots):
    # A knife's 1 damage does not pass the quilted armour's 2, so any called shot is worth more.
    rows = [Fighter(side="heroes", sheet=hero("knife")), Fighter(sheet=hero("ichcahuipilli"))]
    view = EncounterView(Encounter(fighters=rows).put(("forecast", "heroes", "aim"), aim))
    assert view.grids[0].lines[0].cells[0].picked.spot.key in spots


def test_a_plain_blow_lands_on_what_the_cover_leaves_exposed():
    guard = Fighter(sheet=hero("ichcahuipilli", name="Guard"))
    rows = [Fighter(side="heroes", sheet=hero("knife")), guard, guard.changed(cover="leg")]
    cells = EncounterView(Encounter(fighters=rows)).grids[0].lines[0].cells
    assert [(cell.torso.spot.zone, cell.torso.wounds) for cell in cells] == [("torso", 0), ("leg", 1)]
