"""The layouts and the tick boxes, from the command line."""

import json
import shutil
from pathlib import Path

from huun.storage import files
from support import SAMPLES, Printout, hero
from support.viewers import clicked


def test_other_documents_keep_their_usual_pages_and_the_command_says_so(huun):
    for name in ("cenote-ambush.huun", "duellist.huun"):
        shutil.copy(SAMPLES / name, name)
    code, _, told = huun("pdf ix.huun cenote-ambush.huun duellist.huun --layout phone --fillable -o all.pdf")
    assert code == 0 and told.count("has the layout “For a phone”") == 1 and told.count("has tick boxes") == 1
    widths = [round(page.width) for page in Printout(Path("all.pdf")).pages]
    assert widths[0] == widths[-1] == 255 and 595 in widths
    assert [document.kind for document in files.load_all(Path("all.pdf"))] == ["hunger", "hunger-encounter", "repute"]


def test_the_command_says_how_to_print_a_booklet_and_refuses_one_of_a_gm_screen(huun):
    code, _, told = huun("pdf --blank karma --layout booklet -o out.pdf")
    assert code == 0 and "flipping on the short edge" in told
    code, _, told = huun("pdf --gm-screen karma --layout booklet -o out.pdf")
    assert code == 2 and "not --party or --gm-screen" in told


def test_ticks_without_the_file_earn_a_warning(huun):
    assert "cannot read the ticks back" in huun("pdf ix.huun --fillable --no-attach -o out.pdf")[2]


def test_show_names_the_ticks_and_counts_them_only_when_asked(huun):
    files.save(hero(wounds=2), Path("hurt.huun"))
    assert huun("pdf hurt.huun --fillable -o hurt.pdf")[0] == 0
    Path("hurt.pdf").write_bytes(clicked(Path("hurt.pdf").read_bytes(), "Wounds 4"))
    shown = json.loads(huun("show hurt.pdf --json")[1])
    (warning,) = (each["text"] for each in shown["warnings"] if each["code"] == "ticks_not_counted")
    assert shown["wound_zone"] == "light" and "Wounds: from 2 to 4" in warning and "--ticks" in warning
    assert json.loads(huun("show hurt.pdf --json --ticks")[1])["wound_zone"] == "heavy"
