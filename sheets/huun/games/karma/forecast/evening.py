"""An evening's forecast: asking for it, what it assumes, and its charts. Only the answer loads numpy."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from huun.core.i18n import Words, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.karma.campaign.party import SCENES
from huun.games.karma.forecast import charts, requests, wording
from huun.games.karma.forecast.result import Forecast
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Encounter, Fight, Plan
from huun.games.shared.campaign import course_chart
from huun.games.shared.campaign.evenings import to_play
from huun.games.shared.campaign.fights import forecast_words
from huun.games.shared.campaign.fights.forecast import EveningForecast, Leg, legs_of
from huun.games.shared.forecast.result import FIGHTS, fights_for, rough_counts
from huun.games.shared.questions import Progress

BETWEEN_FIGHTS = (
    msg("Lost health, spent energy and wear carry on. Thrown weapons are picked up."),
    msg("Days of rest bring Regeneration and Recovery. Those who are down sit out until they mend."),
    msg("An hour passes after each scene, in which only Fast regeneration heals."),
    *forecast_words.ALWAYS_ASSUMED,
)


class EveningQuestion(Struct, frozen=True):
    """Holds only what decides the answer."""

    party: tuple[Character, ...]
    legs: tuple[Leg[tuple[Fight, Plan]], ...]
    runs: int
    seed: int

    def work_out(self, progress: Progress) -> EveningForecast[Forecast]:
        from huun.games.karma.forecast.vectorised.chain import forecast_evening

        return forecast_evening(self.party, self.legs, self.runs, self.seed, progress)

    def sharpen(self, progress: Progress, show: Callable[[object], object]) -> EveningForecast[Forecast]:
        for runs in rough_counts(self.runs, slow=True):
            show(replace(self, runs=runs).work_out(lambda _: progress(0.0)).as_rough())
        return self.work_out(progress)

    @property
    def worth_asking(self) -> bool:
        return bool(self.party) and any(leg.encounter for leg in self.legs)

    def for_print(self) -> "EveningQuestion":
        """Printing waits for its answer. Crowds get fewer runs."""
        most = max((len(leg.encounter[0].combatants) for leg in self.legs if leg.encounter), default=1)
        return replace(self, runs=min(self.runs, fights_for(most, FIGHTS)))


def bare_sheet(sheet: Character) -> Character:
    """Without what only a reader needs."""
    return sheet.changed(name="", gloss="", player="", story="", notes="", portrait="")


def _bare(whole: Encounter, begun: bool) -> tuple[Fight, Plan] | None:
    question = requests.ask(whole, running=begun)
    return (question.start, question.plan) if question.opposed else None


def ask(campaign: Campaign, evening: int, runs: int | None = None, seed: int | None = None) -> EveningQuestion:
    legs = legs_of(SCENES, campaign, evening, _bare)
    own = next((leg.encounter[1] for leg in legs if leg.encounter), Plan()).seed
    party = tuple(map(bare_sheet, SCENES.at_large(campaign)))
    return EveningQuestion(party, tuple(legs), runs or FIGHTS, own if seed is None else seed)


def _starting_point(campaign: Campaign, evening: int) -> list[Words]:
    return forecast_words.starting_point(SCENES, campaign, evening)


def _omissions(campaign: Campaign, evening: int) -> list[Words]:
    encounters = filter(None, (SCENES.fight_to_come(campaign, place) for place in to_play(campaign, evening)))
    return list(wording.omissions(*(requests.start_of(encounter, running=True) for encounter in encounters)))


def _totals(surface: Surface, box: Box, found: EveningForecast[Forecast] | None, size: float) -> None:
    charts.tiles(surface, box, found.total if found else None, size, forecast_words.HEADLINES)


def _course(surface: Surface, box: Box, found: EveningForecast[Forecast], size: float) -> None:
    states = (*found.course.start, *(hero for stage in found.course.stages for hero in stage.heroes))
    course_chart.draw(surface, box, found.course, charts.legend(states), size)


EVENINGS = forecast_words.Evenings(SCENES, ask, _starting_point, BETWEEN_FIGHTS, _omissions)
CHARTS = forecast_words.EveningCharts(EVENINGS, _totals, _course)
