"""Who hurts whom: a grid for each side's blows."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.karma.drawing.motifs import SIDE_TONES
from huun.games.karma.encounter.matchup_chart import draw_cell
from huun.games.karma.encounter.matchups import ONE_ACTION, STRIKING, Grid, cell_words
from huun.games.shared.encounter.model import SIDES, opposed
from huun_desktop.games.karma.encounter.kit import KIT, EncounterBinder
from huun_desktop.games.shared.encounter.empty_state import once_opposed
from huun_desktop.widgets.basics import column, frame, heading, hint, page
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px

_NAMES, _HEAD, _LINE, _LEAST_CELL = 130, 26, 52, 130
# A larger grid would take seconds to work out.
_MOST_CELLS = 400


def _grid(bind: EncounterBinder, index: int, side: str) -> QWidget:
    def found() -> Grid:
        return bind.view.grids[index]

    def name(who: int) -> Words:
        return bind.view.rows[bind.view.lined_up.combatants[who].sheet].name

    def draw(surface: Surface, box: Box) -> None:
        now, style = found(), Style(Face.BOLD, 14)
        lanes = Box(_NAMES, 0, min(box.w - _NAMES, 260 * len(now.targets)), box.h).columns(max(1, len(now.targets)), 4)
        for whom, lane in zip(now.targets, lanes, strict=False):
            surface.text(lane.cx, _HEAD / 2, name(whom), style, "centre", lane.w - 6)
            for line, who in enumerate(now.attackers):
                draw_cell(surface, lane._replace(y=_HEAD + line * _LINE, h=_LINE - 4), now.cells[who, whom])
        for line, who in enumerate(now.attackers):
            y = _HEAD + (line + 0.5) * _LINE
            surface.text(0, y, name(who), style._replace(colour=SIDE_TONES[side].dark), room=_NAMES - 8)

    def show() -> None:
        now = found()
        if table.shows(bind.data.fighters, bind.data.house_rules, bind.data.forecast):
            table.setFixedHeight(px(_HEAD + _LINE * len(now.attackers)))
            table.setMinimumWidth(px(_NAMES + _LEAST_CELL * len(now.targets)))
            told = (
                joined((name(who), " → ", name(whom), ": ", joined(cell_words(cell))), "")
                for (who, whom), cell in now.cells.items()
            )
            table.setAccessibleDescription(say(joined(told, "\n")))

    table, title = Drawn(painting=draw), STRIKING[side]
    table.setAccessibleName(say(title))
    bind.watch(show)
    return frame(column(heading(title, ONE_ACTION), table, gap=0))


def grid_page(bind: EncounterBinder) -> QWidget:
    def fits() -> bool:
        return len(bind.view.side("heroes")) * len(bind.view.side("foes")) <= _MOST_CELLS

    def grids(inner: EncounterBinder) -> QWidget:
        return frame(column(*(_grid(inner, index, side) for index, side in enumerate(SIDES))))

    too_many = hint(msg("There are too many different fighters for a grid."))
    content = page(bind.on_demand(fits, grids), bind.when(lambda: not fits(), too_many))
    promise = msg("Put someone on each side, and this page shows how hard each one hits each other.")
    return once_opposed(KIT, bind, lambda: opposed(bind.data.fighters), content, promise)
