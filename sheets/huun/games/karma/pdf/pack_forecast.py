"""The forecast on paper: the chances, what drives them, and what is assumed."""

from msgspec.structs import replace

from huun.core.i18n import joined, msg
from huun.drawing.shapes import Box
from huun.games.karma.forecast import charts, requests, wording
from huun.games.karma.forecast.why import WHY, in_print
from huun.games.karma.model.encounter import Encounter
from huun.games.shared.forecast import result_words, why_charts, why_words
from huun.games.shared.questions import ANSWERS
from huun.pdf import flow
from huun.pdf.pen import PT, Pen

_SIZE = 8 * PT
# More bars than this would not fit a page.
_MOST_HEROES = 24


def forecast(pen: Pen, encounter: Encounter) -> list[flow.Strip]:
    running = pen.options.as_it_stands and encounter.fight is not None
    question, why = in_print(encounter, running=running)
    if not question.opposed:
        return []
    start = requests.start_of(encounter, running=running)
    found, reasons = requests.named(ANSWERS.now(question), start), ANSWERS.now(why) if why else None
    charted = replace(found, heroes=found.heroes[:_MOST_HEROES])
    drivers = WHY.drivers(reasons, found, encounter) if reasons else []

    def parted(box: Box) -> tuple[Box, Box]:
        return box._replace(w=box.w * 0.64), Box(box.x + box.w * 0.68, box.y, box.w * 0.32, min(box.h - 2.5, 40))

    def draw_fates(box: Box) -> None:
        left, right = parted(box)
        charts.fates(pen, left._replace(h=left.h - 2.5), charted, _SIZE)
        pen.text(right.cx, right.y + _SIZE * 0.7, msg("The last round"), flow.CAPTION, "centre")
        charts.rounds(pen, right._replace(y=right.y + 3.5, h=right.h - 3.5), found, _SIZE)

    def draw_reasons(box: Box) -> None:
        if reasons:
            (left, right), now, (least, most) = parted(box), reasons.risk(found), reasons.span(found)
            title = joined((msg("What drives the risk"), why_words.MEASURES[reasons.of_defeat]), ": ")
            pen.text(left.x, left.y + _SIZE * 0.9, title, flow.FIELD_LABEL, room=left.w)
            if not drivers:
                instead = msg("What drives the risk is weighed from the set-up.") if running else why_words.NO_DRIVER
                pen.text(left.x, left.y + 8, instead, flow.CAPTION, room=left.w)
            why_charts.shifts(pen, left._replace(y=left.y + 4.5, h=left.h - 6.5), now, drivers, _SIZE)
            why_charts.span(pen, right, least, now, most, _SIZE)

    rest = map(wording.fate_words, found.heroes[_MOST_HEROES:])
    strips = (
        flow.Strip(16, lambda box: charts.tiles(pen, box, found, _SIZE), True),
        flow.Strip(2, keep_with_next=True),
        flow.Strip(_SIZE * (2.6 + 1.8 * max(4, len(charted.heroes))), draw_fates, True),
        *([flow.Strip(max(22, 7 + 4.2 * len(drivers)), draw_reasons, True)] if reasons else []),
        *flow.prose(pen, joined((*rest, *wording.assumptions(start)), " "), flow.CAPTION),
    )
    return flow.section(pen, msg("Forecast"), strips, result_words.basis_words(found))
