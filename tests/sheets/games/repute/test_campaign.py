"""Scenes, moves, rosters and the pack, without the window."""

import pytest

from huun.core.errors import HuunError
from huun.core.i18n import Translator
from huun.exchange.roster_export import save_roster
from huun.exchange.roster_import import parse_roster
from huun.games.repute.campaign import danger_edits, moves, party, scene_play
from huun.games.repute.campaign.complications import COMPLICATIONS, complications
from huun.games.repute.campaign.journal_words import told
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.campaign.sheet_changes import sheets_of
from huun.games.repute.campaign_kind import CAMPAIGN
from huun.games.repute.forecast.evening import least_hindering
from huun.games.repute.kinds import CHARACTER
from huun.games.repute.model import Character, OwnMove
from huun.games.repute.tables import CONDITIONS
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.journal_words import recap
from huun.games.shared.campaign.players.membership import welcomed
from huun.games.shared.campaign.players.returned import Return
from support import EN, printed

FIRST = Place(0, 0)
ANNA = {"id": "a", "name": "Anna", "stats": {"daring": 2}, "own_stats": [{"name": "Wit", "value": 3}]}
BORIS = {"id": "b", "name": "Boris", "stats": {"daring": 1}, "health": ["suffering", "troubling_wound"]}


def scene(*dangers, people=(ANNA, BORIS), **keys):
    return Campaign(party=people, evenings=[{"scenes": [{"dangers": dangers, **keys}]}])


def bonuses(data):
    return [cell.roll and cell.roll.luck.bonus.value for cell in scene_play.cells_at(data, FIRST, 0)]


@pytest.mark.parametrize(
    ("danger", "expected"),
    [
        ({"stat": "daring", "difficulty": 1}, [2 - 1, 1 - 1 - 1 - 1]),
        ({"stat": " wit"}, [3, 0]),
        ({"stat": "daring", "against": ["boris"]}, [None, -1]),
        # The other's stat counts as it is before conditions.
        ({"stat": "daring", "opposed": True}, [2 - 1, 1 - 1 - 1 - 2]),
    ],
)
def test_who_rolls_with_what(danger, expected):
    assert bonuses(scene(danger)) == expected


def test_only_a_condition_forces_a_roll_against_a_routine_danger():
    data = scene({"stat": "daring", "routine": True})
    assert [(c.roll.needed, c.roll.luck.penalty) for c in scene_play.cells_at(data, FIRST, 0)] == [
        (False, 0),
        (True, -2),
    ]
    faced = scene_play.roll(data, FIRST, 0, {"a": 2, "b": 2}).at(FIRST.path).dangers[0].faced
    assert [(each.result, each.health) for each in faced] == [("unrolled", 0), ("miss", 1)]


def test_a_story_point_is_spent_only_when_it_lifts_the_cap():
    data = scene({"rating": 2}, people=[{"id": "a", "health": ["clouded_mind"], "story_points": 1}])
    rolls = (scene_play.roll(data, FIRST, 0, {"a": dice}, paying) for dice, paying in ((11, "a"), (8, "a"), (11, "")))
    assert [(r.party[0].story_points, r.at(FIRST.path).dangers[0].faced[0].health) for r in rolls] == [
        (0, 0),
        (1, 1),
        (1, 1),
    ]


def test_finishing_marks_what_is_owed_and_a_copy_is_unplayed():
    data = scene_play.roll(scene({"name": "Fire", "rating": 4, "also": 1}, absent=["a"]), FIRST, 0, {"a": 2, "b": 2})
    data = scene_play.finish(data, FIRST, least_hindering)
    assert data.party[0].health == () and data.party[1].health[-1] == "out" and len(data.party[1].reputation) == 1
    assert "- Fire\n  - Boris: 2 · Miss\n  - Boris: Health\xa02 · Lingering illness" in recap(data, told, EN)
    assert data.at(FIRST.path).unplayed().dangers[0].faced == ()


def test_impossible_dice_and_a_danger_against_nobody_are_refused():
    with pytest.raises(HuunError):
        scene_play.roll(scene({}), FIRST, 0, {"a": 13})
    alone = danger_edits.toggle_target(scene({}), FIRST, 0, "a")
    assert danger_edits.toggle_target(alone, FIRST, 0, "a").at(FIRST.path).dangers[0].against == ()
    with pytest.raises(HuunError):
        danger_edits.toggle_target(alone, FIRST, 0, "b")


def test_doubtful_dangers_are_warned_of():
    data = scene({"stat": "darring"}, {"against": ["Clara", "a"], "opposed": True})
    assert [notice.code for notice in CAMPAIGN.derive(data).notices] == ["unknown_stat", "unknown_target", "not_a_pair"]


def test_a_doctor_helps_the_ill_only_after_the_season():
    data, care = (
        scene(people=[{"id": "a", "health": ["lingering_illness"]}, ANNA | {"id": "b"}]),
        OwnMove(by_doctor=True),
    )
    assert [moves.shift(data.party[0], move, 0) for move in (care, OwnMove(), OwnMove(full=-5))] == [0, 1, -4]
    after = party.end_season(data, ["a", "b"])
    assert moves.shift(after.party[0], care, 0) == 1 and [one.season for one in after.party] == [2, 2]


def test_every_condition_has_a_complication():
    assert COMPLICATIONS.keys() == CONDITIONS.keys()
    found = complications([Character(health=["sickly", "maimed"]), Character(health=["sickly"], reputation=["out"])])
    assert [each.condition.id for each in found] == ["maimed", "sickly"]


def test_a_players_changes_merge_with_the_tables():
    data = welcomed(party.PARTY, Campaign(), [theirs := Character(**ANNA)])
    data = party.with_marks(data, data.party[0].changed(health=["sickly"]))
    came = theirs.put(("stats", "daring"), 3).put(("own_stats", 0, "value"), 1).changed(reputation=["rogue"])
    back = Return(sheets_of(CHARACTER), data, data.party[0], came)
    lines = {EN(back.told(each, each.theirs)) for each in back.by_player}
    assert lines == {"Daring: 2 → 3", "Wit: 3 → 1", "Reputation: + Rogue"}
    (merged,) = back.merged_into(data, (), EN).party
    assert (merged.health, merged.reputation, merged.stats.daring) == (("sickly",), ("rogue",), 3)


@pytest.mark.parametrize(("language", "name"), [("en", "a.xlsx"), ("ru", "a.csv")])
def test_a_roster_imports_again_with_the_same_values(tmp_path, language, name):
    say = Translator(language)
    people = [*CHARACTER.examples(say), Character(name="Out", health=["sickly", "out"], clan_ace=True)]
    assert save_roster([Campaign(party=people)], tmp_path / name, say) == []
    reading = parse_roster((tmp_path / name).read_bytes())
    assert [row.document("repute") for row in reading.rows] == people and not reading.remarks


def test_a_bad_cell_names_what_is_allowed():
    (row,) = parse_roster(b"Name,Daring,Health,Own stats\nAnna,1,limping,Wit").rows
    first, second = (EN(problem.words) for problem in row.problems)
    assert "Connections +2" in first and "Visibly wounded" in second and not row.is_sound


def test_the_players_pack_tells_nothing_that_was_not_read_to_them():
    data = scene_play.begin(CAMPAIGN.examples(EN)[0], FIRST)
    whole, theirs = printed(data).text, printed(data, handout=True).text
    assert "Four hundred candles" in theirs and "Make amends" in theirs
    for secret in (
        "The letters are forged",
        "Rapiers at dawn",
        "Somebody goes out",
        "A charlatan",
        "The music is faint",
    ):
        assert secret in whole and secret not in theirs
