"""What Huun ships is balanced as its manual says. The bounds are the design's, not measurements."""

import pytest

from huun.games.hunger.edits.powers import POWERS, add_power
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.kinds import FOE, HERO
from huun.games.hunger.model.encounter import Encounter
from support import EN
from support.fights import row
from support.forecasts import from_set_up

LEVY = FOE.examples(EN)[0]


def test_the_encounters_rise_from_a_low_risk_to_a_deadly_one_that_says_so():
    encounters = ENCOUNTER.examples(EN)
    risks = [from_set_up(encounter, 300).hero_death for encounter in encounters]
    first, *between, last = risks
    assert 0.01 < first < 0.09 and all(0.09 < risk < 0.4 for risk in between) and 0.5 < last < 0.8
    assert ["deadly" in encounter.name for encounter in encounters] == [risk >= 0.5 for risk in risks]


def test_the_manuals_ambush_is_a_risk_and_no_massacre():
    party = [row(sheet, "heroes") for sheet in HERO.examples(EN)]
    found = from_set_up(Encounter(ambushed="heroes", fighters=[*party, row(LEVY, count=4)]), 500)
    assert found.heroes_win > 0.9 and 0.1 < found.hero_death < 0.3


@pytest.mark.parametrize("key", POWERS)
def test_a_power_is_worth_its_action_and_can_be_beaten(key):
    """Three against the same three, where only one side's adept knows it."""
    ready = POWERS[key]
    plain = LEVY.changed(skills={"melee": 2}, tactics={"morale": "stand"})
    adept = plain.changed(skills={"melee": 2, ready.power["skill"]: 3}, patronage={ready.god: ready.level})
    heroes = row(add_power(adept, key, EN), "heroes"), row(plain, "heroes", count=2)
    found = from_set_up(Encounter(fighters=[*heroes, row(adept), row(plain, count=2)]), 1000)
    assert found.foes_win < found.heroes_win < 0.8
