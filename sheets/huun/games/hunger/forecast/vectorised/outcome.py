"""A fight played out many times and counted."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.combat.names import name_of
from huun.games.hunger.forecast.autoplay import on_the_clock
from huun.games.hunger.forecast.result import FATES, FIGHTS, Forecast, HeroFate
from huun.games.hunger.forecast.vectorised.field import Cast
from huun.games.hunger.forecast.vectorised.simulate import simulate
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tables import DYING, WOUND_ZONES

Progress = Callable[[float], object]
# A fate's index by the number of wounds.
_FATE = np.array([0, *(n for n, zone in enumerate(WOUND_ZONES.values(), 1) for _ in zone.wounds)])


def forecast(fight: Fight, plan: Plan, fights: int = FIGHTS, progress: Progress = lambda _: None) -> Forecast:
    """From where the fight stands. `progress` is told the share that is done, often, and may raise to cancel."""
    if len({state.side for state in fight.combatants}) < 2:
        raise HuunError(msg("A forecast needs fighters on both sides."))
    cast = Cast(on_the_clock(fight), plan)
    heroes = np.flatnonzero(cast.heroes & cast.present)
    tally, rounds = Counter[str](), Counter[int]()
    fates, maimed = np.zeros((len(heroes), len(FATES)), int), np.zeros(len(heroes), int)
    for endings in simulate(cast, fights, plan.seed, progress):
        ours, theirs, wounds = endings.up[cast.heroes].any(0), endings.up[~cast.heroes].any(0), endings.wounds[heroes]
        fate = _FATE[wounds + ((wounds == DYING) & ~ours & ~endings.stabilised[heroes])]
        tally.update(heroes=int((ours & ~theirs).sum()), foes=int((theirs & ~ours).sum()))
        tally.update(death=int((fate == FATES.index("dead")).any(0).sum()))
        fates += (fate[..., None] == np.arange(len(FATES))).sum(1)
        maimed += endings.maimed[heroes].sum(1)
        rounds.update(endings.round.tolist())
    return Forecast(
        heroes_win=tally["heroes"] / fights,
        foes_win=tally["foes"] / fights,
        undecided=(fights - tally["heroes"] - tally["foes"]) / fights,
        hero_death=tally["death"] / fights,
        heroes=tuple(
            HeroFate(
                name_of(fight, int(who)),
                dict(zip(FATES, (row / fights).tolist(), strict=True)),
                int(lost) / fights,
            )
            for who, row, lost in zip(heroes, fates, maimed, strict=True)
        ),
        rounds={n: rounds[n] / fights for n in sorted(rounds)},
        fights=fights,
        seed=plan.seed,
    )
