"""The evening's forecast on its cover, and what it assumes."""

from collections.abc import Iterable
from itertools import zip_longest

from huun.core.i18n import Words, joined, msg
from huun.drawing.surface import Face
from huun.games.shared.campaign import course_chart
from huun.games.shared.campaign.course import ASSUMED, LEFT_OUT
from huun.games.shared.campaign.fights.forecast_words import EveningCharts, basis_words
from huun.games.shared.campaign.fights.model import Campaign
from huun.pdf.flow import CAPTION, SMALL, Strip, abreast, body_of, prose, section
from huun.pdf.pen import PT, Pen

_SIZE, _GAP, _TILES = 8 * PT, 5.0, 16.0
_NOTE = CAPTION._replace(size=7.1 * PT)


def _points(pen: Pen, title: Words, points: Iterable[Words]) -> list[Strip]:
    width = pen.area.columns(2, _GAP)[0].w
    lines = (line for words in points for line in prose(pen, joined(("•", words), " "), _NOTE, width))
    return [*prose(pen, title, _NOTE._replace(face=Face.BOLD), width), *lines]


def forecast(own: EveningCharts, pen: Pen, campaign: Campaign, evening: int, room: float) -> list[Strip]:
    """Nothing if no fight is to come. The chart shrinks to keep it within `room`, or is words if no page holds it."""
    wording = own.evenings
    if (found := wording.for_print(campaign, evening)) is None:
        return []
    tiles = Strip(_TILES, lambda box: own.totals(pen, box, found, _SIZE))
    top = section(pen, msg("Forecast"), (tiles, Strip(2)), basis_words(found))
    assumed = _points(pen, ASSUMED, (joined(wording.starting_point(campaign, evening), " "), *wording.assumed))
    lines = zip_longest(assumed, _points(pen, LEFT_OUT, wording.omissions(campaign, evening)), fillvalue=Strip(0))
    foot = [Strip(1.5), *(abreast([[left], [right]], 2, _GAP) for left, right in lines)]
    least = course_chart.height(found.course, _SIZE)
    most = course_chart.height(found.course, _SIZE, 15 / max(4, len(found.course.names)))
    tall = max(least, min(most, room - sum(strip.height for strip in (*top, *foot)) - 0.1))
    if tall < body_of(pen).h:
        return [*top, Strip(tall, lambda box: own.course(pen, box, found, _SIZE)), *foot]
    return [*top, *prose(pen, joined(found.course.lines(), "\n"), SMALL), *foot]
