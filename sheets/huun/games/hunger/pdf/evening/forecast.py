"""The evening's forecast on its cover, and what it assumes."""

from huun.core.i18n import joined, msg
from huun.games.hunger.forecast import charts
from huun.games.hunger.forecast.evening import chart, requests, wording
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign import course_chart
from huun.games.shared.forecast.result_words import left_out_words
from huun.pdf.flow import CAPTION, SMALL, Strip, body_of, prose, section
from huun.pdf.pen import PT, Pen

_SIZE = 8 * PT


def forecast(pen: Pen, campaign: Campaign, evening: int) -> list[Strip]:
    """Nothing if no fight is to come. A course that no page would hold is given in words."""
    if (found := requests.for_print(campaign, evening)) is None:
        return []
    tall = course_chart.height(found.course, _SIZE, max(course_chart.LEAST_BAND, 15 / max(4, len(found.course.names))))
    course = (
        [Strip(tall, lambda box: chart.course(pen, box, found, _SIZE))]
        if tall < body_of(pen).h
        else prose(pen, joined(found.course.lines(), "\n"), SMALL)
    )
    left_out = left_out_words(wording.omissions(campaign, evening))
    told = (*wording.starting_point(campaign, evening), *wording.BETWEEN_FIGHTS, left_out)
    strips = (
        Strip(16, lambda box: charts.tiles(pen, box, found.total, _SIZE, wording.HEADLINES)),
        Strip(2),
        *course,
        Strip(1.5),
        *prose(pen, joined(told, " "), CAPTION._replace(size=7.1 * PT)),
    )
    return section(pen, msg("Forecast"), strips, wording.basis_words(found))
