"""`huun odds`, `forecast`, `show` and `import` for Health and Reputation."""

import json
from pathlib import Path

import pytest

PARTY = [{"name": "Anna", "stats": {"daring": 1}, "health": ["sickly", "troubling_wound"]}, {"name": "Boris"}]
FIRE = {"name": "Fire", "track": "health", "rating": 3, "difficulty": 1, "stat": "daring"}


@pytest.fixture(autouse=True)
def _campaign(huun):
    evenings = [{"scenes": [{"done": True}]}, {"scenes": [{"done": True, "dangers": [FIRE]}, {"dangers": [FIRE]}]}]
    Path("c.huun").write_text(
        json.dumps({"format": 2, "kind": "repute-campaign", "party": PARTY, "evenings": evenings})
    )


@pytest.mark.parametrize(("words", "ways"), [("-1", (3, 12, 21)), ("+2 --clouded", (0, 30, 6))])
def test_odds(huun, words, ways):
    found = json.loads(huun(f"odds {words} --game repute --json")[1])
    assert [found[key] * 36 for key in ("full", "partial", "miss")] == pytest.approx(ways)


def test_the_forecast_is_of_the_scenes_still_to_play(huun):
    found = json.loads(huun("forecast c.huun --json")[1])
    assert [(one["name"], one["out"]) for one in found["heroes"]] == [("Anna", pytest.approx(21 / 36)), ("Boris", 0)]
    assert found["hero_out"] == found["scenes"][0]["hero_out"] == pytest.approx(21 / 36)
    code, out, err = huun("forecast c.huun --seed 3")
    assert code == 0 and "Somebody goes out: 58.3%" in out and "is exact" in err
    assert huun("forecast c.huun --evening 1")[0] == 1


def test_the_party_goes_out_as_a_roster_and_comes_back_as_shown(huun):
    assert huun("export c.huun -o party.csv")[0] == huun("import party.csv -o back")[0] == 0
    shown = json.loads(huun("show back/Anna.huun --json")[1])
    assert shown.pop("warnings") == [] and shown == json.loads(huun("show c.huun --json")[1])["party"][0]
    assert (shown["kind"], shown["health"]) == ("repute", 3)
