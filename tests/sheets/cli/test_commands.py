import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from huun.cli import main as cli
from huun.storage import files
from support import SAMPLE, Printout, hero, printed


@pytest.fixture
def huun(capsys, monkeypatch, tmp_path):
    """Runs a command line in a folder that holds good.huun, odd.huun and bad.huun."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    Path("good.huun").write_bytes(SAMPLE.read_bytes())
    Path("bad.huun").write_text('{"format": 1, "kind": "hunger", "wounds": "many"}')
    files.save(
        hero("axe", "knife", name="Odd🐆", skills=dict.fromkeys(("melee", "lore", "craft", "rites"), 3)),
        Path("odd.huun"),
    )

    def run(line):
        return cli.run(line.split(), lambda *given: pytest.fail("The window was opened")), *capsys.readouterr()

    return run


def process(*arguments, **options):
    command = [sys.executable, "-X", "importtime", "-m", "huun_desktop", *arguments]
    # Without UTF-8, as in a pipe on Windows.
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    return subprocess.run(command, env=environment, stderr=subprocess.PIPE, **{"stdout": subprocess.PIPE, **options})


def test_the_sample_as_json(huun):
    code, out, err = huun("show good.huun --json")
    data = json.loads(out)
    assert (code, err, out.count("\n")) == (0, "", 1)
    assert [data["skills"][skill] for skill in ("melee", "athletics", "lore")] == [13, 12, 8]
    expected = {
        "name": "Иш-Сакнит",
        "warnings": [],
        "points_spent": 18,
        "patronage": {"tepeu": 2, "kukumatz": 0},
        "lives": {"tepeu": 0, "kukumatz": 0},
        "initiative": 7,
        "dash": 13,
        "wound_zone": "light",
        "attacks": [
            {"item": "macuahuitl", "mode": "melee", "rating": 12, "damage": 2},
            {"item": "atlatl", "mode": "throw", "rating": 13, "damage": 2},
        ],
        "defences": [
            {"item": "macuahuitl", "mode": "parry", "rating": 11},
            {"item": "wicker_shield", "mode": "block", "rating": 14},
            {"item": "wicker_shield", "mode": "block_missile", "rating": 17},
        ],
    }
    assert {key: data[key] for key in expected} == expected
    assert huun("show good.huun --json --lang ru")[1] == out


@pytest.mark.parametrize(
    ("line", "system", "words"),
    [
        ("show good.huun", "en", "Melee 13"),
        ("show good.huun", "ru", "Ближний бой 13"),
        ("--lang ru show good.huun", "en", "1 рана"),
        ("show --lang=EN good.huun", "ru", "1 wound"),
        ("--help", "en", "huun pdf"),
        ("pdf --help --lang ru", "en", "ФАЙЛ"),
    ],
)
def test_output_is_in_the_language_asked_for_or_the_systems(huun, monkeypatch, line, system, words):
    monkeypatch.setenv("LANGUAGE", system)
    code, out, err = huun(line)
    assert (code, err) == (0, "") and words in out


def test_a_bad_file_does_not_hide_the_others(huun):
    code, out, err = huun("show bad.huun good.huun --json gone.huun odd.huun")
    good, odd = map(json.loads, out.splitlines())
    assert (code, good["name"]) == (1, "Иш-Сакнит")
    assert [warning["code"] for warning in odd["warnings"]] == ["points_overspent", "slot_full"]
    assert re.fullmatch(r"huun: .*bad\.huun: wounds .* 0 to 7\.\nhuun: .*gone\.huun: there is no such .*\n", err)


@pytest.mark.parametrize("line", ["show odd.huun", "pdf odd.huun -o out.pdf"])
def test_a_broken_rule_is_only_a_warning(huun, line):
    code, out, err = huun(line)
    assert code == 0 and "odd.huun: warning: 6 skill points too many" in err and "warning" not in out
    assert ("U+1F406" in err) == Path("out.pdf").exists() == line.startswith("pdf")


def test_one_pdf_holds_all_the_files_as_the_options_ask(huun):
    assert huun("pdf good.huun odd.huun -o out.pdf --paper Letter --ink-saver --as-it-stands --lang ru")[:2] == (0, "")
    documents = [files.load(Path(name)) for name in ("good.huun", "odd.huun")]
    sheets = Printout(Path("out.pdf"))
    assert ["Иш-Сакнит" in page.text for page in sheets.pages] == [True, True, False, False]
    assert sheets.data == printed(*documents, paper="letter", ink_saver=True, as_it_stands=True, language="ru").data


def test_a_blank_pdf(huun):
    assert huun("pdf --blank hunger -o out.pdf") == (0, "", "")
    assert Path("out.pdf").read_bytes() == printed("hunger", paper="a4").data


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("line", "expected", "named"),
    [
        ("pdf good.huun bad.huun -o out.pdf", 1, "bad.huun"),
        ("pdf good.huun -o no/out.pdf", 1, "out.pdf"),
        ("pdf -o odd.huun good.huun", 1, "odd.huun"),
        ("show .", 1, "."),
        ("show", 2, "huun show"),
        ("pdf good.huun", 2, "-o"),
        ("pdf -o out.pdf", 2, "--blank"),
        ("pdf good.huun --blank hunger -o out.pdf", 2, "--blank"),
        ("pdf --blank chess -o out.pdf", 2, "hunger"),
        ("pdf good.huun -o out.pdf --paper a5", 2, "letter"),
        ("show good.huun --lang de", 2, "de"),
        ("--jsno", 2, "--jsno"),
    ],
)
def test_a_failure_is_explained_and_changes_no_file(huun, line, expected, named, language):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    code, out, err = huun(f"--lang {language} {line}")
    assert (code, out) == (expected, "") and named in err
    assert bool(re.search("[а-я]", err.splitlines()[-1])) == (language == "ru")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_without_a_command_the_window_gets_the_files():
    opened = []
    assert cli.run(["a.huun", "--lang", "ru", "pdf"], lambda *given: opened.append(given) or 3) == 3
    assert opened == [([Path("a.huun"), Path("pdf")], "ru")]


@pytest.mark.parametrize(("line", "output"), [("show good.huun", "Иш-Сакнит"), ("pdf good.huun -o out.pdf", "")])
def test_the_commands_load_no_qt_and_write_utf_8(huun, line, output):
    done = process(*line.split())
    assert done.returncode == 0 and done.stdout.decode().startswith(output)
    assert b"pydantic" in done.stderr and b"PySide6" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
def test_output_that_cannot_be_written_is_no_traceback(huun):
    import resource

    with Path("out.txt").open("wb") as out:
        done = process(
            "show", "good.huun", stdout=out, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))
        )
    messages = [line for line in done.stderr.decode().splitlines() if not line.startswith("import time")]
    assert done.returncode == 1 and len(messages) == 1 and messages[0].startswith("huun: Could not write")
