import csv
import json
from pathlib import Path

import pytest

from huun.games.karma.campaign_kind import CAMPAIGN
from huun.games.karma.kinds import FOE
from huun.games.karma.rules.view import derive
from huun.games.shared.design import requests as design_requests
from huun.storage import files
from support import EN

ADVENTURE = CAMPAIGN.examples(EN)[0]


@pytest.fixture(autouse=True)
def _adventure(huun):
    Path("relay.huun").write_bytes(files.serialise(ADVENTURE))


def test_the_evening_is_forecast_scene_by_scene(huun):
    found = json.loads(huun("forecast relay.huun --json")[1])
    assert [scene["name"] for scene in found["scenes"]] == [scene.name for scene in ADVENTURE.evenings[0].scenes]
    assert found["scenes"][0]["hero_death"] == 0 < found["scenes"][-1]["hero_death"] == found["hero_death"]


def test_a_designed_fight_has_its_risk_on_other_dice(huun, monkeypatch):
    monkeypatch.setattr(design_requests, "FIGHTS", 4000)
    huun("design relay.huun --risk 0.2 -o fight.huun")
    assert files.load(Path("fight.huun")).kind == "karma-encounter"
    found = json.loads(huun("forecast fight.huun --json --seed 99 --fights 3000")[1])
    assert found["hero_death"] == pytest.approx(0.2, abs=0.045)


def values(one):
    return one.model_dump(exclude={"id", "portrait"})


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_party_goes_through_a_roster_and_back(huun, language):
    huun(f"export relay.huun -o party.csv --lang {language}")
    huun("import party.csv -o back")
    back = {one.name: values(one) for one in map(files.load, Path("back").glob("*.huun"))}
    assert back == {one.name: values(one) for one in ADVENTURE.party}


def test_foes_keep_their_own_numbers_in_a_roster_and_take_its_edits(huun):
    foes = FOE.examples(EN)
    for n, foe in enumerate(foes):
        Path(f"{n}.huun").write_bytes(files.serialise(foe))
    huun(f"export {' '.join(f'{n}.huun' for n in range(len(foes)))} -o foes.csv")
    table = Path("foes.csv")
    table.write_bytes(table.read_bytes().replace(b"Pulse carbine; Flak vest", b"Pulse carbine x2"))
    huun("import foes.csv --as karma-foe -o back")
    back = {one.name: one for one in map(files.load, Path("back").glob("*.huun"))}
    assert [foe.name for foe in foes if values(back[foe.name]) != values(foe)] == ["Corporate trooper"]
    assert [(g.name, g.count, g.range) for g in back["Corporate trooper"].gear] == [("Pulse carbine", 2, 80)]


def test_a_typed_roster_is_read_and_an_unknown_trait_is_named(huun):
    rows = [
        ("Name", "Endurance", "Agility", "Traits", "Gear"),
        ("Ana", 2, 1, "fencing", "dagger x2, leather"),
        ("Bo", 0, 0, "Flying", ""),
    ]
    with Path("typed.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    assert "“Flying” is not a trait" in huun("import typed.csv -o typed")[2]
    ana = files.load(Path("typed/Ana.huun"))
    assert derive(ana).value("health") == 12 and [(g.item, g.count) for g in ana.gear] == [
        ("dagger", 2),
        ("leather", 1),
    ]
