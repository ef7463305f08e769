import pytest

from huun.games.hunger.forecast import requests
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.charts import share_words
from huun.games.shared.forecast.charts import round_bars
from support import EN, hero, printed
from support.fights import row

DUEL = Encounter(
    fighters=[row(hero("axe", name="Tok"), "heroes"), row(hero("knife", name="Raider"))],
    forecast={"seed": 4242, "foes": {"morale": "flee"}},
)


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(requests, "FIGHTS", 200)


@pytest.fixture
def reasons_unprinted():
    """Here they are printed."""


def words(*sheets, **options):
    return " ".join(printed(*sheets, **options).text.split())


def test_the_gm_gets_the_chances_with_their_seed_and_assumptions():
    text = words(DUEL)
    for part in (
        "THE HEROES WIN",
        "Fights: 200. Seed: 4242",
        "The tactics are ours",
        "flees when hurt",
        "A captive is alive",
    ):
        assert part in text


def test_the_gm_is_told_how_heroes_are_lost_and_why():
    text = words(DUEL.put(("fighters", 1, "count"), 2).changed(forecast={"foes": {"morale": "stand"}}))
    for part in ("Killed", "Left dying", "Taken captive", "DEADLY", "one Raider fewer", "against cunning ones"):
        assert part in text


def test_players_blank_packs_and_lone_sides_get_none():
    for text in (words(DUEL, handout=True), words("hunger-encounter"), words(DUEL.remove(("fighters", 1)))):
        assert "FORECAST" not in text and "4242" not in text and "cunning" not in text


def test_printing_again_or_after_writing_notes_plays_no_fights(monkeypatch):
    words(DUEL)
    monkeypatch.setattr(requests.Question, "work_out", lambda *_: pytest.fail("played again"))
    renamed = DUEL.changed(name="Ford", notes="Rain").put(("fighters", 0, "sheet", "name"), "Balam")
    assert "Seed: 4242" in words(renamed, ink_saver=True)


def test_a_crowd_is_printed_from_fewer_fights(monkeypatch):
    monkeypatch.setattr(requests, "FIGHTS", 10_000)
    crowds = (DUEL.put(("fighters", 1, "count"), n - 1) for n in (20, 40, 200))
    assert [requests.for_print(crowd, running=False).fights for crowd in crowds] == [10_000, 2_500, 100]


@pytest.mark.parametrize(("share", "text"), [(0, "0%"), (0.001, "<1%"), (0.42, "42%"), (0.999, ">99%"), (1, "100%")])
def test_a_rare_thing_is_not_rounded_to_never(share, text):
    assert EN(share_words(share)) == text


def test_the_histogram_gathers_its_tail():
    rounds = {2: 0.5, 4: 0.49, 90: 0.01}
    found = Forecast(heroes_win=1, foes_win=0, undecided=0, hero_death=0, heroes=(), rounds=rounds, fights=100, seed=1)
    assert round_bars(found) == [("2", 0.5), ("3", 0), ("4+", 0.5)]
