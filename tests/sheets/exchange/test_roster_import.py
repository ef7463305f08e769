"""Rosters as people and spreadsheets save them."""

import datetime
import io
import random
import re
import struct
import zipfile

import pytest

from huun.core.errors import HuunError
from huun.core.i18n import Translator
from huun.exchange.roster_export import save_roster
from huun.exchange.roster_import import parse_roster
from huun.games.registry import KINDS
from huun.storage import files
from support import EN, SAMPLES
from support.rosters import ROSTER, ROWS, as_text, read, repacked, workbook

# Typed from the sample by hand.
EXPECTED = [
    ("Баатз", {"melee": 2, "stealth": 1, "athletics": 1}, 1, 0, 0,
     {"axe": "belt", "spear": "hands", "euatl": "body"}, "Guards the north gate"),
    ("Чуэн", {"melee": 1, "shooting": 3, "stealth": 2}, 0, 0, 1,
     {"knife": "belt", "bow": "hands"}, "Scout, afraid of caves"),
    ("Ahau-Kin", {"melee": 3, "athletics": 2}, 2, 1, 0, {"macuahuitl": "belt", "ichcahuipilli": "body"}, "Captain"),
]  # fmt: skip
RUSSIAN = """ИМЯ;ближний  бой;Стрельба;Скрытность;Атлетика;Тепеу;Кукумац;Раны;Пояс;В руках;Тело;Заметки
Баатз;+2;0;1;1;1;0;0;Ч'ак;копье;Эуатль;Guards the north gate
Чуэн;1;3,0;2.0;-;;;1;Нож;Лук;нет;Scout, afraid of caves
Ahau-Kin;3;0;0;2;2;1;0;МАКУАВИТЛЬ;;Ичкауипилли;Captain
"""
TEXT = as_text()
XLS = (SAMPLES / "roster.xls").read_bytes()
ODS = (SAMPLES / "roster.ods").read_bytes()


def gist(heroes):
    return [
        (h.name, dict(h.skills), h.patronage.tepeu, h.patronage.kukumatz, h.wounds,
         {g.item: g.slot for g in h.gear}, h.notes)
        for h in heroes
    ]  # fmt: skip


@pytest.mark.parametrize(("body", "size"), [("Корпус", "Ростом с человека"), ("Тело", "Размер человека")])
def test_the_russian_of_released_rosters_is_read_beside_todays(body, size):
    (hero,), _ = read(f"Имя;Размер;{body}\nБаатз;{size};Эуатль\n")
    assert (hero.size, [(g.item, g.slot) for g in hero.gear], hero.notes) == ("human", [("euatl", "body")], "")


def _renamed(change):
    """The sample workbook, with the names of its parts changed."""
    with zipfile.ZipFile(SAMPLES / "roster.xlsx") as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            (info := zipfile.ZipInfo()).filename = change(name)
            new.writestr(info, old.read(name))
    return data.getvalue()


SAME = {
    "as it is": ROSTER.read_bytes(),
    **{code: TEXT.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    **{f"split by {sign!r}": as_text(separator=sign) for sign in ";\t|"},
    "fenced in a chat": f"```csv\n{TEXT}```\n",
    "numbers in other styles": TEXT.replace(",3,", ",3.00E+00,").replace(",2,", ",２,"),
    "old Mac lines": as_text(ending="\r"),
    "sep line": "sep=;\r\n" + as_text(separator=";"),
    "Russian": RUSSIAN,
    "columns reversed": as_text([row[::-1] for row in ROWS]),
    "blank rows and columns": as_text([r for row in ROWS for r in ([], ["", *row[:3], "", *row[3:], ""], [""] * 9)]),
    "padded": as_text([[f"\xa0{cell} " for cell in row] for row in ROWS]),
    "Maya names and ids": TEXT.replace("Axe", "Ch’ak").replace("Knife", "hets`nab").replace("Spear", "Naab te (spear)"),
    "dashes for nothing": TEXT.replace(",0,", ",—,").replace(",,", ",–,"),
    "ranges in headings": TEXT.replace("Melee", "Melee (0–3)"),
    "one gear column": as_text([[*r[:8], "Gear" if r is ROWS[0] else "; ".join(r[8:11]), r[11]] for r in ROWS]),
    "xlsx": workbook(ROWS),
    "xlsx from C4": workbook([[], [], [], *(["", "", *row] for row in ROWS)]),
    "xlsx on two sheets": workbook(ROWS[:2], [], [row[::-1] for row in (ROWS[0], *ROWS[2:])]),
    "a cached formula": repacked(workbook(ROWS), lambda xml: xml.replace(b"<v>3</v>", b"<f>[1]S!A1+1</f><v>3</v>")),
    "a million claimed rows": repacked(
        workbook(ROWS),
        lambda xml: xml.replace(b"A1:L4", b"A1:XFD1048576").replace(
            b"</sheetData>", b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
        ),
    ),
    "saved by LibreOffice": (SAMPLES / "roster.xlsx").read_bytes(),
    "ods": ODS,
    "xlsx with backslashes": _renamed(lambda name: name.replace("/", "\\")),
    "xlsx with no styles": _renamed(lambda name: name.replace("styles", "unused")),
    "xlsx with its strings elsewhere": repacked(
        _renamed(lambda name: name.replace("sharedStrings", "words")),
        lambda xml: xml.replace(b"sharedStrings.xml", b"words.xml"),
        "xl/_rels/workbook.xml.rels",
    ),
    "xlsx in UTF-16": repacked(workbook(ROWS), lambda xml: xml.decode().encode("utf-16")),
    "xlsx with capitals": _renamed(lambda name: name.replace("sharedStrings", "SharedStrings")),
    **{
        f"a line break in a heading, split by {sign!r}": as_text(
            [["Melee\n(0-3)", ROWS[0][0], *ROWS[0][2:]], *([row[1], row[0], *row[2:]] for row in ROWS[1:])], sign
        )
        for sign in ",;\t"
    },
    "line breaks in every heading": as_text([[f"{title}\n(x)" for title in ROWS[0]], *ROWS[1:]], ";"),
    "xls": XLS,
}


@pytest.mark.parametrize("way", SAME)
def test_the_sample_reads_the_same_with_nothing_to_say(way):
    heroes, said = read(SAME[way])
    assert (gist(heroes), said) == (EXPECTED, [])


@pytest.mark.parametrize(
    ("text", "code", "name"),
    [
        *(
            (text, *page)
            for text in (TEXT, RUSSIAN)
            for page in (("cp1251", "1251"), ("cp866", "866"), ("koi8-r", "KOI8"))
        ),
        (RUSSIAN, "mac-cyrillic", "Mac"),
    ],
)
def test_an_old_code_page_is_told_and_named(text, code, name):
    heroes, (remark,) = read(text.encode(code))
    assert gist(heroes) == EXPECTED and name in remark


def test_a_wrong_guess_is_named_and_can_be_overruled():
    raw = TEXT.encode("mac-cyrillic")
    assert "read as Windows-1251" in read(raw)[1][0]
    heroes, said = read(raw, "mac-cyrillic")
    assert (gist(heroes), said) == (EXPECTED, [])


@pytest.mark.parametrize("name", ["Иц", "Баатз", "Чуэн", "Юля", "Иш-Сакнит"])
@pytest.mark.parametrize("table", ["Name,Melee\r\n{},1\r\n", "Имя\n{}"])
@pytest.mark.parametrize("code", ["cp1251", "utf-16-le", "utf-16-be"])
def test_one_short_name_is_enough(name, table, code):
    assert [hero.name for hero in read(table.format(name).encode(code))[0]] == [name]


def test_one_bad_byte_in_utf8_costs_one_letter():
    heroes, (warning,) = read(RUSSIAN.encode().replace(b"Captain", b"Capt\xffin"))
    assert gist(heroes)[:2] == EXPECTED[:2] and warning.startswith("row 4, column L (Заметки): Some letters were lost")


def test_western_accents_are_not_taken_for_cyrillic():
    assert [hero.name for hero in read("Name,Melee\nItzamná,1\nK’inich,2".encode("cp1252"))[0]] == [
        "Itzamná",
        "K’inich",
    ]


def test_rows_that_are_not_characters_are_named():
    heroes, said = read(as_text([["Name"], [], *ROWS[:3], ROWS[0], ROWS[3], ["Итого", "6"], ["", "(0-3)", "0–3"]]))
    assert gist(heroes) == EXPECTED
    assert [line.partition(":")[0] for line in said] == ["row 1", "row 6", "row 8", "row 9"]


@pytest.mark.parametrize("bad", ["4", "−1", "1.5", "1,000", "two", "#REF!", "1e1", "9" * 5000])
def test_a_bad_cell_is_named_and_the_other_rows_are_read(bad):
    heroes, (problem,) = read(as_text([ROWS[0], [], ["Tok", "1", bad], ROWS[1]]))
    assert gist(heroes) == EXPECTED[:1]
    assert problem.startswith("row 3, column C (Shooting): ")


def test_what_is_not_understood_goes_into_the_notes():
    (hero,), said = read('Name,Stelth,Melee,Melee,Notes\nTok,2,1,3,"one\r\ntwo",extra')
    assert (hero.notes, dict(hero.skills)) == ("one\ntwo\nStelth: 2\nMelee: 3\nextra", {"melee": 1})
    assert [line.partition(":")[0] for line in said] == ["column B (Stelth)", "column D (Melee)", "column F"]
    assert "“stealth”" in said[0]


def test_an_unknown_item_is_carried_under_its_name():
    (hero,), (warning,) = read('Name,Belt\nTok,"Flute (bone, old), knife and sling"')
    assert [(g.item, g.name) for g in hero.gear] == [("other", "Flute (bone, old)"), ("knife", ""), ("sling", "")]
    assert warning.startswith("row 2, column B (Belt): “Flute (bone, old)”")


def test_typed_quotes_and_a_negative_number():
    heroes, _ = read('Name,Glory\n"Jaguar" Paw,– 3\nIx "Red",−2')
    assert [(hero.name, hero.glory) for hero in heroes] == [("Jaguar Paw", -3), ('Ix "Red"', -2)]


def test_what_only_a_workbook_has():
    def change(book):
        book["S1"].merge_cells("B2:B3")
        book["S3"].sheet_state = "hidden"

    cast = [["Name", "City", "Melee", "Notes"], ["A", "Tikal", 1, datetime.date(2024, 3, 1)], ["B"], ["C", "", "=1+1"]]
    heroes, said = read(workbook(cast, [["Loot"], ["jade"]], ROWS, change=change))
    assert [(h.name, h.city, h.notes) for h in heroes] == [("A", "Tikal", "2024-03-01"), ("B", "Tikal", "")]
    assert "“S3” is hidden" in said[0] and said[1].startswith("sheet “S2”: ")
    assert said[2].startswith("sheet “S1”, row 4, column C (Melee): This formula has no saved result")


def test_an_exported_csv_saved_as_xlsx_loses_its_guarding_apostrophe():
    assert read(workbook([["Name"], ["'=Tok"]]))[0][0].name == "=Tok"


def _in_sheet(xml):
    return repacked(workbook(ROWS), lambda old: old.replace(b"</sheetData>", xml + b"</sheetData>"))


def _in_ods(*rows):
    xml = re.sub(r"\bt:", "table:", "".join(rows)).replace("<p>", "<text:p>").replace("</p>", "</text:p>").encode()
    return repacked(ODS, lambda old: old.replace(b"</table:table>", xml + b"</table:table>"), "content.xml")


def _ods_row(name, more="", of_row=""):
    cell = f'<t:table-cell office:value-type="string"><p>{name}</p></t:table-cell>'
    return f"<t:table-row {of_row}>{cell}{more}</t:table-row>"


def test_a_formula_that_fails_is_a_bad_cell_in_xlsx_and_ods():
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    ods = _in_ods(_ods_row("Tok", f'<t:table-cell t:formula="of:=1/0" {error}><p>#DIV/0!</p></t:table-cell>'))
    for raw in (workbook([*ROWS, ["Tok", "#DIV/0!"]]), ods):
        heroes, said = read(raw)
        assert (gist(heroes), said) == (
            EXPECTED,
            ["row 5, column B (Melee): The formula here gives the error #DIV/0!."],
        )


def test_a_cell_merged_down_in_ods_counts_for_each_row():
    rank = '<t:table-cell t:number-rows-spanned="2" office:value-type="float" office:value="3"/>'
    heroes, _ = read(_in_ods(_ods_row("A", rank), _ods_row("B", "<t:covered-table-cell/>"), _ods_row("C")))
    assert [hero.skills.get("melee") for hero in heroes[3:]] == [3, 3, None]


def test_a_hidden_row_is_read_with_a_warning():
    def hide(book):
        book["S1"].row_dimensions[5].hidden = True

    for raw in (workbook([*ROWS, ["Tok"]], change=hide), _in_ods(_ods_row("Tok", of_row='t:visibility="filter"'))):
        heroes, said = read(raw)
        assert heroes[3].name == "Tok"
        assert [line for line in said if "hidden" in line] == [
            "row 5: This row is hidden in the table, but is read too."
        ]


@pytest.mark.parametrize("heading", ["", "Unnamed: 0", "index", "№"])
def test_an_index_column_is_left_out(heading):
    heroes, (remark,) = read(f"{heading},Name,Melee\n0,Ek,1\n1,Kan,2\n4,Zac,3\n5,,")
    assert [(hero.name, hero.notes) for hero in heroes] == [("Ek", ""), ("Kan", ""), ("Zac", "")]
    assert remark.startswith("column A") and "only numbers the rows" in remark


@pytest.mark.parametrize("cells", [("2", "2"), ("1", "chief")])
def test_a_first_column_that_is_no_index_goes_into_the_notes(cells):
    assert tuple(hero.notes for hero in read(",Name,Melee\n{},Ek,1\n{},Kan,2".format(*cells))[0]) == cells


@pytest.mark.parametrize("text", ["n/a", "N/A", "NA", "null"])
def test_an_unknown_rank_is_zero_with_a_warning(text):
    (hero,), said = read(f"Name,Melee,Body\nEk,{text},{text}")
    assert (dict(hero.skills), said) == (
        {},
        [f"row 2, column B (Melee): “{text}” is not a number, so it is read as 0."],
    )


def test_a_table_away_from_the_corner_is_reported_by_its_own_places():
    _, (problem,) = read(workbook([[], [], ["", "", "Name", "Melee"], ["", "", "Tok", 9]]))
    assert problem.startswith("row 4, column D (Melee)")


REFUSED = {
    "it is empty": lambda: b"\xef\xbb\xbf\r\n",
    "no header row": lambda: as_text(ROWS[1:]).encode(),
    "no characters": lambda: as_text(ROWS[:1]).encode(),
    "transpose": lambda: as_text(zip(*ROWS, strict=True)).encode(),
    "row 2 is never closed": lambda: b'Name,Notes\nA,"open\nB,lost\n',
    "damaged": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
    "save it as XLSX or CSV": lambda: repacked(ODS, lambda xml: xml.replace(b":spreadsheet", b":text"), "content.xml"),
    "“S1” reaches as far as CA1048576": lambda: _in_sheet(b'<row><c r="CA1048576"><v>1</v></c></row>'),
    "reaches as far as L1000005": lambda: _in_ods(
        '<t:table-row t:number-rows-repeated="1000000"><t:table-cell/></t:table-row>', _ods_row("x")
    ),
    "has a password": lambda: repacked(
        ODS,
        lambda xml: xml.replace(b"</manifest:m", b"<manifest:encryption-data/></manifest:m"),
        "META-INF/manifest.xml",
    ),
    "reaches as far as IV65536": lambda: XLS.replace(
        struct.pack("<HHIIHH", 0x200, 14, 0, 4, 0, 12), struct.pack("<HHIIHH", 0x200, 14, 0, 65536, 0, 256)
    ),
    "web page": lambda: b"<html><table><tr><td>Name",
    "cut off": lambda: workbook(ROWS)[:-200],
    "larger than 20 MB": lambda: b"a" * 20_000_001,
    "more than 3000 filled rows": lambda: b"Name\n" + b"A\n" * 3000,
    "past column 200": lambda: b"Name" + b"," * 200 + b"x",
    "row 2 is longer than 100000": lambda: b"Name\n" + b"a" * 140_000,
    "too many cells": lambda: _in_sheet(b"<row/>" * 1_000_000),
    "unpacks to more than 30 MB": lambda: _in_sheet(b" " * 30_000_000),
    "XML entities": lambda: repacked(workbook(ROWS), lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(HuunError, match=cause):
        parse_roster(REFUSED[cause]())


def _mutated(raw, dice):
    raw = bytearray(raw)
    bits = [*(bytes([b]) for b in b'",;\n\0\xff-9<{['), b"null", b"1e999", b'"gear": 1,', b"\\ud83d", b"nan"]
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(raw) + 1)
        raw[at : at + dice.choice((0, 0, 1, 1, 20))] = dice.choice((b"", dice.randbytes(1), *bits))
    return bytes(raw)


def test_a_mutated_roster_gives_files_or_a_message(tmp_path):
    dice, book, outcomes = random.Random(7), (SAMPLES / "roster.xlsx").read_bytes(), []
    save_roster([*KINDS["hunger"].examples(EN), *KINDS["hunger-foe"].examples(EN)[-2:]], tmp_path / "rich.csv", EN)
    texts = (ROSTER.read_bytes(), RUSSIAN.encode("cp1251"), TEXT.encode("utf-16"), (tmp_path / "rich.csv").read_bytes())
    parts = ("xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/sharedStrings.xml", "xl/_rels/workbook.xml.rels")

    def values(xml):
        return re.sub(rb'(?<=[">])\w+(?=["<])', lambda m: _mutated(m[0], dice) if dice.random() < 0.01 else m[0], xml)

    for _ in range(50):
        for raw in (
            *(_mutated(each, dice) for each in (*texts, book, ODS)),
            repacked(book, values, dice.choice(parts)),
        ):
            try:
                rows = parse_roster(raw).rows
            except HuunError as error:
                outcomes.append(False)
                assert Translator("ru")(error.words) != str(error)
            else:
                outcomes.append(True)
                for document in (row.document("hunger") for row in rows):
                    assert files.parse(files.serialise(document)).name == document.name
    assert 30 < sum(outcomes) < len(outcomes) - 30
