"""Expected values come from the book's list of weapons."""

import pytest

from huun.games.hunger.rules.view import derive
from huun.games.hunger.text.wording import damage_figures
from support import EN, RU, hero


@pytest.mark.parametrize(
    ("item", "english", "russian"),
    [("spear", "1 or 2", "1 или 2"), ("macuahuitl", "2 (3)", "2 (3)"), ("axe", "1", "1")],
)
def test_damage_that_differs_by_mode_does_not_read_as_a_fraction(item, english, russian):
    (arm,) = derive(hero(gear=[{"item": item}])).arms
    assert (EN(damage_figures(arm)), RU(damage_figures(arm))) == (english, russian)
