"""The documents of Insatiable Hunger. Pages are imported late, so that only printing loads ReportLab."""

from typing import TYPE_CHECKING

from huun.core.text import msg
from huun.games.hunger import report
from huun.games.hunger.model import Hero
from huun.games.hunger.view import derive
from huun.games.kind import Kind

if TYPE_CHECKING:
    from huun.paper.pen import Pen


def _draw_hero(pen: "Pen", hero: Hero | None) -> None:
    from huun.games.hunger.pages.hero import draw_hero

    draw_hero(pen, hero)


HERO = Kind(
    id="hunger",
    untitled=msg("Unnamed hero"),
    model=Hero,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=_draw_hero,
)
