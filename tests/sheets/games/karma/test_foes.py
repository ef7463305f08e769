import json
from random import Random

import pytest

from huun.cli import main as cli
from huun.games.karma.edits.random_foe import random_foe
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.kinds import FOE
from huun.games.karma.rules.view import derive
from huun.games.karma.tables import ROLES
from huun.storage import files
from support import EN, printed


def test_a_dozen_ready_made_foes_are_ours_and_break_no_rule():
    foes = FOE.examples(EN)
    assert len(foes) == 12 and {foe.gloss for foe in foes} == {"Fantasy", "Science fiction"}
    assert [foe.name for foe in foes if derive(foe).notices or not foe.ours] == []


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("budget", [0, 40, 150])
def test_a_generated_foe_is_legal_and_spends_most_of_its_budget(role, budget):
    view = derive(random_foe(budget, role, Random(budget), EN, futuristic=budget > 100))
    assert not view.notices and budget * 0.8 <= view.ledger.spent.value <= budget


def run(capsys, *arguments):
    assert cli.run([*map(str, arguments), "--json"], None) == 0
    return json.loads(capsys.readouterr().out)


def test_the_odds_command(capsys):
    # Faces 3 to 8 meet 5. Against d4 + 2, a 3 beats 1 face, a 4 two, a 5 three and a 6 all four.
    assert run(capsys, "odds", "d8+2", "--game", "karma") == {"success": 6 / 8, "fumble": 1 / 8}
    assert run(capsys, "odds", "d6", "--against", "d4+2", "--game", "karma")["success"] == pytest.approx(10 / 24)


def test_an_encounter_is_shown_and_forecast(capsys, tmp_path):
    files.save(ENCOUNTER.examples(EN)[0], path := tmp_path / "bridge.huun")
    assert [row["count"] for row in run(capsys, "show", path)["fighters"]] == [1, 1, 1, 1, 1, 2, 1]
    found = run(capsys, "forecast", path, "--fights", 200)
    # The knight takes captives, so a lost fight is no death.
    assert 0 < found["foes_win"] == found["hero_taken"] > found["hero_death"]


def test_a_stat_block_offers_no_block_to_one_with_nothing_to_block_with():
    blocks = {foe.name: "Block" in printed(foe).text for foe in FOE.examples(EN)[:4:3]}
    assert blocks == {"Road bandit": True, "Grey wolf": False}


def test_the_players_part_of_the_pack_names_no_foe():
    bridge = ENCOUNTER.examples(EN)[0]
    whole, theirs = printed(bridge).text, printed(bridge, parts=("party",)).text
    secrets = ("Fallen knight", "toll", "down in", "What drives the risk")
    assert all(word in whole and word not in theirs for word in secrets) and "Vesna Korr" in theirs
