import pytest
from PySide6.QtWidgets import QLineEdit

from huun.core.i18n import msg
from huun_desktop.games.hunger.hero.catalogue import ItemCard
from huun_desktop.widgets.language import say
from support import hero


@pytest.mark.parametrize(("language", "word"), [("Русский", "доспех"), ("Русский", "броня"), ("English", "armor")])
def test_the_word_for_armour_finds_armour_and_enter_takes_it(launch, language, word):
    app = launch(hero())
    app.menu(language)
    app.turn_to(say(msg("Gear")))
    app.find(say(msg("Search the catalogue")), QLineEdit).setFocus()
    app.keys(word)
    found = [card.item.id for card in app.window.findChildren(ItemCard) if card.isVisible()]
    assert found == ["euatl", "ichcahuipilli", "pamitli", "helmet"]
    app.press("Return")
    assert [thing.item for thing in app.data.gear] == ["euatl"]
