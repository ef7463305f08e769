from functools import cache
from itertools import product

import pytest

from huun.games.karma.encounter.start import sprung
from huun.games.karma.forecast.vectorised.outcome import forecast
from huun.games.karma.forecast.why import WHY, why
from support import EN
from support.karma_fights import encounter, on_the_same_dice, random_encounter, sheet


def wins(heroes, foes, fights=1500, **keys):
    of = encounter(heroes, foes, **keys)
    return forecast(sprung(of), of.forecast, fights).heroes_win


@pytest.mark.parametrize("seed", range(12))
def test_the_tracker_and_the_forecast_end_alike_on_the_same_dice(seed):
    by_tracker, by_forecast = on_the_same_dice(random_encounter(seed), 3, seed)
    assert by_tracker == by_forecast


def test_a_duel_agrees_with_an_exact_calculation():
    """One blow a turn, each met by a dodge. Nothing here comes from Huun's rules."""

    def penalty(health):
        return -2 if health <= 2 else -1 if health <= 5 else 0

    def losses(own, other, bonus, die, strength):
        hits = sum(
            a > 1 and a + bonus + penalty(own) >= max(3, d + penalty(other) if d > 1 else 0)
            for a, d in product(range(1, 7), repeat=2)
        )
        return 1 - hits / 36, [(face + strength, hits / 36 / die) for face in range(1, die + 1)]

    @cache
    def hero_wins(hero, foe):
        """With the hero to strike."""
        we_miss, ours = losses(hero, foe, 1, 6, 1)

        def answered(left):
            they_miss, theirs = losses(left, hero, 0, 8, 0)
            return they_miss, sum(p * hero_wins(hero - n, left) for n, p in theirs if n < hero)

        after_a_hit = 0
        for n, p in ours:
            they_miss, rest = answered(foe - n) if n < foe else (0, 1)
            after_a_hit += p * (rest + (they_miss and they_miss * hero_wins(hero, foe - n)))
        they_miss, rest = answered(foe)
        return (after_a_hit + we_miss * rest) / (1 - we_miss * they_miss)

    tactics = {"stance": "cautious", "react": "always"}
    # Natural weapons cannot block, and the shorter die keeps fists out of it.
    hero = sheet({"item": "own_weapon", "die": 6, "natural": True}, strength=1, initiative=1, tactics=tactics)
    foe = sheet({"item": "own_weapon", "die": 8, "natural": True}, tactics=tactics)
    # Four standard errors.
    assert wins([hero], [foe], 40_000) == pytest.approx(hero_wins(10, 10), abs=0.01)


def fencer(*gear, skills=(), **keys):
    found = sheet(*(gear or ("light_mace", "leather")), strength=1, agility=2, attack=2, defence=2, **keys)
    return found | {"skills": [{"id": key, "tier": 2} for key in ("weapon", *skills)]}


@pytest.mark.parametrize(
    "better",
    [
        fencer(traits=["adrenaline"]),
        fencer(traits=["power_strike"]),
        fencer(traits=["fencing"]),
        fencer(traits=["combat_experience"]),
        fencer(skills=["parry"]),
        fencer(skills=["counter"]),
        fencer("light_mace", "leather", "heavy_steel_shield"),
        fencer("staff", "leather"),
    ],
)
def test_a_small_edge_helps_in_a_duel_and_does_not_settle_it(better):
    assert 0.54 < wins([better], [fencer()]) < 0.82


def test_plate_wins_most_duels_and_falls_to_two():
    knight = fencer("light_mace", "full_plate")
    assert 0.75 < wins([knight], [fencer()]) < 0.92 and wins([knight], [fencer()] * 2, 300) < 0.5


def test_the_same_seed_gives_the_same_forecast():
    duel = [fencer()], [fencer()], 300
    assert wins(*duel) == wins(*duel) != wins(*duel, forecast={"seed": 2})


def test_what_drives_the_risk_is_what_the_gm_gets_by_that_edit():
    captor = fencer("light_mace", "chainmail", name="Captor", tactics={"captives": True})
    of = encounter([fencer()], [captor])
    reasons, found = why(of, 600).work_out(lambda _: None), forecast(sprung(of), of.forecast, 600)
    stripped = 1 - wins([fencer()], [fencer("light_mace", tactics={"captives": True})], 600)
    assert found.hero_death == 0 and reasons.of_defeat
    assert [(EN(words), share) for words, share in WHY.drivers(reasons, found, of)] == [
        ("without the foes’ armour", pytest.approx(stripped))
    ]
    assert why(of.put(("fighters", 1, "sheet", "name"), "Other").changed(notes="?"), 600) == why(of, 600)
