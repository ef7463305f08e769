import re
import subprocess
import sys
from pathlib import Path

import pytest

from huun.games.registry import KINDS, game_of
from huun_desktop.games.registry import editor_of

HERO = str(Path(__file__).parents[2] / "samples" / "ix-saknit.huun")
LISTING = "import sys; from huun_desktop.launch import main; assert not main(); print(*sys.modules, file=sys.stderr)"


@pytest.mark.parametrize("key", KINDS)
def test_each_line_of_the_registries_names_its_own_kind(key):
    assert (KINDS[key].id, KINDS[key].model().kind, KINDS[key].game) == (key, key, game_of(key).id)
    assert editor_of(key).kind is KINDS[key]


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], ("pydantic", "reportlab", "huun.games.hunger", "huun.games.karma", "huun.games.repute")),
        (["pdf", HERO, "-o", "hero.pdf"], ("huun.games.karma", "huun.games.repute", "huun.games.hunger.combat")),
    ],
)
def test_a_command_loads_only_what_it_uses(arguments, unwanted, tmp_path):
    command = [sys.executable, "-c", LISTING, *arguments]
    loaded = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stderr.decode().split()
    assert "huun.cli" in loaded
    # What names a game's kinds and commands is all that is loaded of a game that is not used.
    naming = r"huun\.games\.\w+(\.game|\.cli)?"
    assert [name for name in loaded if name.startswith(unwanted) and not re.fullmatch(naming, name)] == []
