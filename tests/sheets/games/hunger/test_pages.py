from random import Random

import pytest
from PIL import ImageChops

from huun.games import KINDS
from huun.games.hunger.generate import roll_hero
from huun.games.hunger.tables import ITEMS
from huun.storage import files
from support import EN, RU, SAMPLE, hero, printed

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
    (page,) = printed("hunger").pages
    assert [numbers_after(page, label) for label in ("Melee", "Shooting", "START", "Belt")] == [[]] * 4
    assert "__ / 18" in page.texts and {str(n).replace("-", "−") for n in range(-2, 13)} <= set(page.texts)


@pytest.mark.parametrize("ink_saver", [False, True])
def test_wound_zones_are_labelled_and_every_wound_shows_in_grey(ink_saver):
    sheets = printed(*(hero(wounds=n) for n in range(8)), ink_saver=ink_saver)
    assert {"Light", "Heavy", "Mortal", "Death"} <= set(sheets.pages[0].texts)
    greys = [sheets.picture(n).convert("L") for n in range(8)]
    changes = [ImageChops.difference(greys[n], greys[n + 1]).point(lambda v: v > 90).getbbox() for n in range(7)]
    assert all(changes) and changes == sorted(set(changes))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("say", [EN, RU], ids=["en", "ru"])
def test_a_hero_without_prose_takes_one_page_with_nothing_cut(say, paper):
    heroes = [
        *(example.changed(story="", notes=" \n", sacrifices=[]) for example in KINDS["hunger"].examples(say)),
        *(roll_hero(hero(), Random(seed), say) for seed in range(4)),
        *(hero(item, patronage={"tepeu": 4}) for item in ITEMS if item != "other"),
        hero("knife", "spear", "dart", "atlatl", "wicker_shield", "helmet", "euatl", "pamitli@back", spirit="eagle"),
        hero(tattoos=[{"bacab": bacab, "temporary": True} for bacab in ("hobnil", "tziknal", "chimi", "htsanek")]),
    ]
    sheets = printed(*heroes, language=say.language, paper=paper)
    assert [text for page in sheets.pages for text in page.texts if "…" in text] == []
    assert len(sheets.pages) == len(heroes)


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
def test_what_has_no_place_on_the_first_page_gets_a_second(keys, words):
    _, second = printed(hero(**keys)).pages
    assert words in second.text


@pytest.mark.parametrize("name", ["", "  "])
def test_further_pages_of_a_nameless_hero_say_so(name):
    assert "Unnamed hero" in printed(hero(name=name, notes="more")).pages[1].texts
