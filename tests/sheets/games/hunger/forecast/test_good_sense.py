"""What a GM expects of armour and of the default reactions."""

import pytest

from support import hero
from support.fights import fight_of
from support.forecasts import skilled
from support.reacting import FIGHTS, shortfall, wins

# A difference of two shares of so many fights has a standard error of 1.8 points at most.
FEW = 1500


@pytest.mark.parametrize(("fighter", "armour"), [(hero, "ichcahuipilli"), (hero, "euatl"), (skilled, "helmet")])
def test_body_armour_helps_against_the_untrained_and_a_helmet_against_the_skilled(fighter, armour):
    bare, clad = (
        wins(fight_of(fighter("spear", *worn), fighter("spear")), "heroes", "wisely", FEW) for worn in ((), (armour,))
    )
    assert clad > bare + 0.06


# Always reacting loses some 20 points in the first, and never reacting 17 in the second. The bench has many more.
@pytest.mark.parametrize(("name", "side"), [("harmless blows", "heroes"), ("knife against spear", "foes")])
def test_the_default_reactions_do_as_well_as_the_better_of_always_and_never(name, side):
    assert shortfall(FIGHTS[name](), side, 2 * FEW) < 0.03
