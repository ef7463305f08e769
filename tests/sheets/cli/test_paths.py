"""No command's output destroys an input, or a file of another type."""

import os
import subprocess
import sys
from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from pypdf import PdfReader

from huun.cli.paths import expand_wildcards
from huun.core.errors import HuunError
from huun.storage import files
from support import SAMPLE, SAMPLES, hero, printed

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, and a folder that can be deleted in use")


@pytest.fixture(autouse=True)
def _files(huun):
    Path("x.pdf").write_bytes(printed(hero()).data)
    for name in ("hero.csv", "hero.png", "hero.pdf", "hero"):
        Path(name).write_bytes(SAMPLE.read_bytes())
    Path("table.xlsx").write_bytes(Path("roster.csv").read_bytes())
    Path("book.csv").write_bytes((SAMPLES / "roster.xlsx").read_bytes())
    Path("notes.txt").write_text("The priest did it.")


def assert_refused(huun, line, code, cause):
    def contents():
        return {path: path.read_bytes() for path in Path().iterdir()}

    before, (given, _, err) = contents(), huun(line)
    assert given == code and cause in err and contents() == before


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("pdf x.pdf --handout -o x.pdf", 1, "would replace x.pdf, which Huun is reading"),
        ("pdf ix.huun x.pdf --party -o ./x.pdf", 1, "would replace x.pdf"),
        ("export hero.csv -o hero.csv", 1, "would replace hero.csv"),
        ("import roster.csv -o roster.csv", 1, "would replace roster.csv"),
        ("import roster.csv -o ix.huun", 1, "in the way"),
        ("pdf ix.huun -o roster.csv", 1, "must end in .pdf, not .csv"),
        ("pdf --blank karma -o new.PNG", 1, "must end in .pdf, not .png"),
        *((f"pdf ix.huun -o {name}", 1, "another type") for name in ("hero", "hero.pdf")),
        *((f"export ix.huun -o {n}", 1, "another type") for n in ("hero.csv", "hero.png", "table.xlsx", "book.csv")),
        ("pdf ix.huun -o newdir/", 2, "names a folder"),
        ("export ix.huun -o new.csv/", 2, "names a folder"),
        ("pdf ix.huun -o -", 2, "standard output"),
        ("import roster.csv -o -", 2, "standard output"),
    ],
)
def test_a_wrong_output_is_refused_with_its_cause(huun, line, code, cause):
    assert_refused(huun, line, code, cause)


@posix_only
@pytest.mark.parametrize(
    ("link", "target", "line", "cause"),
    [
        (os.symlink, "x.pdf", "pdf x.pdf -o link.pdf", "would replace x.pdf"),
        (os.link, "x.pdf", "pdf x.pdf -o link.pdf", "would replace x.pdf"),
        (os.symlink, "roster.csv", "pdf x.pdf -o link.pdf", "another type"),
        (os.symlink, "notes.txt", "export x.pdf -o link.csv", "another type"),
    ],
)
def test_a_link_hides_nothing(huun, link, target, line, cause):
    link(target, line.split()[-1])
    assert_refused(huun, line, 1, cause)


@pytest.mark.parametrize("line", ["pdf -o a.pdf", "pdf -o a", "export -o a.csv", "export -o a.xlsx", "export -o a.png"])
def test_an_empty_file_and_an_earlier_output_are_replaced(huun, line):
    (output := Path(line.split()[-1])).touch()
    assert huun(f"{line} hero")[0] == 0
    first = output.read_bytes()
    files.save(hero(name="Tok"), Path("tok.huun"))
    assert huun(f"{line} tok.huun")[0] == 0 and output.read_bytes() not in (first, b"")


@posix_only
def test_a_deleted_folder_stops_only_a_relative_path(huun, tmp_path):
    (gone := tmp_path / "gone").mkdir()
    script = 'rmdir "$PWD"; "$0" -m huun_desktop pdf "$1" -o a.pdf; "$0" -m huun_desktop pdf "$1" -o "$2"'
    command = ["sh", "-c", script, sys.executable, SAMPLE, tmp_path / "a.pdf"]
    done = subprocess.run(command, cwd=gone, capture_output=True, text=True)
    assert done.stderr == "huun: The current folder has been deleted. Go to another, or give full paths.\n"
    assert files.load(tmp_path / "a.pdf") == files.load(SAMPLE)


def test_a_pdf_is_dated_when_it_is_made(huun, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    huun("pdf ix.huun -o a.pdf")
    assert abs((datetime.now(UTC) - PdfReader("a.pdf").metadata.creation_date).total_seconds()) < 3600


def test_wildcards_are_expanded_as_a_shell_would_and_brackets_stay_brackets():
    for name in ("б[1].huun", "А[1].huun", "в1.huun"):
        Path(name).touch()
    given = Namespace(files=[Path("?[1].huun"), Path("absent")], table=Path.cwd() / "not*.txt", output=Path("*.pdf"))
    expand_wildcards(given)
    assert given.files == [Path("А[1].huun"), Path("б[1].huun"), Path("absent")]
    assert (given.table, given.output) == (Path.cwd() / "notes.txt", Path("*.pdf"))
    for value, cause in (([Path("*.none")], "No file matches"), (Path("*.huun"), "matches several files")):
        with pytest.raises(HuunError, match=cause):
            expand_wildcards(Namespace(files=value))
