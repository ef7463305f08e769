"""Asking for line-ups near a risk, and making fights of them. Nothing here loads numpy until one is searched for."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.model import Document
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.design.bands import Bands, Candidate, Pool
from huun.games.shared.design.line_ups import Band, LineUp, Recipe, Troop, shortlists
from huun.games.shared.design.search import search
from huun.games.shared.encounter.fighter_rows import E
from huun.games.shared.encounter.model import Encounter, Fighter
from huun.games.shared.encounter.tactics import MOST_SEED
from huun.games.shared.forecast.result import FIGHTS, Chances
from huun.games.shared.questions import Progress

_TRIAL_FIGHTS, _USUAL_PARTY, _MOST_HEROES = 1_500, 4, 20


class Design(Struct, frozen=True):
    """Empty if none was found."""

    line_up: LineUp = ()
    # On dice that the search never used: the encounter's own.
    checked: Chances | None = None


class DesignQuestion(Struct, frozen=True):
    """For one line-up. Several are asked, so that the first is shown while the others are sought."""

    # A game's own function of an encounter, a number of fights and the progress.
    forecast: Callable[[Any, int, Progress], Chances]
    # With no foes.
    setting: Any
    # Those that the recipes name.
    foes: dict[int, Candidate]
    recipes: tuple[Recipe, ...]
    risk: float
    seed: int

    def work_out(self, progress: Progress) -> Design:
        heroes = sum(row.count for row in self.setting.fighters)
        return Design(*search(self, self.recipes, self.risk, heroes, progress) or ())

    def trial(self, line_up: LineUp, progress: Progress) -> Chances:
        other = (self.setting.forecast.seed + 1 + self.seed % MOST_SEED) % (MOST_SEED + 1)
        encounter = _against(self.setting.put(("forecast", "seed"), other), self.foes, line_up)
        return self.forecast(encounter, _TRIAL_FIGHTS, progress)

    def check(self, line_up: LineUp, progress: Progress) -> Chances:
        return self.forecast(_against(self.setting, self.foes, line_up), FIGHTS, progress)


def _heroes(encounter: Encounter) -> list[Fighter]:
    return [row for row in encounter.fighters if row.side == "heroes"]


def _against(setting: E, foes: Mapping[int, Candidate], line_up: LineUp) -> E:
    rows = (
        {"count": row.number, "arrives": row.arrives, "leader": row.leader, "sheet": foes[row.foe].sheet}
        for row in line_up
    )
    commonest = foes[max(line_up, key=lambda row: (row.number, not row.leader)).foe]
    return setting.changed(
        fighters=(*_heroes(setting), *rows), distance=setting.at(("distance",)) or commonest.distance
    )


def _bands(pool: Pool, heroes: int) -> Sequence[Band]:
    places = {key: n for n, key in enumerate(pool.foes)}

    def troop(key: str) -> Troop:
        foe = pool.foes[key]
        most = ceil(foe.most * max(1, heroes / _USUAL_PARTY)) if foe.most > 1 else 1
        return Troop(places[key], most, foe.wild)

    found = []
    for band in pool.bands:
        troops, leaders = ([key for key in keys if key in places] for keys in (band.troops, band.leaders))
        # A leader whose troops are all barred comes alone.
        found.append(Band(tuple(map(troop, troops or leaders)), tuple(places[key] for key in leaders if troops)))
    return found


class Designs(Struct, frozen=True, kw_only=True):
    """How a game designs fights."""

    fights: AnyFights
    bands: Bands
    as_fighter: Callable[[Document], Fighter]
    # It goes to the worker, so it is a function of a module.
    forecast: Callable[[Any, int, Progress], Chances]
    # A sheet under these house rules, without what cannot change a fight.
    bare: Callable[[Any, Any], Any]
    is_fit: Callable[[Any], bool]
    emblem: Callable[[Any], str]
    distance_words: Callable[[int], Words]
    no_foe: Words

    def _numbered(self, pool: Pool) -> dict[int, Candidate]:
        return {n: replace(foe, sheet=self.as_fighter(foe.sheet).sheet) for n, foe in enumerate(pool.foes.values())}

    def against(self, setting: E, pool: Pool, line_up: LineUp) -> E:
        """In place of its own foes. If it starts in melee, they start at the distance that suits them."""
        return _against(setting, self._numbered(pool), line_up)

    def opening_words(self, encounter: Encounter) -> Words:
        distance = encounter.at(("distance",))
        return self.distance_words(distance) if distance else msg("Starts in melee")

    def ask(self, encounter: Encounter, pool: Pool, risk: float, seed: int) -> list[DesignQuestion]:
        """For its heroes, in its ambush, distance, tactics and house rules."""
        # Put under the rules once, so that every trial finds their numbers worked out.
        rules = encounter.house_rules
        rows = [row.changed(sheet=self.bare(row.sheet, rules)) for row in _heroes(encounter)]
        setting, heroes = encounter.changed(name="", notes="", fight=None, fighters=rows), sum(r.count for r in rows)
        if not any(self.is_fit(row.sheet) for row in rows):
            raise HuunError(msg("There is no hero fit to fight, so there is nobody to choose foes for."))
        if heroes > _MOST_HEROES:
            raise HuunError(msg("Foes are chosen for at most {n} heroes.", n=_MOST_HEROES))
        foes = {n: replace(foe, sheet=self.bare(foe.sheet, rules)) for n, foe in self._numbered(pool).items()}
        return [
            DesignQuestion(
                self.forecast, setting, {n: foes[n] for each in recipes for n in sorted(each.cast)}, recipes, risk, seed
            )
            for recipes in shortlists(_bands(pool, heroes), seed)
        ]
