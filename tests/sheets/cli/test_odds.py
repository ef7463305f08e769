import json
import subprocess
import sys

import pytest

from huun.cli import main as cli
from support import Printout


@pytest.fixture
def huun(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    return lambda line: (cli.run(line.split(), lambda *_: pytest.fail("The window was opened")), *capsys.readouterr())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("12", (0.6, 0.05, 0.05)),
        ("+20", (1, 0.05, 0)),
        ("10 --tattoo", (0.55, 0.1, 0)),
        # The reactor's 1 takes away a twentieth of the criticals.
        ("12 --against 9", (0.44, 0.0475, 0.05)),
        ("--against 10 15", (204 / 400, 0.0475, 0.05)),
        ("10 --against -3", (0.5, 0.05, 0.05)),
        ("10 --against −3", (0.5, 0.05, 0.05)),
        ("-2", (0, 0, 0.05)),
        ("−2", (0, 0, 0.05)),
    ],
)
def test_odds_as_json(huun, line, expected):
    code, out, err = huun(f"odds {line} --json")
    assert (code, err) == (0, "")
    assert json.loads(out) == dict(zip(("success", "critical", "botch"), expected, strict=True))


def test_odds_in_words(huun):
    assert huun("odds 12 --against 14")[1].splitlines()[0] == "Success: 43.25%"
    assert huun("--lang ru odds 12 --against 14")[1].splitlines()[0] == "Успех: 43,25%"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds", "RATING"),
        ("odds many", "'many' is not a whole number"),
        ("odds 1.5", "'1.5' is not a whole number"),
        ("odds 10 --against", "--against"),
        ("odds 10 11", "11"),
        ("pdf --gm-screen chess -o out.pdf", "hunger"),
        ("pdf --gm-screen hunger --blank hunger -o out.pdf", "give one of these"),
    ],
)
def test_wrong_usage(huun, line, cause):
    code, out, err = huun(line)
    assert (code, out) == (2, "")
    assert cause in err.splitlines()[-1]


def test_the_gm_screen_takes_the_print_options(huun, tmp_path):
    assert huun("pdf --gm-screen hunger --paper letter --lang ru -o out.pdf") == (0, "", "")
    page = Printout(tmp_path / "out.pdf").pages[0]
    assert (round(page.width), round(page.height)) == (612, 792)
    assert "ШИРМА МАСТЕРА" in page.texts


def test_odds_load_no_window_printer_or_reference():
    command = [sys.executable, "-v", "-m", "huun_desktop", "odds", "9"]
    loaded = subprocess.run(command, capture_output=True, check=True).stderr.decode(errors="replace")
    assert "import 'huun.games.hunger.rules.odds'" in loaded
    assert [name for name in ("PySide6", "reportlab", "huun.drawing.reference") if f"import '{name}'" in loaded] == []
