"""Asking for an evening's forecast. Nothing here loads numpy until an answer is worked out."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.forecast import requests
from huun.games.hunger.forecast.result import Forecast
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.tactics import Plan
from huun.games.shared.campaign.fights.forecast import EveningForecast, Leg, legs_of
from huun.games.shared.forecast.result import FIGHTS, rough_counts
from huun.games.shared.questions import Progress


class EveningQuestion(Struct, frozen=True):
    """Holds only what decides the answer."""

    party: tuple[Hero, ...]
    legs: tuple[Leg[Encounter], ...]
    runs: int
    seed: int

    def work_out(self, progress: Progress) -> EveningForecast[Forecast]:
        from huun.games.hunger.forecast.evening.chain import forecast_evening

        return forecast_evening(self.party, self.legs, self.runs, self.seed, progress)

    def sharpen(self, progress: Progress, show: Callable[[object], object]) -> EveningForecast[Forecast]:
        for runs in rough_counts(self.runs, slow=True):
            show(replace(self, runs=runs).work_out(lambda _: progress(0.0)).as_rough())
        return self.work_out(progress)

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


def _bare(whole: Encounter, begun: bool) -> Encounter | None:
    return question.encounter if (question := requests.ask(whole, running=begun)).opposed else None


def ask(campaign: Campaign, evening: int, runs: int | None = None, seed: int | None = None) -> EveningQuestion:
    legs = legs_of(SCENES, campaign, evening, _bare)
    own = next((leg.encounter.forecast for leg in legs if leg.encounter), Plan()).seed
    party = tuple(map(requests.bare, SCENES.at_large(campaign)))
    return EveningQuestion(party, tuple(legs), runs or FIGHTS, own if seed is None else seed)
