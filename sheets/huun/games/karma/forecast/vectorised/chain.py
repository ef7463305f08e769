"""An evening played many times over, scene by scene. A run ends at its first fight that is not won."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from huun.games.karma.campaign.steps.time import HOURS_AFTER_A_SCENE
from huun.games.karma.edits.character import rest
from huun.games.karma.encounter.aftermath import outcome, written_back
from huun.games.karma.forecast.result import Forecast, HeroFate
from huun.games.karma.forecast.vectorised.cast import Cast
from huun.games.karma.forecast.vectorised.field import Condition, ManyDice
from huun.games.karma.forecast.vectorised.outcome import BATCH
from huun.games.karma.forecast.vectorised.simulate import FATE, lots_for, random_dice, simulate
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import MOST_LOST, Fight, Plan
from huun.games.karma.rules.health import zone_of
from huun.games.karma.rules.profile import profile_of
from huun.games.karma.tables import HOURS_IN_DAY
from huun.games.shared.campaign.course import Course, Stage, States
from huun.games.shared.campaign.fights.forecast import EveningForecast, Leg
from huun.games.shared.forecast.lookup import Array
from huun.games.shared.questions import Progress, part

# Given a fight and the runs that play it, their lots and their dice.
Luck = Callable[[Cast, Array], tuple[Array, ManyDice]]
_ON_A_LOST_FIELD = (FATE["taken"], FATE["left"])


class HeroInRuns:
    def __init__(self, sheet: Character, runs: int) -> None:
        own = profile_of(sheet)
        wear = (piece.thing.gear.wear if piece.thing else 0 for piece in (own.armour, own.shield))
        self._sheet, self.health = sheet, own.health
        self._rested: dict[int, Character] = {}
        # A row for each field of `Condition`, and a column for each run.
        self.condition = np.repeat(np.array([sheet.damage, sheet.energy_spent, *wear])[:, None], runs, 1)
        # One of `_ON_A_LOST_FIELD`, or 0.
        self.lost = np.zeros(runs, np.int8)

    @property
    def fate(self) -> Array:
        damages, places = np.unique(self.condition[0], return_inverse=True)
        zones = np.array([FATE[zone_of(self.health, damage)] for damage in damages.tolist()])[places]
        return np.where(self.lost, self.lost, zones)

    def rest(self, runs: Array, hours: int) -> None:
        """The sheet's own rule says how much comes back."""
        if hours not in self._rested:
            self._rested[hours] = rest(self._sheet.changed(damage=MOST_LOST, energy_spent=MOST_LOST), hours)
        after = self._rested[hours]
        back = MOST_LOST - np.array([[after.damage], [after.energy_spent]])
        alive = runs[self.fate[runs] != FATE["dead"]]
        self.condition[:2, alive] = np.maximum(0, self.condition[:2, alive] - back)


def _places(fight: Fight) -> dict[str, int]:
    return {fight.sheets[state.sheet].id: who for who, state in reversed(list(enumerate(fight.combatants)))}


def _is_under_way(fight: Fight) -> bool:
    """One whose last fighters have all fallen has no turn, but has lost health since it began."""
    return fight.turn is not None or any(state.damage != fight.sheets[state.sheet].damage for state in fight.combatants)


class Runs:
    def __init__(self, party: Sequence[Character], count: int, luck: Luck) -> None:
        self.count, self._luck = count, luck
        self.heroes = {hero.id: HeroInRuns(hero, count) for hero in party}
        # Those that have won every fight so far.
        self.going = np.arange(count)
        self._lost, self._rounds = 0, np.zeros(count, np.int32)

    def rest(self, hours: int) -> None:
        for hero in self.heroes.values() if hours else ():
            hero.rest(self.going, hours)

    def _play(self, cast: Cast, runs: Array, progress: Progress) -> Array:
        """Returns those that won. A fight under way has its own copies, so only what it adds is carried on."""
        places = {who: self.heroes[key] for key, who in _places(cast.fight).items() if key in self.heroes}
        fresh = {} if _is_under_way(cast.fight) else places
        carried = {who: Condition(*hero.condition[:, runs]) for who, hero in fresh.items()}
        endings = simulate(cast, *self._luck(cast, runs), carried, progress)
        fates = endings.fates()
        for who, hero in places.items():
            entered = carried.get(who) or [[getattr(cast.fight.combatants[who], key)] for key in Condition._fields]
            hero.condition[:, runs] += np.array(endings.field.condition(who)) - np.array(entered)
            hero.lost[runs] = fates[who] * np.isin(fates[who], _ON_A_LOST_FIELD)
        self._lost += int(endings.foes_win.sum())
        self._rounds[runs] += endings.round
        won: Array = runs[endings.heroes_win]
        return won

    def fight(self, fight: Fight, plan: Plan, progress: Progress) -> None:
        cast = Cast(fight, plan)
        batches = np.array_split(self.going, -(-len(self.going) * cast.count // BATCH))
        won = [self._play(cast, runs, part(progress, n, len(batches))) for n, runs in enumerate(batches)]
        self.going = np.concatenate(won)

    def anyone(self, *fates: str) -> float:
        """The share of the runs in which a hero has come to one of these."""
        wanted = [index for fate, index in FATE.items() if fate in fates]
        return float(np.any([np.isin(hero.fate, wanted) for hero in self.heroes.values()], 0).mean())

    @property
    def fates(self) -> tuple[HeroFate, ...]:
        shares = (np.bincount(hero.fate, minlength=len(FATE)) / self.count for hero in self.heroes.values())
        return tuple(HeroFate("", dict(zip(FATE, each.tolist(), strict=True))) for each in shares)

    @property
    def states(self) -> States:
        return tuple({str(fate): share for fate, share in hero.endings.items()} for hero in self.fates)

    def total(self, seed: int) -> Forecast:
        rounds = Counter(self._rounds.tolist())
        return Forecast(
            heroes_win=len(self.going) / self.count,
            foes_win=self._lost / self.count,
            undecided=(self.count - len(self.going) - self._lost) / self.count,
            hero_death=self.anyone("dead", "left"),
            hero_killed=self.anyone("dead"),
            hero_left_dying=self.anyone("left"),
            hero_taken=self.anyone("taken"),
            heroes=self.fates,
            rounds={n: rounds[n] / self.count for n in sorted(rounds)},
            fights=self.count,
            seed=seed,
        )

    def play(self, legs: Sequence[Leg[tuple[Fight, Plan]]], progress: Progress) -> Course:
        start, stages, fights = self.states, list[Stage](), sum(bool(leg.encounter) for leg in legs)
        for leg in legs:
            reached, fight = len(self.going) / self.count, leg.encounter is not None
            self.rest(leg.days * HOURS_IN_DAY)
            if leg.encounter and reached:
                self.fight(*leg.encounter, part(progress, sum(stage.fight for stage in stages), fights))
            self.rest(HOURS_AFTER_A_SCENE)
            death = self.anyone("dead", "left")
            stages.append(Stage(days=leg.days, fight=fight, reached=reached, hero_death=death, heroes=self.states))
        return Course(start=start, stages=tuple(stages))


def forecast_evening(
    party: Sequence[Character], legs: Sequence[Leg[tuple[Fight, Plan]]], count: int, seed: int, progress: Progress
) -> EveningForecast[Forecast]:
    if first := next((leg.encounter for leg in legs if leg.encounter), None):
        # The party is brought up to where its fight stands.
        places = _places(first[0])
        party = [written_back(one, outcome(*first, places[one.id])) if one.id in places else one for one in party]
    chance = np.random.default_rng(seed)
    runs = Runs(party, count, lambda cast, some: (lots_for(cast, len(some), chance), random_dice(chance)))
    course = runs.play(legs, progress)
    return EveningForecast(runs.total(seed), course)
