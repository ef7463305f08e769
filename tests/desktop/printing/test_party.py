"""The GM's summary of several characters, and the ways to start something other than a hero."""

import pytest

from huun.core.errors import HuunError
from huun.exchange.pdf_export import make_party_pdf
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from support import EN, Printout, hero


def test_the_ticked_characters_are_on_the_page_and_no_others(launch, user, tmp_path):
    app = launch(hero(name="Tok", skills={"lore": 3}), hero(name="Akna"), hero(name="Ben"))
    app.menu("Party summary…")
    app.click("Ben")
    user.paths.append(tmp_path / "party.pdf")
    app.click("Export PDF…")
    (page,) = Printout(tmp_path / "party.pdf").pages
    assert "Tok" in page.text and "Akna" in page.text and "Ben" not in page.text
    assert page.after("Lore", 2) == ["10", "13"]


def test_with_nobody_ticked_it_says_so_and_stays_open(launch, user):
    app = launch(hero(name="Tok"))
    app.menu("Party summary…")
    app.click("Tok")
    app.click("Export PDF…")
    assert user.told == ["Tick at least one character."]
    assert app.front is not app.window


def test_each_game_gets_a_summary_of_its_own():
    parties = [kind.examples(EN) for kind in KINDS.values() if kind.draw_party]
    pages = Printout(make_party_pdf([each for party in parties for each in party], PrintOptions()).data).pages
    assert len(pages) == len(parties)
    for page, party in zip(pages, parties, strict=True):
        assert all(each.name in page.text for each in party)


def test_an_encounter_is_no_member_of_a_party():
    with pytest.raises(HuunError, match="not a player’s character"):
        make_party_pdf([KINDS["hunger-encounter"].model()], PrintOptions())


def test_the_first_screen_starts_an_encounter(launch):
    app = launch()
    app.click("New encounter", nth=-1)
    assert app.data.kind == "hunger-encounter"
