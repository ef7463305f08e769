"""The fast path against the tracker's own engine."""

import os
from functools import cache
from random import Random

import numpy as np
import pytest

from huun.games.hunger.combat import attack, clock
from huun.games.hunger.forecast.autoplay import on_the_clock, play
from huun.games.hunger.forecast.vectorised import blows, moment, stat_arrays
from huun.games.hunger.forecast.vectorised.field import Cast
from huun.games.hunger.forecast.vectorised.outcome import forecast
from huun.games.hunger.forecast.vectorised.simulate import simulate
from support import hero
from support.fights import fight_of, row
from support.forecasts import ENCOUNTERS, ending_of, planned
from support.random_encounters import random_fight
from support.same_dice import differences, with_the_same_dice

SLOW, FAST, SIGMAS = 80, 4000, 3.5
# After a change to either path, run a few thousand once.
GENERATED = range(int(os.environ.get("HUUN_GENERATED_FIGHTS", "100")))
OUTCOME = ("round", "standing", "wounds", "maimed")
# The tracker is slow, so only these are sampled. The stricter test with the same dice takes them all.
SAMPLED = (
    "ties",
    "reactions run out",
    "an ambush in the fog",
    "the group's own items",
    "closing on a staff",
    "venom",
    "limbs and necks",
    "a giant",
    "flight",
    "bleeding out",
)


@cache
def tracked(name):
    """A sample of each figure, from fights that the tracker plays with dice of its own."""
    (fight, plan), dice = ENCOUNTERS[name](), Random(7)
    ends = [play(fight, plan, dice) for _ in range(SLOW)]
    rounds, _, wounds, _ = (np.array(column) for column in zip(*map(ending_of, ends), strict=True))
    heroes = [n for n, state in enumerate(fight.combatants) if state.side == "heroes"]

    def a_hero_is_lost(end):
        states, abandoned = [end.combatants[n] for n in heroes], not clock.standing(end, "heroes")
        return any(s.body.wounds == 7 or (s.body.wounds == 6 and abandoned and not s.stabilised) for s in states)

    return {
        "heroes_win": np.array([clock.winner(end) == "heroes" for end in ends]),
        "foes_win": np.array([clock.winner(end) == "foes" for end in ends]),
        "hero_death": np.array([a_hero_is_lost(end) for end in ends]),
        "rounds": rounds,
        **{f"wounds of {n}": column for n, column in enumerate(wounds.T)},
    }


def disagreements(name):
    fight, plan = ENCOUNTERS[name]()
    found = forecast(fight, plan, FAST)
    wounds = np.hstack([ends.wounds for ends in simulate(Cast(on_the_clock(fight), plan), FAST, 2, lambda _: None)])
    rounds = np.repeat(list(found.rounds), [round(share * FAST) for share in found.rounds.values()])
    shares = {key: getattr(found, key) for key in ("heroes_win", "foes_win", "hero_death")}
    fast = {key: np.arange(FAST) < share * FAST for key, share in shares.items()}
    fast |= {"rounds": rounds, **{f"wounds of {n}": column for n, column in enumerate(wounds)}}
    # The last term allows for one fight with a rare ending, for which the normal curve is no guide.
    return {
        key: (fast[key].mean(), slow.mean())
        for key, slow in tracked(name).items()
        if abs(fast[key].mean() - slow.mean()) > SIGMAS * fast[key].std() * (1 / SLOW + 1 / FAST) ** 0.5 + 1 / SLOW
    }


@pytest.mark.parametrize("name", SAMPLED)
def test_the_two_paths_agree_within_sampling_error(name):
    assert not disagreements(name)


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_with_the_same_dice_every_fight_ends_alike(name):
    fast, slow = with_the_same_dice(*ENCOUNTERS[name](), fights=25)
    assert not differences(fast, slow)
    assert len({tuple(v for key, v in end.items() if key.partition(" of ")[0] in OUTCOME) for end in slow}) > 2


def generated_differences(seed):
    return differences(*with_the_same_dice(*random_fight(seed), fights=3, seed=seed))


@pytest.mark.parametrize("seed", GENERATED)
def test_with_the_same_dice_every_generated_fight_ends_alike(seed):
    assert not generated_differences(seed)


def test_generated_fights_catch_a_tracker_that_never_clears_an_aim(monkeypatch):
    after = attack._after_attacking

    def still_aiming(fight, strike, *, hit):
        return after(fight, strike, hit=hit).changed(aimed=fight.combatants[strike.order.attacker].aimed)

    monkeypatch.setattr(attack, "_after_attacking", still_aiming)
    # Not by the flag alone: it must have changed a shot.
    assert any(key.startswith("blows") for seed in GENERATED for _, key in generated_differences(seed))


def never_react(patch):
    patch.setattr(blows.Blows, "_affordable", lambda self, i, *_: np.zeros(len(i), bool))


def never_wear(patch):
    patch.setattr(stat_arrays, "supplies_of", lambda _: [])


def never_flee(patch):
    patch.setattr(moment, "_running", lambda cast, seen, who, copy: who < 0)


def never_close(patch):
    patch.setattr(blows.Blows, "_close_and_reopen", lambda *_: None)


def never_lose_initiative(patch):
    patch.setattr(blows, "_POISON_DELAY", blows._POISON_DELAY * 0)


def never_run_out(patch):
    patch.setattr(blows, "_sums_before", lambda groups, places, amounts: amounts * 0)


GROSS = [
    (never_react, "reactions run out"),
    (never_wear, "a giant"),
    (never_wear, "the group's own items"),
    (never_flee, "flight"),
    (never_close, "closing on a staff"),
]
SUBTLE = [(never_lose_initiative, "venom"), (never_run_out, "reactions run out"), (never_wear, "a wicker shield")]


@pytest.mark.parametrize(("fault", "name"), GROSS)
def test_the_tolerance_catches_a_fault_in_the_fast_path(fault, name, monkeypatch):
    fault(monkeypatch)
    assert disagreements(name)


@pytest.mark.parametrize(("fault", "name"), SUBTLE)
def test_the_same_dice_catch_a_subtle_fault(fault, name, monkeypatch):
    fault(monkeypatch)
    assert differences(*with_the_same_dice(*ENCOUNTERS[name](), fights=25))


def test_a_tie_that_is_already_won_is_played_out():
    """Otherwise it would matter whether the one who flees is listed before the one who strikes the last foe."""
    fight = fight_of(hero("axe", wounds=4), row(hero("macuahuitl"), "heroes"), hero("axe", wounds=5), at=(9, 9, 0))
    fight, plan = planned(fight, {"morale": "flee"})
    dice = Random(1)
    assert all(play(fight, plan, dice).combatants[0].gone == "fled" for _ in range(30))
