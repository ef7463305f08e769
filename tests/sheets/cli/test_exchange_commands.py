import json
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from huun.pdf.raster import Pages
from huun.storage import files
from support import SAMPLE, Printout


def test_import_lists_its_files_and_overwrites_none(huun):
    Path("out").mkdir()
    Path("out/чуэн.huun").write_text("mine")
    code, out, err = huun("import roster.csv -o out --as hunger-foe")
    assert (code, err) == (0, "")
    assert [Path(line).name for line in out.splitlines()] == ["Баатз.huun", "Чуэн 2.huun", "Ahau-Kin.huun"]
    assert Path("out/чуэн.huun").read_text() == "mine"
    assert files.load(Path("out/Баатз.huun")).kind == "hunger-foe"


def test_a_guessed_encoding_is_named_and_a_chosen_one_is_used(huun):
    Path("t.csv").write_text("Name,Melee\nЧуэн,1\n", "cp1251")
    code, out, err = huun("import t.csv -o a")
    assert (code, Path(out.strip()).stem) == (0, "Чуэн") and "read as Windows-1251" in err
    code, out, err = huun("import t.csv -o b --encoding KOI8_R")
    assert (code, Path(out.strip()).stem, err) == (0, "вСЩМ", "")


def test_every_command_warns_of_a_file_that_is_not_unicode(huun):
    Path("ix.huun").write_text(SAMPLE.read_text("utf-8"), "cp1251")
    for line in ("show ix.huun", "pdf ix.huun -o a.pdf", "export ix.huun -o a.csv"):
        code, _, err = huun(line)
        assert code == 0 and "ix.huun: warning: The file is not in Unicode, so it was read as Windows-1251." in err
    shown = json.loads(huun("show ix.huun --json")[1])
    assert (shown["name"], [each["code"] for each in shown["warnings"]]) == ("Иш-Сакнит", ["encoding"])


def test_awkward_names_get_legal_files_and_a_bad_row_exits_with_1(huun):
    Path("t.csv").write_text("Name,Melee\nCON,1\n../Иц: ?,1\nTok,1\ntok,2\n,3\nBad,9\n", "utf-8")
    code, _, err = huun("import t.csv -o a/b")
    assert code == 1 and "row 7, column B (Melee): “9” is not a whole number from 0 to 3." in err
    assert {path.stem for path in Path("a/b").iterdir()} == {"_CON", "Иц", "Tok", "tok 2", "Unnamed hero"}


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("import none.csv -o out", 1, "no such file"),
        ("import roster.csv -o ix.huun", 1, "Could not write"),
        ("import roster.csv -o out --encoding russian", 2, "“russian” is not an encoding; try one of: utf-8, cp1251"),
        ("import roster.csv -o out --encoding base64", 2, "not an encoding"),
        ("import roster.csv -o out --encoding idna", 2, "not an encoding"),
        ("import roster.csv", 2, "required"),
        ("export ix.huun -o ix.huun", 2, "must end in"),
        ("export ix.huun -o a.csv --page 2", 2, "only for a PNG"),
        ("export ix.huun -o a.png --page 9", 1, "no page 9"),
        ("export ix.huun none.huun -o a.csv", 1, "no such file"),
        ("show ix.huun --json --markdown", 2, "not both"),
        ("pdf --party --blank hunger -o a.pdf", 2, "--party needs"),
    ],
)
def test_a_failure_writes_nothing(huun, line, code, cause):
    result, out, err = huun(line)
    assert (result, out) == (code, "") and cause in err
    assert {path.name for path in Path().iterdir()} == {"ix.huun", "roster.csv"}


def test_an_exported_roster_shows_the_same_sheet(huun):
    huun("export ix.huun -o a.XLSX --lang ru")
    huun("import a.XLSX -o out")
    first, second = map(json.loads, huun("show ix.huun out/Иш-Сакнит.huun --json")[1].splitlines())
    assert first == second


def test_a_page_as_a_picture_and_a_stat_block(huun):
    assert huun("export ix.huun -o a.png")[0] == 0
    with Image.open("a.png") as image:
        assert image.size == pytest.approx((210 / 25.4 * 200, 297 / 25.4 * 200), abs=2)
        assert image.convert("L").getextrema()[0] < 60
    assert "- **Macuahuitl**: 12, damage 2, 3 unarmoured" in huun("show ix.huun --markdown")[1].splitlines()


def test_a_picture_out_of_several_files_is_that_page_of_their_pdf(huun):
    huun("import roster.csv -o .")
    names = "ix.huun Чуэн.huun ix.huun"
    huun(f"pdf {names} -o all.pdf")
    with Pages(Path("all.pdf").read_bytes()) as pages:
        last = len(pages)
        for page in (2, 3, last):
            assert huun(f"export {names} --page {page} -o {page}.png")[0] == 0
            with Image.open(f"{page}.png") as image:
                pixels = pages.render(page - 1, image.width)
                expected = Image.frombytes("RGB", image.size, pixels.data, "raw", "RGB", pixels.stride)
                assert ImageChops.difference(image, expected).getbbox() is None
    assert f"the last is {last}." in huun(f"export {names} --page {last + 1} -o none.png")[2]


def test_a_party_on_one_page(huun):
    huun("import roster.csv -o .")
    assert huun("pdf --party ix.huun Чуэн.huun -o a.pdf")[0] == 0
    (page,) = Printout(Path("a.pdf")).pages
    assert "Иш-Сакнит" in page.text and "Чуэн" in page.text


def test_a_pdf_shows_all_its_sheets_unless_they_were_left_out(huun):
    huun("import roster.csv -o .")
    assert huun("pdf ix.huun Чуэн.huun -o a.pdf") == (0, "", "")
    assert [json.loads(line)["name"] for line in huun("show a.pdf --json")[1].splitlines()] == ["Иш-Сакнит", "Чуэн"]
    assert huun("pdf a.pdf --no-attach -o b.pdf")[0] == 0
    assert huun("show b.pdf")[0] == 1


def test_a_terminal_gets_a_progress_bar_for_a_batch(huun, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\r[############............] 1/2" in huun("pdf ix.huun ix.huun -o a.pdf")[2]
    assert huun("pdf ix.huun -o a.pdf")[2] == ""
