"""The grid as a table whose names stay in view. Only the cells on screen are drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QTableView

from huun.core.i18n import Words, figure, joined, msg, percent, signed
from huun.core.numbers import Number
from huun.drawing.palette import CAUTION, DANGER, ENTRY, GOOD, INK, LABEL, NEUTRAL, ORNAMENT, PAPER, RULE
from huun.drawing.shapes import Box, cartouche, cross, diamond, rectangle, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.hunger.encounter.matchups import CALLED, Blow, Cell, Grid, Verdict
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.tables import ZONES
from huun.games.hunger.text.conditions import potion_name
from huun_desktop.games.hunger.encounter.open_encounter import SIDE_TONES
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.drawn import focus_ring
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import px, zoom

_FLAGS: dict[Verdict, Words] = {
    "wounds": "",
    "critical": msg("crit only"),
    "poison": msg("by poison"),
    "harmless": msg("no harm"),
}
PICKED = msg("where the attacker aims")
_TONES = {"wounds": NEUTRAL, "critical": CAUTION, "poison": GOOD, "harmless": DANGER}
_NAMES, _NARROWEST, _WIDEST, _ROW, _HEAD = 236, 82, 220, 44, 48
_ROOMY = 130
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole


def draw_verdict(surface: Surface, box: Box, verdict: Verdict, wounds: int) -> None:
    """Each has a shape of its own, so that colour is never the only sign."""
    if verdict == "harmless":
        surface.shape(cross(box.inset(4)), stroke=DANGER.dark, width=2.4)
    elif verdict == "poison":
        surface.picture("signs/drop", box, GOOD.dark)
    elif verdict == "critical":
        surface.shape(diamond(box.inset(-0.5)), PAPER, CAUTION.dark, 1.3)
        surface.text(box.cx, box.cy, str(wounds), Style(Face.BOLD, 11, CAUTION.dark), "centre")
    else:
        surface.shape(cartouche(box), INK)
        surface.text(box.cx, box.cy, str(wounds), Style(Face.BOLD, 13, PAPER), "centre", box.w - 2)


def draw_pick(surface: Surface, box: Box) -> None:
    surface.shape(rounded(box.inset(0.5), 5), None, ORNAMENT, 1.2)


def _sum(number: Number) -> Words:
    terms = (
        joined((term.label, signed(term.value) if n else figure(term.value)), " ")
        for n, term in enumerate(number.terms)
    )
    return joined(terms)


def _told(blow: Blow, picked: Blow) -> Words:
    strike, remarks = blow.strike, (_FLAGS[blow.verdict], PICKED if blow is picked else "")
    lines = (
        joined((say(blow.spot.name).upper(), msg("armour {n}", n=blow.spot.armour), *remarks), " · "),
        msg(
            "{chance} to roll {n} or under: {sum}",
            chance=percent(blow.chance),
            n=figure(strike.target.value),
            sum=_sum(strike.target),
        ),
        msg(
            "{wounds}; on a critical ({chance}), {n}",
            wounds=wounds_words(blow.wounds),
            chance=percent(strike.odds.critical),
            n=blow.critical_wounds,
        ),
        potion_name(strike.move.poison) if blow.poisons else "",
        msg("Against the best reaction ({guard}): {chance}", guard=blow.guard, chance=percent(blow.guarded_chance))
        if blow.guard
        else "",
    )
    return joined(lines, "\n")


@contextmanager
def _painting(painter: QPainter, rect: QRect) -> Iterator[tuple[Surface, Box]]:
    painter.save()
    painter.setClipRect(rect)
    box = Box(rect.x() / zoom(), rect.y() / zoom(), rect.width() / zoom(), rect.height() / zoom())
    surface = QtSurface(painter, zoom())
    surface.shape(rectangle(box.inset(-1)), PAPER)
    yield surface, box
    painter.restore()


class _Model(QAbstractTableModel):
    grid = Grid("heroes", (), ())
    names: tuple[Words, ...] = ()
    guarded = False

    def rowCount(self, _parent: _Index | None = None) -> int:
        return len(self.grid.lines)

    def columnCount(self, _parent: _Index | None = None) -> int:
        return len(self.grid.targets)

    def cell(self, index: _Index) -> Cell:
        return self.grid.lines[index.row()].cells[index.column()]

    def opens_group(self, line: int) -> bool:
        return not line or self.grid.lines[line].row != self.grid.lines[line - 1].row

    def title(self, section: int, orientation: Qt.Orientation) -> Words:
        if orientation == Qt.Orientation.Horizontal:
            return self.names[self.grid.targets[section]]
        return joined((self.names[self.grid.lines[section].row], self.grid.lines[section].move.name), " · ")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return (as_tip if role == _Role.ToolTipRole else say)(self.title(section, orientation))
        return None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if role not in (_Role.ToolTipRole, _Role.AccessibleTextRole):
            return None
        who = self.title(index.row(), Qt.Orientation.Vertical), self.title(index.column(), Qt.Orientation.Horizontal)
        cell = self.cell(index)
        words = joined((joined(who, " → "), *(_told(blow, cell.picked) for blow in (cell.torso, cell.called))), "\n\n")
        return as_tip(words) if role == _Role.ToolTipRole else say(words)


class _Cells(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: Any, index: _Index) -> None:
        with _painting(painter, option.rect) as (surface, box):
            if self._model.opens_group(index.row()):
                surface.rule(box.x, box.right, box.y + 0.5, RULE, 1)
            cell = self._model.cell(index)
            for n, blow in enumerate((cell.torso, cell.called)):
                self._blow(surface, Box(box.x + 2, box.y + 3 + n * 20, box.w - 4, 19), blow, picked=blow is cell.picked)
            if option.state & QStyle.StateFlag.State_HasFocus:
                focus_ring(surface, box)

    def _blow(self, surface: Surface, box: Box, blow: Blow, *, picked: bool) -> None:
        verdict, tones = blow.verdict, _TONES[blow.verdict]
        surface.shape(rounded(box, 5), tones.tint)
        if picked and not blow.harmless:
            draw_pick(surface, box)
        sign = Box.around(box.x + 12, box.cy, 17)
        draw_verdict(surface, sign, verdict, blow.wounds or blow.critical_wounds)
        x, end, flag = sign.right + 5, box.right - 3, _FLAGS[verdict]
        # In a narrow cell the flag takes the place of the chance, which its tip still gives.
        if not flag or box.w >= _ROOMY:
            chance = percent(blow.guarded_chance if self._model.guarded else blow.chance)
            style = Style(Face.BOLD if picked else Face.TEXT, 14, ENTRY if picked and not flag else LABEL)
            x += 7 + surface.text(x, box.cy, chance, style, room=end - x)
        if flag:
            surface.text(x, box.cy, flag, Style(Face.ITALIC, 12, tones.dark), room=end - x)
        elif (blow.spot.called or blow.spot.exposed) and box.w >= _ROOMY:
            surface.text(end - 2, box.cy, blow.spot.name, Style(Face.ITALIC, 12, LABEL), "right", end - x)


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, model: _Model) -> None:
        super().__init__(orientation)
        self._model = model
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setDefaultSectionSize(px(_ROW))

    def sizeHint(self) -> QSize:
        return QSize(px(_NAMES), px(_HEAD))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        with _painting(painter, rect) as (surface, box):
            (self._target if self.orientation() == Qt.Orientation.Horizontal else self._attack)(surface, box, section)

    def _target(self, surface: Surface, box: Box, section: int) -> None:
        grid = self._model.grid
        tones = next(tones for side, tones in SIDE_TONES.items() if side != grid.side)
        surface.shape(rounded(box.inset(2, 2), 7), tones.dark)
        name, style = self._model.names[grid.targets[section]], Style(Face.DISPLAY, 17, PAPER)
        lines = [say(name)]
        if box.w < _ROOMY or surface.width_of(name, style) > box.w - 12:
            style = Style(Face.BOLD, 12, PAPER)
            first, _, rest = say(name).replace("-", "- ").partition(" ")
            lines = lines if surface.width_of(name, style) <= box.w - 10 else [first, rest.replace("- ", "-")]
        lines = [line for line in lines if line]
        for n, line in enumerate(lines):
            surface.text(box.cx, box.cy + (n - (len(lines) - 1) / 2) * 15, line, style, "centre", box.w - 10)

    def _attack(self, surface: Surface, box: Box, section: int) -> None:
        model = self._model
        line, first = model.grid.lines[section], model.opens_group(section)
        if first:
            surface.rule(box.x, box.right, box.y + 0.5, RULE, 1)
        surface.picture(line.move.thing.picture, Box.around(box.x + 15, box.cy + 1, 26))
        name = Style(Face.DISPLAY, 16, SIDE_TONES[model.grid.side].dark) if first else Style(Face.TEXT, 12, LABEL)
        texts = ((model.names[line.row], name), (line.move.name, Style(Face.TEXT, 13)))
        for n, ((words, style), spot) in enumerate(zip(texts, (ZONES["torso"].name, CALLED), strict=True)):
            y = box.y + 12.5 + n * 20
            used = surface.text(box.right - 3, y, spot, Style(Face.ITALIC, 11, LABEL), "right")
            surface.text(box.x + 34, y, words, style, room=box.w - 43 - used)


class GridTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setAccessibleName(say(msg("Who hurts whom")))
        self.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, self._model))
        self.setVerticalHeader(_Header(Qt.Orientation.Vertical, self._model))
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self._model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setObjectName("matchups")

    def shows(self, grid: Grid, view: EncounterView, guarded: bool) -> None:
        # An edited copy keeps its number, to tell it from its namesakes.
        names = [row.fighter.sheet.name.strip() for row in view.rows]
        titles = tuple(row.title if names.count(names[row.index]) > 1 else row.name for row in view.rows)
        model = self._model
        if grid is not model.grid or titles != model.names:
            model.beginResetModel()
            model.grid, model.names = grid, titles
            model.endResetModel()
            self._fit()
        model.guarded = guarded
        self.viewport().update()

    def _fit(self) -> None:
        share = (self.width() - px(_NAMES + 12)) // max(1, self._model.columnCount())
        self.horizontalHeader().setDefaultSectionSize(max(px(_NARROWEST), min(px(_WIDEST), share)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)
