"""A small fight is tried out first, and a side keeps the way of reacting that served it best."""

from functools import cache

from huun.games.hunger.encounter.start import reinforce
from huun.games.hunger.forecast import requests
from huun.games.hunger.forecast.rehearsal import rehearsed_start
from huun.games.hunger.forecast.vectorised.outcome import forecast
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.tactics import Habits, Plan
from huun.games.hunger.rules.tactics import tactics_of
from support import hero
from support.fights import reopened, row
from support.reacting import SLOW_DUEL


@cache
def started():
    return rehearsed_start(SLOW_DUEL)


def test_the_forecast_gains_what_the_weighing_alone_would_lose():
    asked = requests.ask(SLOW_DUEL, 4000)
    weighing = forecast(asked.start, Plan(), 4000).heroes_win
    always = forecast(asked.start, Plan(heroes={"react": "always"}), 4000).heroes_win
    assert weighing < always - 0.06
    assert asked.work_out(lambda _: None).heroes_win > always - 0.03


def test_a_habit_is_saved_and_yields_to_a_chosen_tactic():
    fight = reopened(started())
    assert tactics_of(fight, Plan(), fight.combatants[0]).react == "always"
    assert tactics_of(fight, Plan(heroes={"react": "never"}), fight.combatants[0]).react == "never"


def test_reinforcements_end_the_habits():
    assert reinforce(started(), row(hero("axe"))).habits == Habits()


def test_a_fight_with_one_side_is_not_rehearsed():
    assert rehearsed_start(Encounter(fighters=[row(hero("axe"))])).habits == Habits()
