"""Who hurts whom, on paper."""

from collections.abc import Iterator, Sequence
from functools import partial

from huun.core.i18n import Words
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.karma.drawing.motifs import SIDE_TONES
from huun.games.karma.encounter.matchup_chart import draw_cell
from huun.games.karma.encounter.matchups import ONE_ACTION, STRIKING, Grid
from huun.games.karma.encounter.view import EncounterView
from huun.pdf import flow
from huun.pdf.pen import Pen

# A larger grid would fill pages that nobody reads at the table.
_MOST_MATCHUPS = 60
_ACROSS, _NAMES = 4, 30
_NAME = Style(Face.BOLD, 3.2)


def _strips(pen: Pen, view: EncounterView, grid: Grid, side: str) -> Iterator[flow.Strip]:
    def name(who: int) -> Words:
        return view.rows[view.lined_up.combatants[who].sheet].name

    def lanes(targets: Sequence[int], box: Box) -> Iterator[tuple[int, Box]]:
        room = Box(box.x + _NAMES, box.y + 0.4, box.w - _NAMES - 0.2, box.h - 0.8)
        return zip(targets, room.columns(min(_ACROSS, max(3, len(grid.targets))), 0.9), strict=False)

    def draw_head(targets: Sequence[int], box: Box) -> None:
        for whom, lane in lanes(targets, box):
            pen.text(lane.cx, lane.cy, name(whom), _NAME, "centre", lane.w - 1)

    def draw_line(who: int, targets: Sequence[int], box: Box) -> None:
        pen.text(box.x, box.cy, name(who), _NAME._replace(colour=SIDE_TONES[side].dark), room=_NAMES - 2)
        for whom, lane in lanes(targets, box):
            draw_cell(pen, lane, grid.cells[who, whom])

    for first in range(0, len(grid.targets), _ACROSS):
        targets = grid.targets[first : first + _ACROSS]
        yield (head := flow.Strip(5.5, partial(draw_head, targets), True))
        for who in grid.attackers:
            yield flow.Strip(
                11.2, partial(draw_line, who, targets), who != grid.attackers[-1] and len(grid.attackers) < 9, head
            )


def matchups(pen: Pen, view: EncounterView) -> list[flow.Strip]:
    if not 0 < len(view.side("heroes")) * len(view.side("foes")) <= _MOST_MATCHUPS:
        return []
    return [
        strip
        for (side, title), grid in zip(STRIKING.items(), view.grids, strict=True)
        for strip in flow.section(pen, title, _strips(pen, view, grid, side), ONE_ACTION)
    ]
