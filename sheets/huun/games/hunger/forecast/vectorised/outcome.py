"""A fight played out many times and counted."""

from collections import Counter

import numpy as np

from huun.core.caches import Same
from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.forecast.autoplay import on_the_clock
from huun.games.hunger.forecast.result import FATES, Forecast, HeroFate
from huun.games.hunger.forecast.vectorised.field import Cast
from huun.games.hunger.forecast.vectorised.simulate import Endings, simulate
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tables import DEAD, DYING, WOUND_ZONES
from huun.games.shared.encounter.names import name_of
from huun.games.shared.forecast.lookup import Array
from huun.games.shared.forecast.parts import Latest
from huun.games.shared.forecast.result import FIGHTS
from huun.games.shared.questions import Progress

# Its tables grow as they are used, so the rough answers and the parts of a forecast share one.
_CAST = Latest[object, Cast]()
# A fate's index by the number of wounds.
FATE = np.array([0, *(n for n, zone in enumerate(WOUND_ZONES.values(), 1) for _ in zone.wounds)])


def taken_and_left(cast: Cast, endings: Endings) -> tuple[Array, Array]:
    """What becomes of the dying where no hero stands. Only the heroes' rows mean anything."""
    helpless = (endings.wounds == DYING) & ~endings.up[cast.heroes].any(0)
    taken = helpless & endings.up[~cast.heroes & cast.captors].any(0) & ~endings.fled
    return taken, helpless & ~taken & ~endings.stabilised


def forecast(
    fight: Fight, plan: Plan, fights: int = FIGHTS, progress: Progress = lambda _: None, part: int = 0
) -> Forecast:
    """From where the fight stands. `progress` is told the share that is done, often, and may raise to cancel."""
    if len({state.side for state in fight.combatants}) < 2:
        raise HuunError(msg("A forecast needs fighters on both sides."))
    cast = _CAST.get((Same(fight), plan), lambda: Cast(on_the_clock(fight), plan))
    heroes = np.flatnonzero(cast.heroes & cast.present)
    tally, rounds = Counter[str](), Counter[int]()
    fates, besides = np.zeros((len(heroes), len(FATES)), int), np.zeros((len(heroes), 3), int)
    for endings in simulate(cast, fights, (plan.seed, part) if part else plan.seed, progress):
        ours, theirs, wounds = endings.up[cast.heroes].any(0), endings.up[~cast.heroes].any(0), endings.wounds[heroes]
        taken, left = (flags[heroes] for flags in taken_and_left(cast, endings))
        fate, killed = FATE[wounds + left], wounds == DEAD
        tally.update(heroes=int((ours & ~theirs).sum()), foes=int((theirs & ~ours).sum()))
        anyone = {"death": killed | left, "killed": killed, "left": left, "taken": taken}
        tally.update({key: int(flags.any(0).sum()) for key, flags in anyone.items()})
        fates += (fate[..., None] == np.arange(len(FATES))).sum(1)
        besides += np.array((endings.limbs[heroes] > 0, left, taken)).sum(2).T
        rounds.update(endings.round.tolist())
    return Forecast(
        heroes_win=tally["heroes"] / fights,
        foes_win=tally["foes"] / fights,
        undecided=(fights - tally["heroes"] - tally["foes"]) / fights,
        hero_death=tally["death"] / fights,
        hero_killed=tally["killed"] / fights,
        hero_left_dying=tally["left"] / fights,
        hero_taken=tally["taken"] / fights,
        heroes=tuple(
            HeroFate(
                name_of(fight, int(who)),
                dict(zip(FATES, (row / fights).tolist(), strict=True)),
                *(more / fights).tolist(),
            )
            for who, row, more in zip(heroes, fates, besides, strict=True)
        ),
        rounds={n: rounds[n] / fights for n in sorted(rounds)},
        fights=fights,
        seed=plan.seed,
    )
