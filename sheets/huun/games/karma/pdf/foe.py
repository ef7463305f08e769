"""A foe's stat block."""

from collections.abc import Iterable
from functools import partial

from huun.core.i18n import Words, joined, msg, signed_or_zero
from huun.core.portrait import portrait_jpeg
from huun.drawing.palette import PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Foe
from huun.games.karma.rules.prices import SECTIONS
from huun.games.karma.rules.tactics import in_force
from huun.games.karma.rules.view import CharacterView, at_rest, derive
from huun.games.karma.tables import ATTRIBUTES
from huun.games.karma.text import stat_block
from huun.games.karma.text.tactics import tactics_words
from huun.pdf import flow
from huun.pdf.pen import Pen


def _block(pen: Pen, lines: Iterable[tuple[Words, Words]]) -> list[flow.Strip]:
    return list(flow.table(pen, (flow.Column("", 1.1, flow.SMALL), flow.Column("", 5)), lines))


def _attributes(pen: Pen, view: CharacterView | None, box: Box) -> None:
    """After the portrait, unless the sheet is blank."""
    if view:
        place = Box(box.x + 0.3, box.y + 0.5, 21, box.h - 1)
        if jpeg := portrait_jpeg(view.character.portrait):
            motifs.portrait_frame(pen, place, jpeg)
        else:
            pen.picture(motifs.emblem_of(view.character), place.fitting(1, 1))
        box = box._replace(x=box.x + 24, w=box.w - 24)
    for (key, tones), cell in zip(motifs.TONES.items(), box.inset(0.3, 2).columns(len(motifs.TONES), 3), strict=True):
        pen.shape(motifs.chamfered(cell, 3.5), pen.wash(tones.mid), tones.dark, 0.3)
        pen.text(cell.cx, cell.y + 4, ATTRIBUTES[key].name, Style(Face.BOLD, 3.4), "centre", cell.w - 4)
        figure = Box.around(cell.cx, cell.y + 13, 15, 10)
        pen.shape(motifs.chamfered(figure, 2.5), PAPER, tones.dark, 0.3)
        if view:
            level = signed_or_zero(view.attributes[key].value)
            pen.text(figure.cx, figure.cy, level, Style(Face.DISPLAY, 7, tones.dark), "centre", figure.w - 2)


def draw_foe(pen: Pen, document: Foe | None) -> None:
    foe = document or Foe()
    view, letterhead = (
        derive(foe if pen.options.as_it_stands else at_rest(foe)),
        flow.Letterhead(foe.title, GAME, motifs.frieze),
    )
    told = (line for line in stat_block.in_brief(view) if line[0] != SECTIONS["attributes"])
    lines = (*told, (msg("Tactics"), tactics_words(in_force(foe))))
    strips = (
        *letterhead.name_in_full(pen),
        *flow.prose(pen, joined((foe.gloss, msg("Huun’s own") if foe.ours else ""), " · "), flow.SMALL),
        flow.Strip(25, partial(_attributes, pen, view if document else None)),
        *flow.section(pen, msg("Stat block"), _block(pen, lines if document else [(title, "") for title, _ in lines])),
        *flow.story_and_notes(pen, foe.story, foe.notes),
    )
    pages = flow.paged(pen, strips)
    pages[-1] += flow.ruled_rest(pen, pages[-1], headed=not foe.notes.strip())
    letterhead.print(pen, pages)
