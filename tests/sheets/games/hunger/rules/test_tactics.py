from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Foe
from huun.games.hunger.model.tactics import Tactics
from huun.games.hunger.rules.tactics import in_force
from huun.games.hunger.text.tactics import in_brief
from huun.storage.files import parse, serialise
from support import EN, hero


def test_the_side_overrides_the_sheet_key_by_key():
    found = in_force(hero(tactics={"aim": "neck", "react": "never"}), Tactics(aim="torso", captives=True))
    assert (found.aim, found.react, found.captives, found.targets) == ("torso", "never", True, "spread")


def test_by_default_a_heros_sheet_stands_and_a_foes_flees_when_heavily_wounded():
    assert in_force(hero()).morale == "stand"
    assert (in_force(Foe()).morale, in_force(Foe()).flees_at) == ("flee", 4)


def test_a_choice_is_saved_even_where_it_equals_the_default():
    saved = Encounter(forecast={"foes": {"targets": "Spread", "captives": " false"}})
    assert parse(serialise(saved)).forecast.foes == Tactics(targets="spread", captives=False)


def test_a_card_says_what_matters():
    assert EN(in_brief(in_force(Foe(tactics={"aim": "torso", "flees_at": 2})))) == "torso only, runs at 2 wounds"
    assert EN(in_brief(in_force(hero(tactics={"aim": "best", "captives": True})))) == (
        "looks for gaps, stands to the end, takes captives"
    )
