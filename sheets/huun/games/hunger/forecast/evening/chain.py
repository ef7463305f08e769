"""An evening played many times over, scene by scene. A run ends at its first fight that is not won."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from huun.games.hunger.forecast.autoplay import on_the_clock
from huun.games.hunger.forecast.evening.carried import HeroInRuns
from huun.games.hunger.forecast.rehearsal import rehearsed_start
from huun.games.hunger.forecast.result import FATES, Forecast, HeroFate
from huun.games.hunger.forecast.vectorised.field import Cast, Field
from huun.games.hunger.forecast.vectorised.outcome import taken_and_left
from huun.games.hunger.forecast.vectorised.simulate import batches, play_out
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.odds import outcome
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign.course import Course, Stage, States
from huun.games.shared.campaign.fights.forecast import EveningForecast, Leg
from huun.games.shared.forecast.lookup import Array
from huun.games.shared.questions import Progress, part


def healers_dice(dice: np.random.Generator, count: int) -> Array:
    return dice.integers(1, 21, count)


class _Runs:
    def __init__(self, party: Sequence[Hero], count: int, seed: int) -> None:
        self.count, self._seed, self._dice = count, seed, np.random.default_rng(seed)
        self.heroes = {hero.id: HeroInRuns(hero, count) for hero in party}
        # Those that have won every fight so far.
        self.going = np.arange(count)
        self._lost, self._rounds = 0, np.zeros(count, np.int32)

    def _places(self, fight: Fight) -> dict[int, HeroInRuns]:
        found = {fight.sheets[state.sheet].id: who for who, state in reversed(list(enumerate(fight.combatants)))}
        return {found[key]: hero for key, hero in self.heroes.items() if key in found}

    def _opened(self, encounter: Encounter) -> Fight:
        rows = [
            row.changed(sheet=hero.at_best(self.going)) if (hero := self.heroes.get(row.sheet.id)) else row
            for row in encounter.fighters
        ]
        return rehearsed_start(encounter.changed(fighters=rows), self.count)

    def catch_up(self, fight: Fight) -> None:
        for who, hero in self._places(fight).items():
            hero.catch_up(fight, who)

    def _treatments(self) -> Array:
        """What the best healer of each run rolls, as when a GM begins a scene."""
        best = np.max([hero.as_healer(self.going) for hero in self.heroes.values()], 0)
        rolls = zip(healers_dice(self._dice, len(best)).tolist(), best.tolist(), strict=True)
        return np.array([outcome(die, int(target)) if target > -np.inf else "none" for die, target in rolls])

    def rest(self, days: int) -> None:
        needed = days and any(hero.wounds[self.going].any() for hero in self.heroes.values())
        results = self._treatments() if needed else np.full(len(self.going), "none")
        for hero in self.heroes.values():
            hero.rest(self.going, days, results)

    def fight(self, encounter: Encounter, progress: Progress) -> None:
        cast = Cast(on_the_clock(encounter.fight or self._opened(encounter)), encounter.forecast)
        places, won = self._places(cast.fight), np.zeros(self.count, bool)
        wounds = np.zeros((cast.size, self.count), np.int8)
        for batch, report in batches(cast, len(self.going), progress):
            runs, field = self.going[batch], Field(cast, len(batch), self._dice)
            for who, hero in () if encounter.fight else places.items():
                hero.enter(cast, field, who, runs)
            for endings in play_out(cast, field, self._dice, report):
                ended, (taken, left) = runs[endings.number], taken_and_left(cast, endings)
                ours, theirs = endings.up[cast.heroes].any(0), endings.up[~cast.heroes].any(0)
                won[ended] = ours & ~theirs
                self._lost += int((theirs & ~ours).sum())
                self._rounds[ended] += endings.round
                wounds[:, ended] = endings.wounds
                for who, hero in places.items():
                    hero.leave(cast, endings, who, ended)
                    hero.taken[ended], hero.left[ended] = taken[who], left[who]
        for who, hero in places.items():
            hero.wound(self.going, wounds[who, self.going])
        self.going = np.flatnonzero(won)

    def _anyone(self, flags: Iterable[Array]) -> float:
        return float(np.any([np.zeros(self.count, bool), *flags], 0).mean())

    @property
    def hero_death(self) -> float:
        return self._anyone((hero.wounds == DEAD) | hero.left for hero in self.heroes.values())

    @property
    def fates(self) -> tuple[HeroFate, ...]:
        return tuple(
            HeroFate(
                "",
                dict(zip(FATES, (np.bincount(hero.fate, minlength=len(FATES)) / self.count).tolist(), strict=True)),
                *(float(flags.mean()) for flags in (hero.limbs > 0, hero.left, hero.taken)),
            )
            for hero in self.heroes.values()
        )

    @property
    def states(self) -> States:
        return tuple(hero.endings for hero in self.fates)

    def total(self) -> Forecast:
        heroes, rounds = self.heroes.values(), Counter(self._rounds.tolist())
        return Forecast(
            heroes_win=len(self.going) / self.count,
            foes_win=self._lost / self.count,
            undecided=(self.count - len(self.going) - self._lost) / self.count,
            hero_death=self.hero_death,
            hero_killed=self._anyone(hero.wounds == DEAD for hero in heroes),
            hero_left_dying=self._anyone(hero.left for hero in heroes),
            hero_taken=self._anyone(hero.taken for hero in heroes),
            heroes=self.fates,
            rounds={n: rounds[n] / self.count for n in sorted(rounds)},
            fights=self.count,
            seed=self._seed,
        )


def forecast_evening(
    party: Sequence[Hero], legs: Sequence[Leg[Encounter]], count: int, seed: int, progress: Progress
) -> EveningForecast[Forecast]:
    runs, stages, fights = _Runs(party, count, seed), list[Stage](), sum(bool(leg.encounter) for leg in legs)
    if running := next((leg.encounter.fight for leg in legs if leg.encounter and leg.encounter.fight), None):
        runs.catch_up(running)
    start = runs.states
    for leg in legs:
        reached = len(runs.going) / count
        runs.rest(leg.days)
        if leg.encounter and reached:
            runs.fight(leg.encounter, part(progress, sum(stage.fight for stage in stages), fights))
        for hero in runs.heroes.values():
            hero.end_scene()
        fight = leg.encounter is not None
        stages.append(
            Stage(days=leg.days, fight=fight, reached=reached, hero_death=runs.hero_death, heroes=runs.states)
        )
    return EveningForecast(runs.total(), Course(start=start, stages=tuple(stages)))
