import numpy as np
import pytest

from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast import requests as hunger
from huun.games.hunger.forecast.result import Forecast, HeroFate
from huun.games.hunger.forecast.vectorised import moment
from huun.games.hunger.forecast.vectorised.field import Cast, Field
from huun.games.hunger.model.encounter import Encounter
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.forecast import requests as karma
from huun.games.shared.forecast import parts
from huun.games.shared.forecast.lookup import Lookup
from huun.games.shared.forecast.result_words import chances_words
from huun.games.shared.spare_cores import EXTRAS
from support import EN, hero
from support.fights import row


def quietly(_):
    pass


def a_side(count):
    sides = (row(hero("axe"), side).changed(count=count) for side in ("heroes", "foes"))
    return Encounter(fighters=list(sides))


def karma_fight(foes):
    return ENCOUNTER.examples(EN)[0].put(("fighters", 5, "count"), foes)


def test_parts_are_pooled_by_their_fights():
    def part(fights, share, rounds):
        fate = HeroFate("Tok", {"unhurt": share, "dead": 1 - share}, share)
        chances = {"heroes_win": share, "foes_win": 1 - share, "undecided": 0.0, "hero_death": 1 - share}
        return Forecast(**chances, heroes=(fate,), rounds=rounds, fights=fights, seed=7)

    found = parts.pooled([part(30, 1.0, {3: 1.0}), part(10, 0.0, {2: 0.5, 3: 0.5})])
    assert found == part(40, 0.75, {2: 0.125, 3: 0.875}) and list(found.rounds) == [2, 3]


@pytest.mark.parametrize("question", [hunger.ask(a_side(2), 500), karma.ask(karma_fight(2), 500)])
def test_a_rough_answer_says_so_and_changes_nothing(question):
    alone, shown = question.work_out(quietly), []
    assert question.sharpen(quietly, shown.append) == alone and alone.fights == 500
    assert [(each.fights, each.rough) for each in shown] == [(100, True)]
    assert "≈" in EN(chances_words(shown[0])) and "≈" not in EN(chances_words(alone))


@pytest.mark.parametrize("question", [hunger.ask(a_side(21), 500), karma.ask(karma_fight(40), 500)])
def test_a_throng_comes_out_the_same_on_one_core_and_on_three(question, monkeypatch):
    monkeypatch.setattr(parts, "_MOST_FIGHTS", 200)
    alone, shown = question.work_out(quietly), []
    with EXTRAS.for_a_command():
        EXTRAS.allowed = 2
        assert question.sharpen(quietly, shown.append) == alone and alone.fights == 500
    assert [each.fights for each in shown] == [100, 200, 400]
    assert shown[1].rounds != shown[2].rounds


@pytest.mark.parametrize("targets", ["spread", "focus"])
def test_in_a_throng_targets_are_chosen_as_in_a_small_fight(targets):
    encounter, copies, dice = a_side(21).put(("forecast", "heroes", "targets"), targets), 3000, np.random.default_rng(1)
    cast = Cast(open_fight(encounter), encounter.forecast)
    field = Field(cast, copies, dice)
    # Five foes stand. The first hero can hurt three of them, and the most wounded of all is not among those.
    field.up[26:], cast.threats[0, 24:] = False, False
    field.wounds[21:26] = np.array([[0], [2], [2], [4], [0]])
    chosen = moment._targets(cast, field, field, np.zeros(copies, int), np.arange(copies), dice)
    expected = [1 / 3, 1 / 3, 1 / 3, 0, 0] if targets == "spread" else [0, 1 / 2, 1 / 2, 0, 0]
    shares = np.bincount(chosen, minlength=26)[21:] / copies
    assert shares.tolist() == pytest.approx(expected, abs=0.03) and shares[:3].sum() == pytest.approx(1)


def test_a_table_finds_every_key_as_it_grows_and_builds_each_once():
    built, dice = [], np.random.default_rng(1)
    table = Lookup(lambda keys: built.extend(keys.tolist()) or {"key": keys})
    for size in (1, 10, 3000, 30_000, 30_000):
        keys = dice.integers(50_000, size=size) << 20
        rows = table.rows(keys)
        assert (table["key"][rows] == keys).all()
    assert len(built) == len(set(built))
