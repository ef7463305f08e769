"""The dark list on the left: recent files and ready-made documents."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from huun.art import ornament
from huun.art.palette import DANGER, GOLD
from huun.art.shapes import Box, rectangle, rounded
from huun.art.surface import Face, Style, Surface
from huun.core.errors import HuunError
from huun.core.model import Document
from huun.core.text import Words, joined, matches, msg
from huun.storage import files
from huun_desktop.games import EDITORS
from huun_desktop.shell.workspace import Workspace
from huun_desktop.widgets.basics import as_tip, column
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import NIGHT, NIGHT_LABEL, px, zoom


@dataclass(frozen=True)
class Entry:
    """A section's title if it has nothing to open."""

    title: Words
    open: Callable[[], object] | None = None
    subtitle: Words = ""
    emblem: str = ""
    tip: Words = ""
    path: Path | None = None


class _Painter(QStyledItemDelegate):
    def __init__(self, sidebar: "Sidebar") -> None:
        super().__init__(sidebar)
        self._sidebar = sidebar

    def sizeHint(self, _option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(px(100), px(44 if self._sidebar.entries[index.row()].open else 34))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry = self._sidebar.entries[index.row()]
        painter.save()
        painter.translate(option.rect.topLeft())
        surface, box = (
            QtSurface(painter, zoom()),
            Box(0, 0, option.rect.width() / zoom(), option.rect.height() / zoom()),
        )
        if entry.open:
            self._draw_entry(surface, box, entry, option.state)
        else:
            surface.text(12, 21, say(entry.title).upper(), ornament.heading_style(13, GOLD), room=box.w - 20)
        painter.restore()

    def _draw_entry(self, surface: Surface, box: Box, entry: Entry, state: QStyle.StateFlag) -> None:
        current = self._sidebar.is_current(entry)
        if current or state & QStyle.StateFlag.State_MouseOver:
            surface.shape(rectangle(box), NIGHT.mid)
        if current:
            surface.shape(rectangle(box._replace(w=4)), GOLD)
        if state & QStyle.StateFlag.State_HasFocus:
            surface.shape(rounded(box.inset(2), 6), None, GOLD, 1.5)
        surface.picture(
            entry.emblem or "actions/warning", Box.around(29, box.cy, 32 if entry.emblem else 22), DANGER.mid
        )
        surface.text(
            53, 15 if entry.subtitle else box.cy, entry.title, Style(Face.BOLD, 14, NIGHT.tint), room=box.w - 58
        )
        surface.text(53, 31, entry.subtitle, Style(Face.TEXT, 12, NIGHT_LABEL), room=box.w - 58)


class _List(QListWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentItem():
            self.itemClicked.emit(self.currentItem())
        else:
            super().keyPressEvent(event)


def _draw_logo(surface: Surface, box: Box) -> None:
    surface.picture("icon", Box(0, 4, 36, 36))
    surface.text(45, 15, "HUUN", ornament.heading_style(22, NIGHT.tint))
    surface.text(45, 33, msg("character sheets"), Style(Face.ITALIC, 12, GOLD), room=box.w - 45)


class Sidebar(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.entries: list[Entry] = []
        self.setObjectName("sidebar")
        self.setFixedWidth(px(188))
        self._search = LineField(msg("Search"), msg("Search"))
        self._search.textChanged.connect(self._list_entries)
        self._list = _List()
        self._list.setAccessibleName(say(msg("Library")))
        self._list.setItemDelegate(_Painter(self))
        self._list.setMouseTracking(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemClicked.connect(self._open)
        fret = Drawn(painting=lambda surface, box: ornament.fret(surface, box, "#7A5335")).sized(None, 13)
        top = column(Drawn(painting=_draw_logo).sized(None, 44), self._search, margin=(12, 8))
        self.setLayout(column(top, (self._list, 1), column(fret, margin=(12, 10)), gap=0))
        self._examples = [
            self._entry(data, partial(workspace.open_example, data))
            for editor in EDITORS.values()
            for data in editor.kind.examples(translator())
        ]
        self._read_recent()
        workspace.recent_changed.connect(self._read_recent)
        workspace.rearranged.connect(self._list.viewport().update)

    def is_current(self, entry: Entry) -> bool:
        current = self._workspace.current
        return current is not None and entry.path is not None and entry.path == current.path

    def _entry(self, data: Document, open_it: Callable[[], object], path: Path | None = None) -> Entry:
        editor = EDITORS[data.kind]
        title = data.name.strip() or (path.stem if path else editor.kind.untitled)
        return Entry(title, open_it, editor.summary(data), editor.emblem(data), str(path or ""), path)

    def _recent_entries(self) -> Iterator[Entry]:
        for path in self._workspace.settings.recent:
            open_it = partial(self._workspace.open, [path])
            try:
                yield self._entry(files.load(path), open_it, path)
            except HuunError as error:
                yield Entry(path.name, open_it, msg("cannot be opened"), tip=error.words, path=path)

    def _read_recent(self) -> None:
        # By name, so that a click does not move the row from under the pointer.
        self._recent = sorted(self._recent_entries(), key=lambda entry: say(entry.title).casefold())
        self._list_entries()

    def _list_entries(self) -> None:
        row = self._list.currentRow()
        self._list.clear()
        self.entries = []
        for title, entries in ((msg("Recent"), self._recent), (msg("Ready-made"), self._examples)):
            found = [
                entry for entry in entries if matches(self._search.text(), say(joined((entry.title, entry.subtitle))))
            ]
            self.entries += [Entry(title), *found] if found else []
        for entry in self.entries:
            item = QListWidgetItem(say(joined((entry.title, entry.subtitle))), self._list)
            item.setToolTip(as_tip(entry.tip))
            if not entry.open:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._list.setCurrentRow(min(row, len(self.entries) - 1))

    def _open(self, item: QListWidgetItem) -> None:
        if open_it := self.entries[self._list.row(item)].open:
            open_it()
