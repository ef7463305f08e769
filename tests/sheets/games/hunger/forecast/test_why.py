import pytest
from msgspec.structs import replace

from huun.games.hunger.forecast.requests import ask
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.forecast.why import Why, variants, why_in_print
from huun.games.hunger.forecast.why_words import WHY
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.forecast.result_words import risk_word
from huun.games.shared.forecast.why import Change, Reasons
from huun.games.shared.forecast.why_words import NO_DRIVER
from support import EN, hero
from support.fights import coated, row
from support.forecasts import from_set_up, skilled

CHIEF = skilled("macuahuitl", name="Chief")
RAID = Encounter(
    ambushed="heroes",
    fighters=[
        row(skilled("macuahuitl", "euatl"), "heroes", count=3),
        row(CHIEF),
        row(hero("axe", name="Levy"), count=2),
    ],
    forecast={"seed": 5},
)


def risk(share, fights=2000):
    ending = {"heroes_win": 1, "foes_win": 0, "undecided": 0}
    return Forecast(**ending, hero_death=share, heroes=(), rounds={}, fights=fights, seed=1)


def tried(encounter):
    return {EN(WHY.change(change, encounter)): variant for change, variant in variants(encounter).items()}


def test_only_changes_that_apply_are_tried():
    assert set(tried(RAID)) == {"without the ambush", "one Levy fewer", "without Chief", "with helmets"}
    assert not tried(Encounter(fighters=[row(hero("euatl", "helmet"), "heroes"), row(CHIEF)]))


def test_each_change_takes_away_its_own_thing():
    witch = coated("knife", "snake_oil").changed(name="Witch", gifts=[{"power": {"on": "foe", "wounds": 1}}])
    wave = row(CHIEF).changed(arrives=3)
    found = tried(Encounter(fighters=[row(hero(wounds=2), "heroes"), row(witch), wave]))
    assert [each.sheet.name for each in found["without the wave of round 3"].fighters[1:]] == ["Witch"]
    assert "without Chief" not in found
    assert found["without the foes’ sorcery"].fighters[1].sheet == witch.changed(gifts=())
    assert found["without the foes’ poison"].fighters[1].sheet == witch.put(("gear", 0, "poison"), "")
    assert found["with the heroes healed"].fighters[0].sheet.wounds == 0
    assert [gear.slot for gear in found["with every hero in armour"].fighters[0].sheet.gear] == ["body"]


def test_a_reason_is_what_the_gm_gets_by_making_that_edit_and_cunning_is_deadlier():
    reasons = Why(ask(RAID, 400)).work_out(lambda _: None)
    assert reasons.reruns[Change("row", 1)].hero_death == from_set_up(RAID.remove(("fighters", 1)), 400).hero_death
    assert reasons.cunning > reasons.careless + 0.1


def test_the_biggest_shift_is_first_and_luck_is_left_out():
    # Near a half, the two runs differ by up to 3.2 points in 99 cases of 100.
    shares = {"ambush": 0.4, "poison": 0.48, "helmets": 0.7, "armour": 0.2}
    reasons = Reasons({Change(what): risk(share) for what, share in shares.items()}, 0.55, 0.9, 2000)
    assert [EN(each) for each in WHY.sentences(reasons, risk(0.5, 10_000), RAID)] == [
        "A hero dies: with every hero in armour 20%; with helmets 70%; without the ambush 40%.",
        "The risk is 50% against careless foes and 90% against cunning ones.",
    ]
    unmoved = replace(reasons, reruns={Change("poison"): risk(0.48)})
    assert NO_DRIVER in WHY.sentences(unmoved, risk(0.5, 10_000), RAID)


def test_a_crowd_is_printed_without_reasons():
    assert why_in_print(ask(RAID)) and not why_in_print(ask(RAID.put(("fighters", 2, "count"), 17)))


@pytest.mark.parametrize(
    ("share", "word"), [(0, "minimal risk"), (0.05, "low risk"), (0.1, "risky"), (0.49, "dangerous"), (1, "deadly")]
)
def test_the_words_for_a_risk(share, word):
    assert EN(risk_word(share)) == word
