"""The evening's course in the wound colours, for the window and for paper."""

from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.hunger.forecast.charts import legend, tiles
from huun.games.hunger.forecast.evening.wording import EVENINGS
from huun.games.hunger.forecast.result import Forecast
from huun.games.shared.campaign import course_chart
from huun.games.shared.campaign.fights.forecast import EveningForecast
from huun.games.shared.campaign.fights.forecast_words import HEADLINES, EveningCharts


def totals(surface: Surface, box: Box, found: EveningForecast[Forecast] | None, size: float) -> None:
    tiles(surface, box, found.total if found else None, size, HEADLINES)


def course(surface: Surface, box: Box, found: EveningForecast[Forecast], size: float) -> None:
    """`course_chart.height` says how tall the box must be."""
    course_chart.draw(surface, box, found.course, legend(found.total), size)


CHARTS = EveningCharts(EVENINGS, totals, course)
