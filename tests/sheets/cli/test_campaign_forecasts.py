"""`huun forecast` for a campaign, and `huun design`."""

import json
from pathlib import Path

import pytest

AXE = {"kind": "hunger-foe", "name": "Raider", "gear": [{"item": "axe"}]}
HEROES = [{"name": name, "skills": {"melee": 3}, "gear": [{"item": "macuahuitl"}]} for name in ("Ana", "Ben")]
FIGHT = {"fighters": [{"count": 2, "sheet": AXE}]}
EVENINGS = [
    {"scenes": [{"done": True}]},
    {"scenes": [{"name": "Ford", "encounter": FIGHT}, {"name": "Camp"}, {"name": "Stair", "encounter": FIGHT}]},
]


@pytest.fixture(autouse=True)
def _files(huun):
    campaign = {"kind": "hunger-campaign", "party": HEROES, "evenings": EVENINGS}
    lamb = {"kind": "hunger-foe", "wounds": 6}
    for name, data in {"year": campaign, "axe": AXE, "lamb": lamb}.items():
        Path(f"{name}.huun").write_text(json.dumps({"format": 2, **data}))


def test_the_first_evening_with_a_scene_to_play_is_forecast(huun):
    code, out, _ = huun("forecast year.huun --json --fights 500")
    found = json.loads(out)
    ford, camp, stair = found["scenes"]
    assert code == 0 and found["heroes_win"] + found["foes_win"] + found["undecided"] == pytest.approx(1)
    assert (ford["name"], ford["reached"]) == ("Ford", 1) and 1 > camp["reached"] == stair["reached"] > found[
        "heroes_win"
    ]
    assert 0 < ford["hero_death"] == camp["hero_death"] < stair["hero_death"] == found["hero_death"]
    assert "Stair · Getting there" in huun("forecast year.huun --evening 2 --fights 9")[1]


@pytest.mark.parametrize(
    ("line", "code", "told"),
    [
        ("forecast year.huun --evening 1", 1, "Evening 1 has no scene left"),
        ("forecast year.huun --evening 3", 1, "There is no evening 3"),
        ("design year.huun --risk 25 -o out.huun", 2, "not a fraction"),
        ("design ix.huun --risk 0.2 -o out.huun", 1, "an encounter or a campaign"),
        ("design year.huun --risk 0.2 -o year.huun", 1, "it would replace"),
        ("design year.huun --risk 0.2 -o out.huun --foes year.huun", 1, "holds no foe"),
        ("design year.huun --risk 0,5 -o out.huun --foes lamb.huun", 1, "No line-up of these foes"),
    ],
)
def test_refusals(huun, line, code, told):
    result = huun(line)
    assert result[0] == code and told in result[2] and not Path("out.huun").exists()


def test_a_designed_fight_holds_its_risk_on_other_dice(huun):
    assert huun("design year.huun --risk 0.3 -o out.huun --foes axe.huun")[0] == 0
    assert {row["sheet"]["name"] for row in json.loads(Path("out.huun").read_text())["fighters"]} == {
        "Ana",
        "Ben",
        "Raider",
    }
    found = json.loads(huun("forecast out.huun --json --seed 99 --fights 10000")[1])
    assert found["hero_death"] == pytest.approx(0.3, abs=0.03)
