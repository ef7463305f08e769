"""A group's house rules as a handout, for any game."""

from collections.abc import Iterable, Sequence

from huun.core.i18n import Words, msg
from huun.drawing.surface import Face
from huun.pdf.flow import BODY, NAMED, SMALL, Column, Letterhead, Strip, body_of, deal, ruled_rest, section, table
from huun.pdf.pen import Pen


def changes_section(pen: Pen, changes: Iterable[Words], colour: str) -> list[Strip]:
    """What the group has changed, standing out from what it has left alone."""
    column = Column("", 1, BODY._replace(face=Face.BOLD, colour=colour))
    return section(pen, msg("House rules"), table(pen, (column,), ((change,) for change in changes)))


def settings_section(pen: Pen, rows: Iterable[Sequence[Words]], width: float | None = None) -> list[Strip]:
    columns = (Column(msg("Rule"), 5), Column(msg("At our table"), 5, NAMED), Column(msg("Source"), 2.5, SMALL))
    return section(pen, msg("Settings"), table(pen, columns, rows, width))


def print_handout(pen: Pen, letterhead: Letterhead, strips: Iterable[Strip]) -> None:
    pages = deal((*letterhead.name_in_full(pen), *strips), body_of(pen).h)
    pages[-1] += ruled_rest(pen, pages[-1], headed=True)
    letterhead.print(pen, pages)
