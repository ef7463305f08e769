"""A scene's fight on paper: how it starts, and a wound track for everyone in it. The stat blocks are on the cards."""

from huun.core.i18n import joined, msg
from huun.drawing.likeness import draw_likeness
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.hunger.encounter.groups import Group
from huun.games.hunger.pdf.pack import blocks, layout
from huun.games.hunger.pdf.pack.cast import Cast
from huun.games.hunger.pdf.pack.overview import hero_tracks, how_it_starts
from huun.games.hunger.pdf.pack.powers import powers
from huun.games.hunger.rules.tactics import in_force
from huun.games.hunger.text.stat_block import emblem_of
from huun.games.hunger.text.tactics import in_brief
from huun.pdf.flow import CAPTION, WRITTEN, Strip, prose, section, stack
from huun.pdf.pen import PT, Pen

_ACROSS, _GAP, _EMBLEM = 3, 3.5, 12.0
_NAME = Style(Face.DISPLAY, 11 * PT)


def _foe(pen: Pen, group: Group, width: float) -> list[Strip]:
    room = width - _EMBLEM - 1.5
    hidden = msg("Hidden from the players") if group.hidden else ""
    lines = [
        *prose(pen, group.name, _NAME, room),
        *prose(pen, joined((blocks.figures_words(group), blocks.squad_words(group)), " · "), CAPTION, room),
        *prose(pen, joined((group.placing, hidden), " · "), blocks.PLACING, room),
    ]

    def draw(box: Box) -> None:
        draw_likeness(pen, Box(box.x, box.y, _EMBLEM, _EMBLEM), emblem_of(group.sheet), group.sheet.portrait)
        stack(lines[:4], box._replace(x=box.x + _EMBLEM + 1.5))

    tactics = prose(pen, in_brief(in_force(group.rated)), WRITTEN._replace(size=8 * PT), width)
    return [Strip(max(_EMBLEM + 0.5, layout.height(lines[:4])), draw), *lines[4:], *tactics]


def line_up(pen: Pen, cast: Cast) -> list[Strip]:
    width = pen.area.columns(_ACROSS, _GAP)[0].w
    cells = [cell for g in cast.side("foes") for cell in blocks.with_tracks(pen, g, _foe(pen, g, width), width, 52)]
    strips = (
        *how_it_starts(pen, cast, blank=False),
        Strip(2),
        *layout.rows(cells, _ACROSS, _GAP),
        Strip(2),
        *hero_tracks(pen, cast),
        *powers(pen, cast),
        *prose(pen, cast.encounter.notes, WRITTEN._replace(size=9.5 * PT)),
    )
    return section(pen, msg("Fight"), strips, msg("the foes’ numbers are on their cards"))
