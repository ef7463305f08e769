"""Rosters that import again, and stat blocks for a chat."""

import csv
import io

import pytest
from openpyxl import load_workbook

from huun.core.errors import HuunError
from huun.core.i18n import Translator
from huun.exchange.markdown import as_markdown
from huun.exchange.roster_export import save_roster
from huun.games.hunger.rules.carrying import carried
from huun.games.registry import KINDS
from huun.storage import files
from support import EN, SAMPLE, SAMPLES, hero
from support.rosters import read

RISKY = ["=1+1", "+7", "-x", "@SUM(A1)", "'=already", "'plain", "a;=b", "_x0041_", "007", "Name"]
AWKWARD = hero(name="Tok", glory=-3, size="small", bloodletting="tepeu", notes='"a",\tb;\n\nc\x0bd').changed(
    skills={"melee": 2, "own_1": 3},
    own_skills=[{"id": "own_1", "name": "Flute"}],
    sacrifices=[{"god": "tepeu", "count": 21}],
    house_rules={"items": [{"id": "maul", "name": "Maul, heavy", "damage": 3}]},
    gear=[
        {"item": "knife", "slot": "belt"},
        {"item": "knife", "slot": "belt", "poison": "snake_oil"},
        {"item": "maul", "slot": "hands"},
        {"item": "other", "slot": "stowed", "name": "Axe"},
        {"item": "bow", "slot": "stowed", "name": "Gift (old); cracked"},
    ],
    from_the_future=[1],
)


def values(sheet):
    """Gear comes back slot by slot, and with its usual place spelled out."""
    gear = sorted(str({**thing.gear.model_dump(), "slot": thing.slot}) for thing in carried(sheet))
    return {**sheet.model_dump(), "gear": gear}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_roster_imports_again_with_the_same_values(tmp_path, language, suffix):
    say = Translator(language)
    cast = [*KINDS["hunger"].examples(say), *KINDS["hunger-foe"].examples(say), files.load(SAMPLE), AWKWARD]
    cast += [hero(name=text, notes=text) for text in RISKY]
    path = tmp_path / f"cast.{suffix}"
    assert save_roster(cast, path, say) == []
    again, said = read(path.read_bytes())
    assert said == []
    assert list(map(values, again)) == list(map(values, cast))


def test_text_is_never_a_formula(tmp_path):
    cast = [hero(name=text, glory=-1) for text in RISKY[:4]]
    for name in ("a.xlsx", "a.csv"):
        save_roster(cast, tmp_path / name, EN)
    rows = list(load_workbook(tmp_path / "a.xlsx").active.iter_rows(min_row=2))
    assert [(row[0].value, row[0].data_type, row[1].value) for row in rows] == [(text, "s", -1) for text in RISKY[:4]]
    text = (tmp_path / "a.csv").read_text("utf-8")
    assert text[0] == "\ufeff"
    assert [row[:2] for row in csv.reader(io.StringIO(text))][1:] == [[f"'{text}", "-1"] for text in RISKY[:4]]


def test_a_cell_edited_after_export_wins(tmp_path):
    save_roster([AWKWARD], path := tmp_path / "a.csv", EN)
    (again,), _ = read(path.read_text("utf-8").replace('"Maul heavy"', '"Spear"').replace('"Knife, Knife"', "Knife"))
    assert [gear.item for gear in again.gear] == ["knife", "spear", "other", "bow"]


def test_what_a_table_cannot_hold_is_said(tmp_path):
    with pytest.raises(HuunError, match="“Notes” of “Tok” is too long"):
        save_roster([hero(name="Tok", notes="a" * 32_768)], tmp_path / "a.xlsx", EN)
    with pytest.raises(HuunError, match="no columns for “Фауст”"):
        save_roster([hero(), files.load(SAMPLES / "faust.huun")], tmp_path / "a.xlsx", EN)
    assert not list(tmp_path.iterdir())
    (warning,) = save_roster([hero(portrait="AAAA")], tmp_path / "a.csv", EN)
    assert "Portraits" in EN(warning)


@pytest.mark.parametrize("kind", ["hunger", "hunger-foe", "karma", "repute"])
def test_a_stat_block_escapes_text_and_keeps_notes_private(kind):
    sheet = KINDS[kind].examples(EN)[0].changed(name="*A*_<b>\n# [x](y) @all", notes="a secret", story="a secret")
    title, *lines = as_markdown(sheet, EN).split("\n")
    assert title == r"**\*A\*\_\<b\> \# \[x\](y) \@all**"
    assert len(lines) > 2 and all(line.startswith("- ") and "secret" not in line for line in lines)
