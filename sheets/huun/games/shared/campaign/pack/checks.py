"""A scene's checks on paper, with each hero's odds, and its rewards."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from huun.core.i18n import Words, joined, msg
from huun.core.model import CharacterDocument
from huun.drawing.surface import Face, Style
from huun.games.shared.campaign.fights.checks import Attempt
from huun.games.shared.charts import share_words
from huun.pdf.flow import BODY, WRITTEN, Column, Strip, table
from huun.pdf.pen import PT, Pen

_MOST_ACROSS, _SKILL = 5, 34.0
_CHECK = Style(Face.BOLD, 9 * PT)


class CheckRow(NamedTuple):
    title: Words
    note: str
    attempts: Sequence[Attempt]

    def cell(self, identity: str) -> Words:
        """The best chance has a star."""
        chances = {attempt.chance for attempt in self.attempts}
        if (own := next((attempt for attempt in self.attempts if attempt.identity == identity), None)) is None:
            return "—"
        star = "★" if len(chances) > 1 and own.chance == max(chances) else ""
        return joined((joined((own.figure(), share_words(float(own.chance))), " · "), star), " ")


def checks_table(
    pen: Pen, heroes: Sequence[CharacterDocument], checks: Iterable[CheckRow], width: float = 20
) -> Iterator[Strip]:
    """`width` is that of a hero's column."""
    rows = list(checks)
    for start in range(0, len(heroes) or 1, _MOST_ACROSS):
        shown = heroes[start : start + _MOST_ACROSS]
        columns = (
            Column(msg("Check"), _SKILL, _CHECK),
            Column("", pen.area.w - _SKILL - width * len(shown), WRITTEN._replace(size=9 * PT)),
            *(Column(hero.title, width, BODY._replace(size=9 * PT)) for hero in shown),
        )
        yield from table(pen, columns, ([row.title, row.note, *(row.cell(one.id) for one in shown)] for row in rows))


def rewards_words(each: Words, loot: Words) -> Words:
    told = (msg("Each hero: {what}.", what=each) if each else "", msg("To share: {what}.", what=loot) if loot else "")
    return joined(told, " ")
