from random import Random

import pytest
from PIL import ImageChops

from huun.drawing.shapes import Box
from huun.games.hunger.drawing import motifs
from huun.games.hunger.edits.random_hero import roll_hero
from huun.games.hunger.tables import ITEMS
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen
from huun.storage import files
from support import EN, MM, RU, SAMPLE, Printout, hero, printed

# The sample on the design's mock-up, which counts her one wound.
MOCK_UP = (
    {"Melee": 13, "Shooting": 10, "Throwing": 12, "Tactics": 10, "Stealth": 12, "Tracking": 11, "Ball game": 10}
    | {"Athletics": 12, "Awareness": 11, "Survival": 11, "Healing": 10, "Potions": 10, "Craft": 10, "Nature": 10}
    | dict.fromkeys(("Persuasion", "Manipulation", "Command", "Rites", "Sorcery", "Lore", "Languages"), 8)
    | {"Macuahuitl": 12, "Darts with atlatl": 13, "Wicker shield": 14, "START": 7}
)


def numbers_after(page, label, count=1):
    return [int(text) for text in page.after(label, 9) if text.isdigit()][:count]


@pytest.mark.parametrize(("as_it_stands", "extra", "says"), [(True, 0, "As it stands"), (False, 1, "not included")])
def test_the_samples_numbers(as_it_stands, extra, says):
    page = printed(files.load(SAMPLE), as_it_stands=as_it_stands).pages[0]
    assert {label: numbers_after(page, label)[0] - extra for label in MOCK_UP} == MOCK_UP
    assert numbers_after(page, "Macuahuitl", 3)[1:] == [11 + extra, 2]
    assert page.after("DASH") == ["13 m"]
    for words in (says, "18 / 18", "20 m", "3 unarmoured", f"{17 + extra} against missiles", "Euatl", "Pamitli"):
        assert words in page.text


@pytest.mark.parametrize(("as_it_stands", "rating"), [(True, "11"), (False, "10")])
def test_bloodletting_is_a_scene_effect(as_it_stands, rating):
    assert printed(hero(bloodletting="tepeu"), as_it_stands=as_it_stands).pages[0].after("Melee") == [rating]


def test_the_blank_sheet_has_labels_and_no_ratings():
    page, _ = printed("hunger").pages
    assert [numbers_after(page, label) for label in ("Melee", "Shooting", "START", "Belt")] == [[]] * 4
    assert "__ / 18" in page.texts and {str(n).replace("-", "−") for n in range(-2, 13)} <= set(page.texts)


@pytest.mark.parametrize("ink_saver", [False, True])
def test_wound_zones_are_labelled_and_every_wound_shows_in_grey(ink_saver):
    sheets = printed(*(hero(wounds=n) for n in range(8)), ink_saver=ink_saver)
    assert {"Light", "Heavy", "Mortal", "Death"} <= set(sheets.pages[0].texts)
    greys = [sheets.picture(2 * n).convert("L") for n in range(8)]
    changes = [ImageChops.difference(greys[n], greys[n + 1]).point(lambda v: v > 90).getbbox() for n in range(7)]
    assert all(changes) and changes == sorted(set(changes))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("say", [EN, RU], ids=["en", "ru"])
def test_a_usual_hero_takes_one_leaf_with_nothing_cut(say, paper):
    heroes = [
        *KINDS["hunger"].examples(say),
        *(roll_hero(hero(), Random(seed), say) for seed in range(4)),
        *(hero(item, patronage={"tepeu": 4}) for item in ITEMS if item != "other"),
        hero("knife", "spear", "dart", "atlatl", "wicker_shield", "helmet", "euatl", "pamitli@back", spirit="eagle"),
        hero(tattoos=[{"bacab": bacab, "temporary": True} for bacab in ("hobnil", "tziknal", "chimi", "htsanek")]),
    ]
    sheets = printed(*heroes, language=say.language, paper=paper)
    assert [text for page in sheets.pages for text in page.texts if "…" in text] == []
    assert len(sheets.pages) == 2 * len(heroes)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"story": "Born in Copan"}, "Born in Copan"),
        ({"notes": "Owes a debt"}, "Owes a debt"),
        ({"gear": [{"item": "bow", "slot": "stowed"}]}, "Bow"),
        ({"gear": [{"item": "musket"}]}, "musket"),
        ({"sacrifices": [{"god": "tepeu", "noble": True, "kin": True, "willing": True}]}, "60 lives"),
        ({"gifts": [{"name": "Claws", "text": "very " * 40 + "sharp"}]}, "sharp"),
    ],
)
def test_what_has_no_place_on_the_first_page_is_on_the_back(keys, words):
    _, second = printed(hero(**keys)).pages
    assert words in second.text


@pytest.mark.parametrize("name", ["", "  "])
def test_further_pages_of_a_nameless_hero_say_so(name):
    assert "Unnamed hero" in printed(hero(name=name, notes="more")).pages[1].texts


@pytest.mark.parametrize("size", [(125, 21), (90, 21), (90, 40), (180, 18), (100, 100)])
@pytest.mark.parametrize(("language", "mortal"), [("en", "Mortal"), ("ru", "Смертельная")])
def test_the_wound_track_holds_at_any_proportions(size, language, mortal):
    box, pen = Box(10, 10, *size), Pen(PrintOptions(language=language), "")
    pen.new_page()
    motifs.wound_zones(pen, box)
    (page,) = Printout(pen.finish()).pages
    assert mortal in page.texts and "…" not in page.text
    marks = motifs.wound_boxes(box)
    for zone, frame in motifs.zone_boxes(box):
        (title,) = (run for run in page.runs if run.text == pen.say(zone.name))
        assert frame.x + 1 < title.left / MM and title.right / MM < frame.right - 1
        for mark in (marks[wound] for wound in zone.wounds):
            assert min(mark.x - frame.x, frame.right - mark.right) > mark.w / 4
            assert title.bottom / MM < mark.y


@pytest.mark.parametrize("ink_saver", [False, True])
def test_the_empty_fourth_box_is_mostly_red_takes_pencil_and_differs_in_grey_from_a_filled_one(ink_saver):
    def drawn(level):
        pen = Pen(PrintOptions(ink_saver=ink_saver), "")
        pen.new_page()
        motifs.patronage_box(pen, Box(20, 20, 20, 20), motifs.TONES["tepeu"], 4, level, level)
        return Printout(pen.finish()).picture().crop([round(edge * MM) for edge in (20, 20, 40, 40)])

    empty, filled = drawn(3), drawn(4)
    side = empty.width
    red = sum(n for n, (r, g, b) in empty.getcolors(side**2) if r > 140 and max(g, b) < 60)
    assert red > 0.65 * side**2
    middle = [round(side * share) for share in (0.36, 0.36, 0.64, 0.64)]
    assert (
        empty.convert("L").crop(middle).getextrema()[0] > 240 and filled.convert("L").crop(middle).getextrema()[0] < 80
    )


def test_the_blank_sheet_has_room_for_gear_notes_and_wear():
    page, _ = printed("hunger", paper="letter").pages
    assert {"MORE GEAR", "NOTES"} <= set(page.texts) and page.texts.count("durability") == 3


def test_empty_armour_slots_have_no_numbers_or_durability():
    page, _ = printed(hero()).pages
    assert "durability" not in page.texts and page.after("Body") == page.after("Head") == []


def test_a_spears_other_damage_is_set_apart():
    assert "(thrust or throw: 2)" in printed(hero("spear")).pages[0].text


def test_the_first_page_tells_of_house_rules_and_lost_limbs():
    plain = printed(hero()).pages[0].text
    marked = printed(hero(house_rules={"base_rating": 11}, lost_limbs=["left_arm"])).pages[0].text
    for words in ("House rules are in force", "Lost limbs: Left arm"):
        assert words in marked and words not in plain


def test_the_groups_handout_opens_with_what_was_changed():
    (page,) = printed(KINDS["hunger-rules"].model(name="Ours", house_rules={"base_rating": 11})).pages
    assert page.text.index("HOUSE RULES") < page.text.index("Base rating: 10") < page.text.index("SETTINGS")
