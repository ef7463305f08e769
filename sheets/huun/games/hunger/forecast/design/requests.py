"""Asking for line-ups near a risk, and making fights of them. Nothing here loads numpy until one is searched for."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from huun.core.errors import HuunError
from huun.core.i18n import Translator, msg
from huun.games.hunger.campaign.scene_fight import with_fight
from huun.games.hunger.encounter.setup import as_fighter
from huun.games.hunger.forecast import requests
from huun.games.hunger.forecast.design.bands import Candidate, Pool
from huun.games.hunger.forecast.design.wording import title
from huun.games.hunger.forecast.evening.requests import at_large
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.rules.profile import under_rules
from huun.games.hunger.tables import DYING
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.scene_edits import insert_scene
from huun.games.shared.design.line_ups import Band, LineUp, Recipe, Troop, shortlists
from huun.games.shared.design.search import search
from huun.games.shared.encounter.tactics import MOST_SEED
from huun.games.shared.forecast.result import FIGHTS
from huun.games.shared.questions import Progress

_TRIAL_FIGHTS, _USUAL_PARTY, _MOST_HEROES = 1_500, 4, 20


class Design(Struct, frozen=True):
    """Empty if none was found."""

    line_up: LineUp = ()
    # On dice that the search never used: the encounter's own.
    checked: Forecast | None = None


class DesignQuestion(Struct, frozen=True):
    """For one line-up. Several are asked, so that the first is shown while the others are sought."""

    # With no foes.
    setting: Encounter
    # Those that the recipes name.
    foes: dict[int, Candidate]
    recipes: tuple[Recipe, ...]
    risk: float
    seed: int

    def work_out(self, progress: Progress) -> Design:
        heroes = sum(row.count for row in self.setting.fighters)
        return Design(*search(self, self.recipes, self.risk, heroes, progress) or ())

    def trial(self, line_up: LineUp, progress: Progress) -> Forecast:
        other = (self.setting.forecast.seed + 1 + self.seed % MOST_SEED) % (MOST_SEED + 1)
        encounter = _against(self.setting.put(("forecast", "seed"), other), self.foes, line_up)
        return requests.Question(encounter, _TRIAL_FIGHTS).work_out(progress)

    def check(self, line_up: LineUp, progress: Progress) -> Forecast:
        return requests.Question(_against(self.setting, self.foes, line_up), FIGHTS).work_out(progress)


def _heroes(encounter: Encounter) -> list[Fighter]:
    return [row for row in encounter.fighters if row.side == "heroes"]


def _against(setting: Encounter, foes: Mapping[int, Candidate], line_up: LineUp) -> Encounter:
    rows = (
        Fighter(count=row.number, arrives=row.arrives, leader=row.leader, sheet=foes[row.foe].sheet) for row in line_up
    )
    commonest = foes[max(line_up, key=lambda row: (row.number, not row.leader)).foe]
    return setting.changed(fighters=(*_heroes(setting), *rows), distance=setting.distance or commonest.distance)


def _numbered(pool: Pool) -> dict[int, Candidate]:
    return {n: replace(foe, sheet=as_fighter(foe.sheet).sheet) for n, foe in enumerate(pool.foes.values())}


def against(setting: Encounter, pool: Pool, line_up: LineUp) -> Encounter:
    """In place of its own foes. If it starts in melee, they start at the distance that suits them."""
    return _against(setting, _numbered(pool), line_up)


def setting_of(campaign: Campaign) -> Encounter:
    rows = [Fighter(side="heroes", sheet=hero) for hero in at_large(campaign)]
    return Encounter(house_rules=campaign.house_rules, fighters=rows)


def as_scene(campaign: Campaign, place: Place, designed: Encounter, say: Translator) -> Campaign:
    """A campaign with no evening gets one."""
    campaign = insert_scene(campaign if campaign.evenings else campaign.append(("evenings",), {}), place)
    foes = [row for row in designed.fighters if row.side == "foes"]
    return with_fight(campaign, place, designed.changed(name=say(title(designed)), fighters=foes))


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


def ask(encounter: Encounter, pool: Pool, risk: float, seed: int) -> list[DesignQuestion]:
    """For its heroes, in its ambush, distance, tactics and house rules."""
    setting = requests.ask(encounter.changed(fighters=_heroes(encounter))).encounter
    heroes = sum(row.count for row in setting.fighters)
    if not any(row.sheet.wounds < DYING for row in setting.fighters):
        raise HuunError(msg("There is no hero fit to fight, so there is nobody to choose foes for."))
    if heroes > _MOST_HEROES:
        raise HuunError(msg("Foes are chosen for at most {n} heroes.", n=_MOST_HEROES))
    # Put under the rules once, so that every trial finds their numbers worked out.
    rules = setting.house_rules
    setting = setting.changed(fighters=[row.changed(sheet=under_rules(row.sheet, rules)) for row in setting.fighters])
    foes = {n: replace(foe, sheet=under_rules(requests.bare(foe.sheet), rules)) for n, foe in _numbered(pool).items()}
    return [
        DesignQuestion(setting, {n: foes[n] for recipe in recipes for n in sorted(recipe.cast)}, recipes, risk, seed)
        for recipes in shortlists(_bands(pool, heroes), seed)
    ]
