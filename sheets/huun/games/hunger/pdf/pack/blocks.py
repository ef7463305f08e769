"""Stat blocks with their wound tracks, cut to the size of a column or a card."""

from collections.abc import Sequence

from huun.core.i18n import Words, joined, msg, msg_in
from huun.drawing import ornament
from huun.drawing.palette import DANGER, RULE
from huun.drawing.shapes import Box, cartouche
from huun.drawing.surface import Face, Style
from huun.games.hunger.drawing import stat_card
from huun.games.hunger.encounter.groups import Group
from huun.games.hunger.pdf.pack import layout
from huun.games.hunger.pdf.pack.tracks import HEIGHT, copy_tracks
from huun.pdf.flow import CAPTION, FIELD_LABEL, WRITTEN, Strip, deal, prose
from huun.pdf.pen import PT, Pen

_SIZE, _LARGE = 8.1 * PT, 9.5 * PT
# A block is parted only if it is taller than this.
_TALLEST = 130.0
_NAME = Style(Face.DISPLAY, 10 * PT)
PLACING = Style(Face.BOLD, 8.5 * PT, DANGER.dark)


def squad_words(group: Group) -> Words:
    return msg("Squad: {name}", name=group.squad) if group.squad else ""


def figures_words(group: Group) -> Words:
    initiative, armour = group.view.initiative.value, group.view.armour["body"].value
    return joined((msg("Initiative {n}", n=initiative), msg("armour {n}", n=armour)), " · ")


def block(pen: Pen, group: Group, width: float, *, large: bool = False) -> list[Strip]:
    """In a small block, a foe's notes stand for its tactics. A name that the head shortens follows in full."""
    size = _LARGE if large else _SIZE
    notes = group.sheet.notes if group.side == "foes" else ""
    rows = stat_card.rows(pen, group.rated, width, size, tactics=large or not notes)
    head, *rest = (Strip(row.height, row.draw) for row in rows)
    whole = pen.fitted(group.name, Style(Face.DISPLAY, size * 1.5), width - size * 3.7)[2]
    hidden = prose(pen, msg("Hidden from the players"), FIELD_LABEL._replace(colour=DANGER.dark), width)
    return [
        head,
        *([] if whole else prose(pen, group.name, _NAME, width)),
        *(hidden if group.hidden else []),
        *prose(pen, group.placing, PLACING, width),
        *(prose(pen, squad_words(group), CAPTION, width)),
        *rest,
        *prose(pen, notes, WRITTEN._replace(size=size), width),
        Strip(1),
    ]


def with_tracks(
    pen: Pen, group: Group, top: Sequence[Strip], width: float, tall: float, *, beside: bool = False
) -> list[list[Strip]]:
    """Cells about that tall: `top` and a track for each copy. Every further cell is headed by the name.

    With `beside`, a giant's tracks start a new cell rather than lengthen the first.
    """
    head = Strip(5, lambda box: pen.text(box.x, box.cy, group.name, _NAME, room=box.w))
    strips, least = list(top), 3 * HEIGHT
    for number in group.numbers:
        tracks = list(copy_tracks(pen, group, number, width))
        least = max(least, layout.height(tracks))
        # A giant's tracks stay together if they can.
        strips += [layout.whole(tracks)] if least <= _TALLEST - head.height else tracks
    above = layout.height(top)
    needed = max(above, head.height + least) if beside and group.sheet.creature.parts else above + least
    tall = max(tall, min(_TALLEST, needed + 0.1))
    return deal((Strip(s.height, s.draw, s.keep_with_next, head) if n else s for n, s in enumerate(strips)), tall)


def pencil_block(pen: Pen) -> list[Strip]:
    def draw_head(box: Box) -> None:
        pen.shape(cartouche(Box(box.x + 0.2, box.y + 0.2, 9, 9)), None, RULE, 0.3)
        pen.text(box.x + 11, box.y + 7, msg("Name"), FIELD_LABEL)
        pen.rule(box.x + 11, box.right, box.y + 9, RULE, 0.18)

    def draw_figures(box: Box) -> None:
        titles = (msg_in("stat block", "initiative"), msg_in("stat block", "dash, m"), msg("armour"))
        for title, cell in zip(titles, box.columns(len(titles)), strict=True):
            ornament.value_box(pen, Box.around(cell.cx, cell.y + 3.2, 10, 6), "")
            pen.text(cell.cx, cell.y + 8.2, title, CAPTION, "centre", cell.w)

    def draw_attack(box: Box) -> None:
        pen.rule(box.x, box.right - 24, box.bottom - 0.6, RULE, 0.18)
        pen.text(box.x, box.bottom - 2.4, msg("Attack"), CAPTION)
        ornament.value_box(pen, Box(box.right - 22.5, box.y + 0.7, 8, box.h - 1.2), "", RULE)
        pen.text(box.right - 13.5, box.bottom - 2.4, msg("Damage"), CAPTION)
        pen.rule(box.right - 13.5, box.right, box.bottom - 0.6, RULE, 0.18)

    attack = Strip(6.2, draw_attack)
    return [Strip(10.5, draw_head), Strip(10, draw_figures), attack, attack, layout.ruled(pen, 5.5), Strip(1)]
