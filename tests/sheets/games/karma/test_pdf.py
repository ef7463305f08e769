"""Karma on paper and in the reference. The numbers are worked out by hand from the book."""

import json
import re

import pytest

from huun.core.reference import search
from huun.exchange.pdf_export import make_gm_screen, make_party_pdf
from huun.games.karma.model.character import Character
from huun.games.karma.model.house_rules import GroupRules
from huun.games.karma.tables import ARMOURS, SHIELDS, TRAITS, WEAPONS
from huun.games.registry import GAMES, game_of
from huun.pdf.options import PrintOptions
from support import EN, RU, SAMPLES, Printout, printed

FAUST = Character.model_validate(json.loads((SAMPLES / "faust.huun").read_text("utf-8")))
CHAPTERS = GAMES["karma"].reference().chapters


def changed(**keys):
    return Character.model_validate({**FAUST.model_dump(), **keys})


def below(page, label):
    """The large figure under a label."""
    anchor = next(run for run in page.runs if run.text == label)
    middle = (anchor.left + anchor.right) / 2
    under = (run for run in page.runs if run.top > anchor.bottom and run.left < middle < run.right and run.size > 14)
    return min(under, key=lambda run: run.top).text


def lines_of(topic):
    return [
        EN(line) for chapter in CHAPTERS for each in chapter.topics if each.id == topic for line in each.lines("en")
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sample_is_one_page_with_the_books_numbers(paper):
    (page,) = printed(FAUST, paper=paper).pages
    names = ("STRENGTH", "AGILITY", "ENDURANCE", "MIND", "CHARACTER")
    assert [below(page, name) for name in names] == ["+1", "+2", "+2", "0", "−1"]
    # Attributes 10 + 30 + 30 − 10, health 3 + 6, Attack 5, traits 10 + 10.
    assert below(page, "Karma left") == "6" and "94 / 100" in page.texts
    expected = {"Load, lb": "55", "Speed, ft": "40", "Initiative": "+2", "Regeneration": "3", "Immunity": "+2"}
    expected |= {"Will": "−1", "Attack": "+1", "Brawling": "d6+2", "Survival": "d6+2", "Mind defence": "d6−1"}
    assert {label: page.after(label)[0] for label in expected} == expected
    assert page.after("HEALTH", 2)[1] == "14" and page.after("Unarmed", 2) == ["d6+2", "d3+1"]
    assert page.after("Adrenaline") == ["10"]


def test_damage_is_printed_only_as_it_stands():
    hurt = changed(damage=5)
    assert printed(hurt, attach=False).data == printed(FAUST, attach=False).data
    assert printed(hurt, as_it_stands=True).pages[0].after("HEALTH", 3)[1:] == ["9", "14"]


def test_the_blank_sheet_has_no_characters_numbers():
    (page,) = printed("karma").pages
    assert "Dodge" in page.texts and {"100", "50", "30", "10", "d4"}.isdisjoint(page.texts)


def test_armour_shows_its_totals_and_slows_the_dodge():
    gear = [{"item": "chainmail"}, {"item": "buckler"}]
    page = printed(changed(gear=gear, traits={"armour_training_medium": 1})).pages[0]
    assert page.after("Chainmail", 3) == ["5", "−5", "+2"] and page.after("Carried") == ["45 lb"]
    assert page.after("In all (with a block)", 3) == ["5 (6)", "−3", "+2"] and page.after("Dodge", 2)[1] == "d6−1"


def test_a_broken_rule_is_named_and_still_printed():
    page = printed(changed(karma=0, traits={"deadly_strike": 1})).pages[0]
    assert "Needs: Attack +4 (now +1)." in page.text and below(page, "Karma left") == "−84"


def test_an_award_brings_the_ledger():
    _, page = printed(changed(awards=[{"amount": 7, "note": "The gate"}])).pages
    assert page.after("The gate", 2) == ["+7", "107"] and page.after("Character −1", 2) == ["+10", "47"]
    assert page.after("Alertness", 2) == ["−10", "13"]


def test_traits_that_do_not_fit_flow_on():
    first, *further = printed(changed(own_traits=[{"name": f"n{n}", "text": f"does{n}"} for n in range(40)])).pages
    texts = [re.findall(r"does\d+", page.text) for page in (first, *further)]
    assert texts[0] and [text for page in texts for text in page] == [f"does{n}" for n in range(40)]


def test_a_value_that_the_setting_lacks_is_left_out():
    texts = printed(changed(house_rules={"mental": "off", "psionics": "off", "technos": "arcana"})).pages[0].texts
    assert "Arcana" in texts and {"MENTAL ENERGY", "Psionics", "Technos"}.isdisjoint(texts)


def test_the_party_is_in_initiative_order_over_several_pages():
    slow = [Character(name=f"Who{n}", attributes={"agility": -1}) for n in range(9)]
    party = [*slow, FAUST.changed(name="Who10"), Character(name="Who11", bought={"initiative": 3})]
    pages = Printout(make_party_pdf(party, PrintOptions()).data).pages
    names = [name for page in pages for name in re.findall(r"Who\d+", page.text)]
    assert names == ["Who11", "Who10", *(each.name for each in slow)] and len(pages) > 1
    assert [run.text for run in pages[0].runs if run.size > 22][:3] == ["+3", "+2", "−1"]
    assert all(page.texts.count("Defences") == page.text.count("Who") for page in pages)


def test_the_handout_names_what_the_group_changed():
    page = printed(GroupRules(house_rules={"health": 25})).pages[0]
    assert page.after("Base health") == ["25"] and re.search(r"Base health: 10\D+25", page.text)


def test_the_reference_has_the_books_tables():
    assert "+4 · astonishing · 40 · 100" in lines_of("levels") and "−3 · low · −30 · −60" in lines_of("levels")
    assert "Full plate · 8 · +1 · −6 · 10 · 1500 gp · 50 lb" in [s.replace("\xa0", " ") for s in lines_of("armours")]
    assert "−8 · 3 a turn" in lines_of("turns") and "21 · extremely hard" in lines_of("checks")
    assert game_of("karma-rules").id == "karma"
    assert [topic.id for topic in search(CHAPTERS, "внимательность жертвы", RU)[0].topics] == ["backstab"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("say", [EN, RU])
def test_the_gm_screen_has_every_topic_on_four_pages(paper, say):
    screen = Printout(make_gm_screen("karma", PrintOptions(language=say.language, paper=paper)).data)
    assert len(screen.pages) <= 4 and "…" not in screen.text
    assert [t.id for c in CHAPTERS for t in c.topics if say(t.name).upper() not in screen.text] == []
    assert all(run.bottom < page.height - 25 for page in screen.pages for run in page.runs)


def test_the_reference_lists_every_trait_and_item():
    said = [line.partition(" · ")[0] for c in CHAPTERS for topic in c.topics for line in lines_of(topic.id)]
    names = [EN(entry.name) for table in (TRAITS, WEAPONS, ARMOURS, SHIELDS) for entry in table.values()]
    assert [said.count(name) for name in names] == [1] * (24 + 19 + 12 + 6)
