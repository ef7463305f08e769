"""A fight played out many times and counted."""

from collections import Counter

import numpy as np

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.karma.forecast.result import Forecast, HeroFate
from huun.games.karma.forecast.vectorised.cast import Cast
from huun.games.karma.forecast.vectorised.simulate import FATE, lots_for, random_dice, simulate
from huun.games.karma.model.encounter import Fight, Plan
from huun.games.shared import questions
from huun.games.shared.encounter.model import opposed
from huun.games.shared.encounter.names import name_of
from huun.games.shared.forecast.parts import PART, Latest
from huun.games.shared.forecast.result import FIGHTS, THRONG
from huun.games.shared.questions import Progress

# Combatants times fights in one batch, which bounds the memory.
BATCH = 200_000
# Its tables grow as they are used, so the rough answers and the parts of a forecast share one.
_CAST = Latest[object, Cast]()


def forecast(
    fight: Fight, plan: Plan, fights: int = FIGHTS, progress: Progress = lambda _: None, part: int = 0
) -> Forecast:
    """From where the fight stands. `progress` is told the share that is done, often, and may raise to cancel."""
    if not opposed(fight.combatants):
        raise HuunError(msg("A forecast needs fighters on both sides."))
    cast = _CAST.get((fight, plan), lambda: Cast(fight, plan))
    chance = np.random.default_rng((plan.seed, part) if part else plan.seed)
    heroes, size = (
        np.flatnonzero(cast.heroes & cast.present),
        BATCH // cast.count if cast.count <= THRONG else PART // cast.count,
    )
    tally, rounds, counts = Counter[str](), Counter[int](), np.zeros((len(heroes), len(FATE)), int)
    for batch, done in enumerate(batches := range(0, fights, size)):
        lots = lots_for(cast, min(size, fights - done), chance)
        endings = simulate(cast, lots, random_dice(chance), progress=questions.part(progress, batch, len(batches)))
        fates = endings.fates()[heroes][..., None] == np.arange(len(FATE))
        anyone = dict(zip(FATE, fates.any(0).T, strict=True))
        happened = {"heroes": endings.heroes_win, "foes": endings.foes_win, "death": anyone["dead"] | anyone["left"]}
        tally.update({str(key): int(flags.sum()) for key, flags in (*anyone.items(), *happened.items())})
        counts += fates.sum(1)
        rounds.update(endings.round.tolist())
    return Forecast(
        heroes_win=tally["heroes"] / fights,
        foes_win=tally["foes"] / fights,
        undecided=(fights - tally["heroes"] - tally["foes"]) / fights,
        hero_death=tally["death"] / fights,
        hero_killed=tally["dead"] / fights,
        hero_left_dying=tally["left"] / fights,
        hero_taken=tally["taken"] / fights,
        heroes=tuple(
            HeroFate(name_of(fight, int(who)), dict(zip(FATE, (row / fights).tolist(), strict=True)))
            for who, row in zip(heroes, counts, strict=True)
        ),
        rounds={n: rounds[n] / fights for n in sorted(rounds)},
        fights=fights,
        seed=plan.seed,
    )
