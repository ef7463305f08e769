"""Always and never reacting, tried against the weighing for both sides in the same batches of fights."""

from collections import Counter
from math import sqrt

import numpy as np

from huun.games.hunger.forecast.autoplay import on_the_clock
from huun.games.hunger.forecast.vectorised.field import Cast, Field
from huun.games.hunger.forecast.vectorised.simulate import play_out
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Habits, Plan

_FIGHTS, _MOST_BATCHES = 2_500, 4
# Shares of wins: a gain that must not be missed, and the least that is taken for more than luck.
_MATTERS, _MARGIN = 0.03, 0.018
# Not the forecast's seed, so that another seed changes no fighter's ways.
_SEED = 0
# A side and its habit.
Trial = tuple[str, str]


def _wins(cast: Cast, trials: list[Trial], dice: np.random.Generator) -> Counter[Trial]:
    """In a lot of fights for each trial, and in one more with the weighing."""
    sides, lots = {"heroes": cast.heroes, "foes": ~cast.heroes}, len(trials) + 1
    field, wins = Field(cast, lots * _FIGHTS, dice), Counter[Trial]()
    for n, (side, habit) in enumerate(trials):
        lot = cast.wise & sides[side], slice(n * _FIGHTS, (n + 1) * _FIGHTS)
        field.wise[lot], field.reacts[lot] = False, habit == "always"
    for endings in play_out(cast, field, dice, lambda _: None):
        for side, members in sides.items():
            won = endings.up[members].any(0) & ~endings.up[~members].any(0)
            counts = np.bincount(endings.number[won] // _FIGHTS, minlength=lots).tolist()
            wins.update({t: n for t, n in zip([*trials, (side, "wisely")], counts, strict=True) if t[0] == side})
    return wins


def best_habits(fight: Fight, plan: Plan) -> Habits:
    cast, dice = Cast(on_the_clock(fight), plan), np.random.default_rng(_SEED)
    sides = ["heroes" if hero else "foes" for hero in np.unique(cast.heroes[cast.wise])]
    gains = {(side, habit): 0.0 for side in sides for habit in ("never", "always")}
    wins, played = Counter[Trial](), 0
    while gains and played < _MOST_BATCHES * _FIGHTS:
        wins += _wins(cast, list(gains), dice)
        played += _FIGHTS
        for side, habit in list(gains):
            share, usual = wins[side, habit] / played, wins[side, "wisely"] / played
            gains[side, habit] = share - usual
            # Given up once it is two standard errors short of mattering.
            if share - usual + 2 * sqrt((share * (1 - share) + usual * (1 - usual)) / played) < _MATTERS:
                del gains[side, habit]
    return Habits.model_validate(
        dict(trial for trial in sorted(gains, key=gains.__getitem__) if gains[trial] > _MARGIN)
    )
