import json
import subprocess
import sys

import pytest

from huun.cli import main as cli
from huun.games.hunger.encounter import start
from huun.games.hunger.model.encounter import Encounter
from huun.storage import files
from support import SAMPLE, SAMPLES, hero
from support.fights import row
from support.forecasts import from_set_up

AMBUSH = SAMPLES / "cenote-ambush.huun"
DUEL = Encounter(fighters=[row(hero("axe", name="Tok"), "heroes"), row(hero("axe", name="Raider"))])


@pytest.fixture
def huun(capsys, tmp_path):
    def run(source, *options):
        if isinstance(source, Encounter):
            files.save(source, source := tmp_path / "fight.huun")
        return cli.run(["forecast", str(source), "--lang", "en", *options], pytest.fail), *capsys.readouterr()

    return run


def test_one_seed_gives_one_answer_and_the_files_seed_is_the_default(huun):
    code, out, err = huun(DUEL, "--fights", "400", "--seed", "7", "--json")
    data, seeded = json.loads(out), DUEL.put(("forecast", "seed"), 7)
    assert (code, err, data["fights"], data["seed"]) == (0, "", 400, 7)
    assert data["heroes_win"] + data["foes_win"] + data["undecided"] == pytest.approx(1)
    # A mirror match.
    assert data["heroes_win"] == pytest.approx(data["foes_win"], abs=0.15)
    assert data["heroes"][0]["name"] == "Tok"
    assert data["heroes_win"] == from_set_up(seeded, 400).heroes_win
    assert huun(seeded, "--fights", "400", "--json")[1] == out
    assert json.loads(huun(DUEL, "--fights", "400", "--seed", "0", "--json")[1])["rounds"] != data["rounds"]


def test_captors_turn_those_left_dying_into_captives_who_are_not_dead(huun):
    lost = DUEL.put(("fighters", 0, "sheet", "wounds"), 6)
    captors = lost.put(("fighters", 1, "sheet", "tactics", "captives"), True)
    keys = ("hero_death", "hero_killed", "hero_left_dying", "hero_taken")
    left, taken = (json.loads(huun(each, "--fights", "10", "--json")[1]) for each in (lost, captors))
    assert [left[key] for key in keys] == [1, 0, 1, 0] and [taken[key] for key in keys] == [0, 0, 0, 1]
    assert [taken["heroes"][0][key] for key in ("dying", "dead", "taken")] == [1, 0, 1]
    text = huun(captors, "--fights", "10")[1]
    assert "Taken captive: 100%" in text and "dying 0%, taken 100%, killed 0%" in text
    assert (
        "against careless foes" in text and ", deadly\nKilled: 0%\nLeft dying: 100%" in huun(lost, "--fights", "10")[1]
    )


def test_a_running_fight_counts_only_when_asked_for(huun):
    lost = DUEL.changed(fight=start.open_fight(DUEL).put(("combatants", 0, "body", "wounds"), 7))
    assert huun(lost, "--fights", "200") == huun(DUEL, "--fights", "200")
    assert "The foes win: 100%" in huun(lost, "--fights", "200", "--as-it-stands")[1]
    code, _, err = huun(DUEL, "--fights", "200", "--as-it-stands")
    assert code == 0 and "No fight is running" in err


@pytest.mark.parametrize(
    ("source", "options", "code", "cause"),
    [
        (SAMPLE, (), 1, "Only an encounter"),
        (DUEL.remove(("fighters", 1)), (), 1, "both sides"),
        (Encounter(), (), 1, "both sides"),
        *((DUEL, ("--fights", n), 2, "from 1 to 1000000") for n in ("0", "-5", "many", "1000001", "9" * 5000)),
        (DUEL, ("--seed", "-1"), 2, "from 0 to"),
    ],
)
def test_refusals_name_their_cause(huun, source, options, code, cause):
    result, out, err = huun(source, *options)
    assert (result, out) == (code, "") and cause in err


@pytest.mark.parametrize(("command", "numpy"), [(("forecast", "--fights", "20"), True), (("show",), False)])
def test_only_a_forecast_loads_numpy_and_neither_loads_qt(command, numpy):
    line = [sys.executable, "-X", "importtime", "-m", "huun_desktop", *command, str(AMBUSH)]
    imports = subprocess.run(line, capture_output=True, encoding="utf-8", check=True).stderr
    assert ("numpy" in imports, "PySide6" in imports) == (numpy, False)
