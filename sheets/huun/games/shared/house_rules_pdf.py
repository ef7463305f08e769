"""A group's house rules as a handout, for any game."""

from collections.abc import Iterable, Sequence

from huun.core.i18n import Words, msg
from huun.drawing.palette import ACCENT
from huun.drawing.surface import Face
from huun.pdf.flow import BODY, NAMED, SMALL, Column, Letterhead, Strip, listed, paged, ruled_rest, section, table
from huun.pdf.pen import Pen


def settings_section(pen: Pen, rows: Iterable[Sequence[Words]], width: float | None = None) -> list[Strip]:
    columns = (Column(msg("Rule"), 5), Column(msg("At our table"), 5, NAMED), Column(msg("Source"), 2.5, SMALL))
    return section(pen, msg("Settings"), table(pen, columns, rows, width))


def draw_handout(
    pen: Pen,
    letterhead: Letterhead,
    changes: Iterable[Words],
    settings: Iterable[Sequence[Words]],
    title: Words,
    additions: Iterable[Words],
) -> None:
    """What the group has changed comes first, standing out from what it has left alone."""
    strips = (
        *letterhead.name_in_full(pen),
        *listed(pen, msg("House rules"), changes, BODY._replace(face=Face.BOLD, colour=ACCENT)),
        *settings_section(pen, settings),
        *listed(pen, title, additions),
    )
    pages = paged(pen, strips)
    pages[-1] += ruled_rest(pen, pages[-1], headed=True)
    letterhead.print(pen, pages)
