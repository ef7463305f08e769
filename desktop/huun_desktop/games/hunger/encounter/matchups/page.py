"""Who can hurt whom."""

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import LABEL
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.encounter.matchups import Verdict
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import CONDITIONS
from huun.games.shared.encounter.model import opposed
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.matchups.table import PICKED, GridTable, draw_pick, draw_verdict
from huun_desktop.games.hunger.encounter.open_encounter import EncounterBinder
from huun_desktop.games.shared.encounter.empty_state import once_opposed
from huun_desktop.widgets.basics import column, frame, heading, hint, row, tipped
from huun_desktop.widgets.drawn import Drawn

_LEGEND: dict[Verdict, Words] = {
    "wounds": msg("wounds from a hit"),
    "critical": msg("wounds only on a critical"),
    "poison": msg("harms only by poison"),
    "harmless": msg("cannot wound"),
}


class _Shown(Struct, frozen=True):
    side: str = "heroes"
    guarded: bool = False


def _legend(surface: Surface, box: Box) -> None:
    x, style = 0.0, Style(Face.TEXT, 13, LABEL)
    for verdict, words in _LEGEND.items():
        draw_verdict(surface, Box(x, box.cy - 9, 18, 18), verdict, 1 if verdict == "critical" else 2)
        x += 40 + surface.text(x + 24, box.cy, words, style, room=box.w / 5 - 30)
    draw_pick(surface, Box(x, box.cy - 8, 18, 16))
    surface.text(x + 24, box.cy, PICKED, style, room=box.w - x - 24)


def _assumed(encounter: Encounter) -> Words:
    shots = (
        msg("Shots are at {distance}.", distance=metres(encounter.distance))
        if encounter.distance
        else msg("Shots are point-blank.")
    )
    conditions = joined((msg("Conditions"), CONDITIONS[encounter.conditions].name), ": ")
    return joined(
        (
            msg("The first blow, with shields, cover and weapon length counted, but no ambush."),
            shots,
            joined((conditions, "."), "") if encounter.conditions != "clear" else "",
            msg("Point at a cell for its sum."),
        ),
        " ",
    )


def grid_page(bind: EncounterBinder) -> QWidget:
    form, table = DraftBinder(bind.document, _Shown), GridTable()
    sides = form.segments("side", msg("Who attacks"), [("heroes", msg("Heroes attack")), ("foes", msg("Foes attack"))])
    guarded = form.check("guarded", msg("Against the best reaction"))
    tipped(guarded, msg("The target parries, blocks or dodges, whichever leaves the attack the least chance."))

    def ready() -> bool:
        return opposed(bind.data.fighters)

    def show() -> None:
        form.refresh()
        if ready():
            grid = next(grid for grid in bind.view.grids if grid.side == form.draft.side)
            table.shows(grid, bind.view, form.draft.guarded)

    bind.watch(show)
    content = column(
        row((heading(msg("Who hurts whom")), 1), sides, guarded, gap=12),
        (table, 1),
        Drawn(painting=_legend).sized(None, 22),
        bind.label(lambda: _assumed(bind.data), hint()),
        gap=5,
        margin=(14, 8),
    )
    text = msg("Put someone on each side, and this page shows every attack’s chance and wounds against every opponent.")
    return once_opposed(KIT, bind, ready, frame(content, "paper"), text)
