import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from huun.games import KINDS
from huun_desktop.games import EDITORS

ROOT = Path(__file__).parents[2]
HERO = str(Path(__file__).parents[1] / "samples" / "ix-saknit.huun")
LISTING = "import sys; from huun_desktop.launch import main; assert not main(); print(*sys.modules, file=sys.stderr)"


@pytest.mark.parametrize("key", sorted({*KINDS, *EDITORS}))
def test_each_line_of_the_registries_names_its_own_kind(key):
    assert KINDS[key].id == key
    assert EDITORS[key].kind is KINDS[key]


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"pydantic", "reportlab", "huun.games.hunger"}),
        (["pdf", HERO, "-o", "hero.pdf"], {"huun.games.karma", "huun.games.repute", "huun.games.hunger.combat"}),
    ],
)
def test_a_command_loads_only_what_it_uses(arguments, unwanted, tmp_path):
    command = [sys.executable, "-c", LISTING, *arguments]
    loaded = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stderr.decode().split()
    assert "huun.cli" in loaded
    assert not unwanted.intersection(loaded)


def test_everything_that_is_imported_late_exists():
    sources = [path.read_text("utf-8") for folder in ("sheets", "desktop") for path in (ROOT / folder).rglob("*.py")]
    places = {place for text in sources for place in re.findall(r'"(huun[\w.]*:\w+)"', text)}
    assert len(places) > 50
    for place in places:
        assert resolve_name(place), place
