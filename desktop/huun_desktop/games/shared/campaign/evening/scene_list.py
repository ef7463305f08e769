"""The chosen evening's scenes, to pick, drag and tick off."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6 import QtWidgets
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import QListWidget, QMenu, QStyledItemDelegate, QWidget

from huun.core.i18n import Words, figure, joined, msg, msg_n
from huun.drawing import ornament
from huun.drawing.palette import ACCENT, ACTING, DANGER, GOOD, HIGHLIGHT, INK, LABEL, PAPER, RULE
from huun.drawing.shapes import Box, line, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.model import Scene
from huun.games.shared.campaign.scene_edits import notice_place
from huun_desktop.documents.binding import Binder
from huun_desktop.games.shared.campaign.evening import commands
from huun_desktop.games.shared.campaign.evening.chosen import choose, chosen
from huun_desktop.games.shared.campaign.evening.scene_parts import SceneParts
from huun_desktop.widgets import theme
from huun_desktop.widgets.basics import no_mnemonic
from huun_desktop.widgets.drawn import focus_ring
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import px

_HEIGHT, _TICK = 54, 32
_Index = QModelIndex | QPersistentModelIndex


class _Rows(QStyledItemDelegate):
    def __init__(self, parent: QWidget, draw: Callable[[Surface, Box, int], object]) -> None:
        super().__init__(parent)
        self._draw, self._look = draw, theme.look()

    def sizeHint(self, _option: object, _index: _Index) -> QSize:
        return QSize(px(100), px(_HEIGHT))

    def paint(self, painter: QPainter, option: Any, index: _Index) -> None:
        painter.save()
        box = Box(*(edge / theme.zoom() for edge in option.rect.getRect()))
        self._draw(QtSurface(painter, theme.zoom(), self._look), box, index.row())
        painter.restore()


class SceneList(QListWidget):
    def __init__(self, bind: Binder[Any, Any], parts: SceneParts[Any, Any]) -> None:
        super().__init__()
        self._document, self._parts = bind.document, parts
        self._scenes: Sequence[Scene] = ()
        self._doubted: set[str] = set()
        self.setObjectName("scenes")
        self.setAccessibleName(say(msg("Scenes")))
        self.setItemDelegate(_Rows(self, self._draw))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QtWidgets.QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setDragDropMode(QtWidgets.QAbstractItemView.DragDropMode.InternalMove)
        self.currentRowChanged.connect(self._pick)
        self.model().rowsMoved.connect(self._dragged)
        bind.watch(self._refresh)

    def _place(self, row: int) -> Place:
        return Place(chosen(self._document).evening, row)

    def _pick(self, row: int) -> None:
        if row >= 0:
            choose(self._document, self._place(row))

    def _dragged(self, _parent: object, row: int, _last: int, _into: object, before: int) -> None:
        # The rows have moved, so every one is named again, once Qt is done with them.
        move = partial(commands.move, self._document, self._place(row), self._place(before - (before > row)))
        QTimer.singleShot(0, self, move)

    def _about(self, scene: Scene) -> Words:
        rest = msg_n("after {n} day", "after {n} days", scene.days) if scene.days else ""
        return joined((rest, self._parts.contents(scene)), " · ")

    def _refresh(self) -> None:
        place, before = chosen(self._document), self._scenes
        self._scenes = scenes = self._document.data.evenings[place.evening].scenes
        doubted = {notice.place for notice in self._document.view.notices}
        with QSignalBlocker(self):
            while self.count() > len(scenes):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(scenes) - self.count()))
            for row, scene in enumerate(scenes):
                if row >= len(before) or scene is not before[row]:
                    state = msg("done") if scene.done else msg("running") if scene.running else ""
                    self.item(row).setText(say(joined((scene.title, state, self._about(scene)), " · ")))
            if self.currentRow() != place.scene:
                self.setCurrentRow(place.scene)
        if doubted != self._doubted or len(scenes) != len(before):
            self._doubted = doubted
            self.viewport().update()

    def _draw(self, surface: Surface, whole: Box, row: int) -> None:
        scene, box = self._scenes[row], whole.inset(1, 2)
        current, running = row == self.currentRow(), scene.running and not scene.done
        seal = Box.around(box.x + 21, box.cy, 28)
        # The thread that the scenes are strung on.
        top, bottom = whole.y if row else box.cy, whole.bottom if row + 1 < len(self._scenes) else box.cy
        surface.shape(line((seal.cx, top), (seal.cx, bottom)), None, RULE, 2)
        if current or running:
            edge = (ACCENT if running else RULE) if current else HIGHLIGHT
            surface.shape(rounded(box, 8), ACTING if running else PAPER, edge, 1.3)
        fill, ink = (ACCENT, PAPER) if running else (PAPER, LABEL if scene.done else INK)
        ornament.value_box(
            surface, seal, figure(row + 1), ACCENT if running else RULE if scene.done else INK, fill, ink
        )
        left, about = seal.right + 8, self._about(scene)
        doubted = notice_place(self._place(row)) in self._doubted
        room, y = box.right - _TICK - left - 18 * doubted, box.cy - 9 * bool(about)
        style = Style(Face.BOLD, 15, LABEL if scene.done or not scene.name.strip() else INK)
        used = surface.text(left, y, scene.title, style, room=room)
        if doubted:
            surface.picture("actions/warning", Box.around(left + used + 11, y, 14), DANGER.dark)
        surface.text(left, box.cy + 10, about, Style(Face.ITALIC, 12, LABEL), room=box.right - _TICK - left)
        mark = Box.around(box.right - _TICK / 2, box.cy, 17)
        surface.shape(rounded(mark, 5), GOOD.dark if scene.done else PAPER, GOOD.dark if scene.done else LABEL, 1)
        if scene.done:
            surface.picture("actions/tick", mark.inset(1.5), PAPER)
        if current and self.hasFocus():
            focus_ring(surface, box.inset(-1))

    def _choices(self) -> list[tuple[Words, str, Callable[[], object]]]:
        document, place = self._document, chosen(self._document)
        tick = msg("Mark as not played") if self._scenes[place.scene].done else msg("Tick off")
        return [
            (tick, "Space", partial(commands.tick, document, place, self._parts.finish)),
            (commands.DUPLICATE, "Ctrl+D", partial(commands.duplicate, document)),
            (msg("Move up"), "Ctrl+Up", partial(commands.move_by, document, -1)),
            (msg("Move down"), "Ctrl+Down", partial(commands.move_by, document, 1)),
            (msg("Remove the scene"), "Del", partial(commands.remove, document)),
        ]

    def offer(self, at: QPoint) -> None:
        """All that can be done to the chosen scene."""
        menu, document = QMenu(self), self._document
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, key, act in self._choices():
            shortcut = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
            menu.addAction(f"{no_mnemonic(title)}\t{shortcut}", act)
        others = menu.addMenu(no_mnemonic(msg("Move to another evening")))
        for index, evening in enumerate(document.data.evenings):
            if index != chosen(document).evening:
                others.addAction(no_mnemonic(evening.title(index)), partial(commands.move_to_evening, document, index))
        others.setEnabled(not others.isEmpty())
        menu.popup(at)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._scenes:
            self.offer(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On macOS the arrows count as the keypad's.
        pressed = QKeySequence(event.key() | (event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier).value)
        acts = (act for _, key, act in (self._choices() if self._scenes else ()) if QKeySequence(key) == pressed)
        next(acts, partial(super().keyPressEvent, event))()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        row, on_tick = self.indexAt(at).row(), at.x() >= self.viewport().width() - px(_TICK)
        if row >= 0 and on_tick and event.button() == Qt.MouseButton.LeftButton:
            commands.tick(self._document, self._place(row), self._parts.finish)
        else:
            super().mousePressEvent(event)
