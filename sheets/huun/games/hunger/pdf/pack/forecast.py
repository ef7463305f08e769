"""The forecast's summary, and what it assumes."""

from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.hunger.encounter.start import line_up
from huun.games.hunger.forecast import charts, requests, why_words, wording
from huun.games.hunger.forecast.why import why_in_print
from huun.games.hunger.pdf.pack import layout
from huun.games.hunger.pdf.pack.cast import Cast
from huun.games.shared.forecast import result_words
from huun.games.shared.questions import ANSWERS
from huun.pdf.flow import CAPTION, Strip, prose, section
from huun.pdf.pen import PT, Pen

_SIZE = 8 * PT
_FIGURES = Style(Face.BOLD, 8 * PT)
_REASONS = Style(Face.TEXT, 8 * PT)
_SMALL_PRINT = CAPTION._replace(size=7.1 * PT)
# More bars than this would not fit a page.
_MOST_HEROES = 24
# A forecast works out each pair of unlike opponents, and printing would wait for minutes on the largest casts.
_MOST_PAIRS = 400


def outlooks(pen: Pen, cast: Cast) -> list[list[Strip]]:
    """The same summary in five sizes, the fullest first. The last two only say where the assumptions are.

    A handout's cast has no set-up, and so never has one.
    """
    question = requests.for_print(cast.encounter, running=cast.fight is not None)
    if not question.opposed:
        return [[]]
    if len(cast.side("heroes")) * len(cast.side("foes")) > _MOST_PAIRS:
        words: Words = msg("There are too many unlike fighters to forecast while printing. See the Forecast page.")
        return [section(pen, msg("Forecast"), prose(pen, words, CAPTION))]
    start = cast.fight or line_up(cast.encounter)
    found = requests.named(ANSWERS.now(question), start)
    charted = replace(found, heroes=found.heroes[:_MOST_HEROES])

    def draw_charts(box: Box) -> None:
        left, right = box._replace(w=box.w * 0.64), Box(box.x + box.w * 0.68, box.y, box.w * 0.32, min(box.h, 40))
        charts.fates(pen, left, charted, _SIZE)
        pen.text(right.cx, right.y + _SIZE * 0.7, msg("The last round"), CAPTION, "centre")
        charts.rounds(pen, right._replace(y=right.y + 3.5, h=right.h - 3.5), found, _SIZE)

    rest = joined(map(wording.fate_words, found.heroes[_MOST_HEROES:]), "; ")
    why = why_in_print(question)
    reasons = joined(why_words.WHY.sentences(ANSWERS.now(why), found, cast.encounter), " ") if why else ""
    tiles = [Strip(16, lambda box: charts.tiles(pen, box, found, _SIZE)), Strip(1), *prose(pen, reasons, _REASONS)]
    bars = [Strip(charts.fates_height(max(2, len(charted.heroes)), _SIZE), draw_charts), *prose(pen, rest, CAPTION)]
    assumptions = joined(wording.assumptions(start, cast.encounter.forecast), " ")
    assumed = prose(pen, assumptions, _SMALL_PRINT)
    sizes = [
        layout.close(section(pen, msg("Forecast"), [*size, *assumed], result_words.basis_words(found)))
        for size in ([*tiles, *bars, Strip(1)], tiles)
    ]
    chances = prose(pen, joined((msg("Forecast"), result_words.terse_words(found)), ". "), _FIGURES)
    elsewhere = msg("The tactics are ours. The Forecast page lists all that is assumed.")
    for why_so, words in ((reasons, assumptions), (reasons, elsewhere), ("", elsewhere)):
        small = prose(pen, joined((result_words.basis_words(found), words), " "), _SMALL_PRINT)
        sizes.append([Strip(1.5), *chances, *prose(pen, why_so, _REASONS), *small])
    return [layout.together(strips, 100) for strips in sizes]
