"""Tick boxes: in every layout, in two viewers' engines, and read back as changes."""

import io
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from huun.exchange.pdf_export import make_pdf
from huun.exchange.ticks import ticks_in
from huun.games.registry import KINDS
from huun.pdf.options import LAYOUTS, PrintOptions
from huun.storage import files
from support import EN, Printout, hero, printed
from support.viewers import boxes, clicked, ticked, with_only

HUNTER = hero("axe", "wicker_shield", name="Иц", wounds=2).put(("gear", 1, "wear"), 1)
WANDERER = KINDS["karma"].model(name="Moth", damage=2, gear=[{"item": "padded"}], bought={"energy": 2})
DUELLIST = KINDS["repute"].model(name="Armand", health=["troubling_wound"])
SHIELD = "Wear of “Wicker shield”"
# What is ticked as printed, what the player then clicks, and the character that this makes.
PLAYS = {
    "hunger": (
        HUNTER,
        {"Wounds 1", "Wounds 2", f"{SHIELD} 1"},
        ("Wounds 3", "Wounds 4", f"{SHIELD} 1"),
        HUNTER.changed(wounds=4).put(("gear", 1, "wear"), 0),
    ),
    "karma": (
        WANDERER,
        {"Health lost 1", "Health lost 2"},
        ("Health lost 9", "Energy spent 1", "Wear of “Padded armour” 1"),
        WANDERER.changed(damage=3, energy_spent=1).put(("gear", 0, "wear"), 1),
    ),
    "repute": (
        DUELLIST,
        {"Troubling wound", "Health, points lost 1"},
        ("Visibly wounded", "Air of scandal", "Clan ace"),
        # The lighter condition is too light for the second point, so it must have been the first.
        DUELLIST.changed(health=["visibly_wounded", "troubling_wound"], reputation=["air_of_scandal"], clan_ace=True),
    ),
}


@pytest.fixture
def saved(tmp_path):
    def save(pdf):
        (tmp_path / "ticked.pdf").write_bytes(pdf)
        return tmp_path / "ticked.pdf"

    return save


def fillable(*sheets, **options):
    return make_pdf(sheets, PrintOptions(fillable=True, **options)).data


def as_ticked(path):
    return [ticks.applied(ticks.document) for ticks in ticks_in(path).values()]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", PLAYS)
def test_clicks_in_pdfium_come_back_as_changes(kind, layout, saved):
    before, marks, clicks, after = PLAYS[kind]
    pdf = fillable(before, layout=layout)
    assert ticked(pdf) == marks
    incremental = layout in ("full", "cards", "large")
    path = saved(clicked(pdf, *clicks, incremental=incremental))
    assert path.read_bytes().startswith(pdf) == incremental
    assert as_ticked(path) == [after] and files.load(path) == before


@pytest.mark.parametrize("key", ["/V", "/AS"])
def test_either_of_a_boxs_two_states_counts(key, saved):
    before, _, clicks, after = PLAYS["hunger"]
    assert as_ticked(saved(with_only(key, fillable(before), *clicks))) == [after]


def in_poppler(pdf, page):
    arguments = ["pdftoppm", "-r", "72", "-png", "-f", str(page + 1), "-l", str(page + 1), "-"]
    done = subprocess.run(arguments, input=pdf, capture_output=True, check=True)
    assert done.stderr == b""
    return Image.open(io.BytesIO(done.stdout)).convert("RGB")


@pytest.mark.parametrize(
    "render",
    [
        lambda pdf, page: Printout(pdf).picture(page),
        pytest.param(in_poppler, marks=pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")),
    ],
    ids=["pdfium", "poppler"],
)
def test_a_cleared_box_leaves_no_printed_mark_and_a_ticked_one_shows(render):
    pdf = fillable(HUNTER)
    unhurt, cleared = fillable(HUNTER.changed(wounds=1)), clicked(pdf, "Wounds 2")
    assert ImageChops.difference(render(cleared, 0), render(unhurt, 0)).getbbox() is None
    picture = render(pdf, 0)
    left, top, right, bottom = ImageChops.difference(picture, render(cleared, 0)).getbbox()
    ((_, _, (x, low, far, high), _),) = (box for box in boxes(pdf) if box[0] == "Wounds 2")
    assert x <= left < right <= far and picture.height - high <= top < bottom <= picture.height - low


def test_namesakes_and_twins_in_one_pdf_keep_their_own_ticks(saved):
    pdf = fillable("hunger", HUNTER, DUELLIST, HUNTER, layout="phone")
    names = list(PdfReader(io.BytesIO(pdf)).get_fields())
    assert len(names) == len(set(names)) == len(boxes(pdf))
    assert as_ticked(saved(clicked(pdf, "Wounds 3"))) == [HUNTER.changed(wounds=3), DUELLIST, HUNTER]


def test_a_box_that_is_shown_twice_is_one_field():
    pdf = clicked(fillable(DUELLIST, layout="cards"), "Troubling wound")
    assert [on for tip, _, _, on in boxes(pdf) if tip == "Troubling wound"] == [False, False]


@pytest.mark.parametrize(("clicks", "wounds"), [(["Wounds 5"], 5), (["Wounds 1"], 1), (["Wounds 1", "Wounds 2"], 0)])
def test_a_new_wound_counts_by_its_place_and_a_cleared_one_by_number(clicks, wounds, saved):
    assert as_ticked(saved(clicked(fillable(HUNTER), *clicks)))[0].wounds == wounds


@pytest.mark.parametrize("layout", ["full", "phone"])
def test_a_heros_conditions_doses_and_gods_can_be_ticked(layout, saved):
    before = hero(
        effects=[{"name": "Fever"}, {"name": "Curse"}, {"name": "Luck"}],
        brews=[{"potion": "snake_oil"}, {"potion": "black_lily", "doses": 3}],
        bloodletting="kukumatz",
    )
    clicks = ("Fever", "Luck", "Black lily", "Doses used of “Snake oil”", "Doses used of “Black lily” 1")
    gods = ("Bloodletting: Tepeu", "Bloodletting: Kukumatz", "Tepeu’s patronage 1")
    (after,) = as_ticked(saved(clicked(fillable(before, layout=layout), *clicks, *gods)))
    assert [effect.name for effect in after.effects] == ["Curse"]
    assert [(brew.potion, brew.doses) for brew in after.brews] == [("black_lily", 2)]
    assert [dose.potion for dose in after.poisons] == ["black_lily"]
    assert (after.bloodletting, after.patronage.tepeu) == ("tepeu", 1)


def test_health_too_great_for_the_first_page_has_its_boxes_further_on(saved):
    giant = WANDERER.changed(bought={"health": 40})
    assert as_ticked(saved(clicked(fillable(giant), "Health lost 45")))[0].damage == 3


def test_a_tick_that_cannot_hold_is_named(saved):
    (ticks,) = ticks_in(saved(clicked(fillable(DUELLIST), "Health, points lost 2"))).values()
    assert ticks.offers(DUELLIST) == []
    assert list(map(EN, ticks.doubts(DUELLIST))) == [
        "Health, points lost: 2 ticked, but the rest of the sheet makes it 1."
    ]


def test_wear_does_not_land_on_another_item(saved):
    (ticks,) = ticks_in(saved(clicked(fillable(HUNTER), f"{SHIELD} 2"))).values()
    since = hero("axe", "euatl")
    assert ticks.applied(since) == since
    assert list(map(EN, ticks.doubts(since))) == [f"{SHIELD}: no longer on the sheet."]


def test_a_ready_made_hero_printed_in_another_language_is_read_back(saved):
    warrior = KINDS["hunger"].examples(EN)[1]
    assert as_ticked(saved(clicked(fillable(warrior, language="ru"), "Раны 1"))) == [warrior.changed(wounds=1)]


def test_a_plain_or_cut_off_pdf_has_no_ticks(saved):
    assert boxes(printed(HUNTER).data) == [] and ticks_in(saved(printed(HUNTER).data)) == {}
    path = saved(fillable(HUNTER)[:-3000])
    assert ticks_in(path) == {} and files.load(path) == HUNTER
