import re
from pathlib import Path

from huun.core.assets import ASSETS
from huun.drawing.palette import colours_of

ROOT = Path(__file__).parents[3]


def test_no_colour_is_spelled_outside_the_theme():
    files = [ASSETS / "window.qss", *(ROOT / "sheets").rglob("*.py"), *(ROOT / "desktop").rglob("*.py")]
    spelled = re.compile(r"#[0-9A-Fa-f]{6}|QColor\(\d")
    assert [file.name for file in files if spelled.search(file.read_text("utf-8"))] == []


def test_a_game_restates_shared_roles_for_itself_alone():
    assert (colours_of()["accent"], colours_of("karma")["accent"]) == ("#A3121F", "#4638B8")
    assert colours_of("karma")["danger.dark"] == colours_of("karma")["wounds.mortal"] == "#A3121F"
