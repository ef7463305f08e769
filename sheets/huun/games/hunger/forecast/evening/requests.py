"""Asking for an evening's forecast. Nothing here loads numpy until an answer is worked out."""

from msgspec import Struct
from msgspec.structs import replace

from huun.games.hunger.campaign.scene_encounter import encounter_of
from huun.games.hunger.campaign.steps.aftermath import is_written
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.forecast import requests
from huun.games.hunger.forecast.evening.result import EveningForecast, Leg
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign.evenings import Place, to_play
from huun.games.shared.encounter.model import opposed
from huun.games.shared.forecast.result import FIGHTS
from huun.games.shared.questions import ANSWERS, Progress


class EveningQuestion(Struct, frozen=True):
    """Holds only what decides the answer."""

    party: tuple[Hero, ...]
    legs: tuple[Leg, ...]
    runs: int
    seed: int

    def work_out(self, progress: Progress) -> EveningForecast:
        from huun.games.hunger.forecast.evening.chain import forecast_evening

        return forecast_evening(self.party, self.legs, self.runs, self.seed, progress)

    @property
    def encounters(self) -> list[Encounter]:
        return [leg.encounter for leg in self.legs if leg.encounter]

    @property
    def worth_asking(self) -> bool:
        return bool(self.party and self.encounters)

    def for_print(self) -> "EveningQuestion":
        """Printing waits for its answer, so crowds get fewer runs."""
        each = (requests.Question(encounter, self.runs).shortened(FIGHTS).fights for encounter in self.encounters)
        return replace(self, runs=min(each, default=self.runs))


def at_large(campaign: Campaign) -> list[Hero]:
    """Those of the party who are alive and free."""
    return [hero for hero in PARTY.members(campaign) if hero.wounds < DEAD and hero.id not in campaign.captives]


def fight_to_come(campaign: Campaign, place: Place) -> Encounter | None:
    """None if the scene has none, or if the party already bears its aftermath."""
    scene: Scene = campaign.at(place.path)
    if scene.encounter is None or is_written(scene):
        return None
    encounter = encounter_of(campaign, place)
    return encounter if opposed(encounter.fight.combatants if encounter.fight else encounter.fighters) else None


def ask(campaign: Campaign, evening: int, runs: int | None = None, seed: int | None = None) -> EveningQuestion:
    """Of the scenes that are not done. If their first fight has begun, the rests before it are over."""
    legs: list[Leg] = []
    for place in to_play(campaign, evening):
        scene, whole = campaign.at(place.path), fight_to_come(campaign, place)
        first = not any(leg.encounter for leg in legs)
        begun = first and scene.encounter is not None and scene.encounter.fight is not None
        encounter = requests.ask(whole, running=begun).encounter if whole else None
        encounter = encounter if encounter and requests.Question(encounter, 1).opposed else None
        legs = [Leg(0, None)] * len(legs) if begun else legs
        legs.append(Leg(0 if begun else scene.days_to_pass, encounter))
    own = next((leg.encounter.forecast for leg in legs if leg.encounter), Plan()).seed
    party = tuple(map(requests.bare, at_large(campaign)))
    return EveningQuestion(party, tuple(legs), runs or FIGHTS, own if seed is None else seed)


def named(found: EveningForecast, campaign: Campaign, evening: int) -> EveningForecast:
    """With the names that its question left out."""
    names = [hero.title for hero in at_large(campaign)]
    heroes = (replace(hero, name=name) for hero, name in zip(found.total.heroes, names, strict=True))
    titles = [campaign.at(place.path).title for place in to_play(campaign, evening)]
    return EveningForecast(replace(found.total, heroes=tuple(heroes)), found.course.named(names, titles))


def for_print(campaign: Campaign, evening: int) -> EveningForecast | None:
    """Worked out in this process, unless it is known. None with no party, or no fight to come."""
    question = ask(campaign, evening).for_print()
    return named(ANSWERS.now(question), campaign, evening) if question.worth_asking else None
