"""A cell of who hurts whom, for the window and for paper."""

from huun.core.i18n import joined
from huun.drawing.palette import INK, LABEL, PAPER
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.combat.blow import Preview
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter.matchups import cell_words, tries_to_down


def draw_cell(surface: Surface, box: Box, cell: Preview) -> None:
    """The fewer tries it takes, the darker. The text is sized by the box's height."""
    tones, tries, unit = motifs.SIDE_TONES[cell.state.side], tries_to_down(cell), box.h / 48
    fill = surface.wash(
        PAPER if tries is None else tones.dark if tries <= 3 else tones.mid if tries <= 8 else tones.tint
    )
    ink, (odds, upshot) = PAPER if fill == tones.dark else LABEL if tries is None else INK, cell_words(cell)
    surface.shape(motifs.chamfered(box, 8 * unit), fill, tones.mid if fill in (PAPER, tones.tint) else None, unit)
    weapon, room = cell.strike.attack.name, box.w - 10 * unit
    how = joined((weapon, cell.their_roll.bonus.title if cell.their_roll else ""), " / ")
    how = how if surface.width_of(how, Style(Face.ITALIC, 12 * unit)) <= room else weapon
    for y, words, face, size in ((10, how, Face.ITALIC, 12), (25, upshot, Face.BOLD, 14), (39, odds, Face.TEXT, 12)):
        surface.text(box.cx, box.y + y * unit, words, Style(face, size * unit, ink), "centre", room)
