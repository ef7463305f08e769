"""The library's list: how its rows look, and how they answer the mouse and the keys."""

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPoint, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QDrag, QHelpEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.drawing import ornament
from huun.drawing.likeness import draw_likeness
from huun.drawing.palette import HIGHLIGHT, SIDEBAR_DANGER, SIDEBAR_FIELD, SIDEBAR_LABEL, SIDEBAR_TEXT
from huun.drawing.pictures import is_emblem
from huun.drawing.shapes import Box, line, rectangle, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.registry import KINDS
from huun.storage.library import Card
from huun_desktop.documents.library_access import LibraryEntry, dragged
from huun_desktop.documents.workspace import Workspace
from huun_desktop.library.actions import LibraryActions
from huun_desktop.library.rows import Heading, Note, Row, fault_of, identity, shown, spoken, tip_of
from huun_desktop.widgets.basics import as_tip
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import QtSurface
from huun_desktop.widgets.theme import px, zoom

Index = QModelIndex | QPersistentModelIndex
_PLUS_WIDTH = 34


def _chevron(surface: Surface, x: float, y: float, *, is_folded: bool) -> None:
    points = ((-2, -4), (2, 0), (-2, 4)) if is_folded else ((-4, -2), (0, 2), (4, -2))
    surface.shape(line(*((x + dx, y + dy) for dx, dy in points)), None, SIDEBAR_LABEL, 1.5)


def _draw_heading(surface: Surface, box: Box, row: Heading, *, hovered: bool) -> None:
    small = Style(Face.TEXT, 12, SIDEBAR_LABEL)
    if row.minor:
        colour = SIDEBAR_TEXT if hovered else SIDEBAR_LABEL
        _chevron(surface, 17, box.cy, is_folded=row.is_folded)
        width = surface.text(28, box.cy, row.title, Style(Face.ITALIC, 13, colour), room=box.w - 70)
        surface.text(36 + width, box.cy, str(row.count), small)
        return
    y, count = box.h - 14, str(row.count) if row.is_folded and row.count else ""
    title, style = say(row.title).upper(), ornament.heading_style(13, HIGHLIGHT)
    end = box.w - _PLUS_WIDTH + 8
    room = end - 12 - (17 + surface.measure(count, small) if row.is_folded else 0)
    if surface.measure(title, style) >= room:
        style = style._replace(tracking=0)
    # A narrower face is better than a name cut short.
    if surface.measure(title, style._replace(size=surface.smallest_text)) >= room:
        style = style._replace(face=Face.BOLD)
    if not surface.fitted(title, style, room)[2]:
        title = say(row.title)
    width = surface.text(12, y, title, style, room=room)
    if row.is_folded or (hovered and width + 26 < end):
        _chevron(surface, width + 21, y, is_folded=row.is_folded)
    surface.text(width + 29, y, count, small)
    if row.kinds:
        x = box.w - _PLUS_WIDTH / 2 - 1
        if hovered:
            surface.shape(rounded(Box.around(x, y, 20), 5), SIDEBAR_FIELD)
        plus = line((x - 4, y), (x + 4, y)) + line((x, y - 4), (x, y + 4))
        surface.shape(plus, None, HIGHLIGHT if hovered else SIDEBAR_LABEL, 1.6)


def _draw_document(surface: Surface, box: Box, row: Card | LibraryEntry) -> None:
    fault = fault_of(row)
    second, room = fault or row.summary, box.w - 58
    if fault:
        surface.picture("actions/warning", Box.around(29, box.cy, 22), SIDEBAR_DANGER)
    else:
        # A sign is a bare outline, and an emblem a full tile.
        if not is_emblem(row.emblem):
            surface.picture(row.emblem, Box.around(29, box.cy, 24), SIDEBAR_LABEL)
        else:
            draw_likeness(surface, Box.around(29, box.cy, 36), row.emblem, row.photo())
    face = Face.BOLD if row.path else Face.TEXT
    surface.text(53, 15 if second else box.cy, say(row.title)[:200], Style(face, 14, SIDEBAR_TEXT), room=room)
    surface.text(53, 31, say(second)[:200], Style(Face.TEXT, 12, SIDEBAR_DANGER if fault else SIDEBAR_LABEL), room=room)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "LibraryList", workspace: Workspace) -> None:
        super().__init__(view)
        self._view, self._workspace = view, workspace
        # By row, what it showed when it was last painted.
        self.painted: dict[int, object] = {}
        self._document, self._section, self._small = (QSize(px(100), px(height)) for height in (44, 30, 22))

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._view.rows[index.row()]
        if isinstance(row, Card | LibraryEntry):
            return self._document
        return self._section if isinstance(row, Heading) and not row.minor else self._small

    def is_current(self, row: Card | LibraryEntry) -> bool:
        tab = self._workspace.current
        if tab is None or tab.path != row.path:
            return False
        return isinstance(row, Card) or (tab.copy_of is row.load() and tab.data is tab.saved)

    def look_of(self, row: Card | LibraryEntry) -> object:
        now = shown(row, self._workspace)
        return now.title, now.summary, now.emblem, now.photo(), fault_of(now), self.is_current(row)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, hovered = self._view.rows[index.row()], bool(option.state & QStyle.StateFlag.State_MouseOver)
        if isinstance(row, Card | LibraryEntry):
            self.painted[index.row()] = self.look_of(row)
        painter.save()
        painter.translate(option.rect.topLeft())
        surface = QtSurface(painter, zoom())
        box = Box(0, 0, option.rect.width() / zoom(), option.rect.height() / zoom())
        if isinstance(row, Heading):
            _draw_heading(surface, box, row, hovered=hovered)
        elif isinstance(row, Note):
            surface.text(12, box.cy, row.title, Style(Face.ITALIC, 13, SIDEBAR_LABEL), room=box.w - 20)
        else:
            # What is in sight does not wait for its turn to be read.
            if isinstance(row, Card):
                self._workspace.library.contents.check(row)
            if (current := self.is_current(row)) or hovered:
                surface.shape(rectangle(box), SIDEBAR_FIELD)
            if current:
                surface.shape(rectangle(box._replace(w=4)), HIGHLIGHT)
            _draw_document(surface, box, shown(row, self._workspace))
        if option.state & QStyle.StateFlag.State_HasFocus and self._view.by_keyboard:
            surface.shape(rounded(box.inset(2), 6), None, HIGHLIGHT, 1.5)
        painter.restore()


class LibraryList(QListView):
    # A heading's key, and whether it should now be folded.
    fold_asked = Signal(str, bool)

    def __init__(self, workspace: Workspace, actions: LibraryActions) -> None:
        super().__init__()
        self._workspace, self._actions = workspace, actions
        self.rows: list[Row] = []
        self.by_keyboard = True
        self._revealed: object = None
        self._pressed: tuple[QPoint, object] | None = None
        # The model holds only what a screen reader says; Qt's own is quicker than one in Python.
        self._model = QStringListModel(self)
        self.setModel(self._model)
        self._painter = _Painter(self, workspace)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(say(msg("Library")))
        self.setMouseTracking(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def current(self) -> Row | None:
        return self._row(self.currentIndex())

    def _row(self, index: Index) -> Row | None:
        return self.rows[index.row()] if index.isValid() else None

    def go_to(self, number: int) -> None:
        self.setCurrentIndex(self._model.index(number))

    def shows(self, rows: list[Row]) -> None:
        """Keeps the scroll, and the cursor on its row."""
        before, number, scroll = self.current, self.currentIndex().row(), self.verticalScrollBar().value()
        self.rows = rows
        self._model.setStringList(list(map(spoken, rows)))
        self.executeDelayedItemsLayout()
        if before:
            wanted = identity(before)
            self.go_to(next((n for n, row in enumerate(rows) if identity(row) == wanted), min(number, len(rows) - 1)))
        self.verticalScrollBar().setValue(scroll)

    def reveal_open(self) -> None:
        """Scrolls to the document in front, or else to its section, when another has come to the front."""
        tab = self._workspace.current
        if tab is None or not self.rows or self._revealed == (id(tab), tab.path):
            return
        self._revealed = id(tab), tab.path
        rows = list(enumerate(self.rows))
        own = [n for n, row in rows if isinstance(row, Card | LibraryEntry) and self._painter.is_current(row)]
        section = [n for n, row in rows if isinstance(row, Heading) and tab.kind.id in row.kinds]
        for number in (own or section)[:1]:
            self.scrollTo(self._model.index(number))

    def repaint_changed(self) -> None:
        """An edit changes one row at most, and painting them all would take a third of its time."""
        view, first = self.viewport(), max(0, self.indexAt(QPoint(1, 1)).row())
        for number in range(first, len(self.rows)):
            place, row = self.visualRect(self.model().index(number, 0)), self.rows[number]
            if place.top() > view.height():
                break
            if isinstance(row, Card | LibraryEntry) and self._painter.painted.get(number) != self._painter.look_of(row):
                view.update(place)

    def activate(self, row: Row | None) -> None:
        if isinstance(row, Heading):
            self.fold_asked.emit(row.key, not row.is_folded)
        elif isinstance(row, Card | LibraryEntry):
            self._actions.open(row)

    def _plus_at(self, point: QPoint) -> Heading | None:
        row = self._row(self.indexAt(point))
        on_plus = point.x() >= self.viewport().width() - px(_PLUS_WIDTH)
        return row if isinstance(row, Heading) and row.kinds and on_plus else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, self.by_keyboard = event.position().toPoint(), False
        row = self._row(self.indexAt(point))
        self._pressed = (point, identity(row)) if row and event.button() == Qt.MouseButton.LeftButton else None
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        """The first click has done the work."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._pressed:
            super().mouseMoveEvent(event)
        elif (event.position().toPoint() - self._pressed[0]).manhattanLength() >= QApplication.startDragDistance():
            self._pressed = None
            self._drag()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Opening waits for the release, so that a drag leaves the tab in front where it is.
        pressed, self._pressed, point = self._pressed, None, event.position().toPoint()
        super().mouseReleaseEvent(event)
        row = self._row(self.indexAt(point))
        if pressed and row and identity(row) == pressed[1]:
            if heading := self._plus_at(point):
                self._actions.new(heading.kinds, event.globalPosition().toPoint())
            else:
                self.activate(row)

    def _drag(self) -> None:
        if not isinstance(row := self.current, Card | LibraryEntry):
            return
        try:
            mime = dragged(self._actions.load(row))
        except HuunError as error:
            self._workspace.remarked.emit(error.words)
            return
        drag, place = QDrag(self), self.visualRect(self.currentIndex())
        drag.setMimeData(mime)
        drag.setPixmap(self.viewport().grab(place))
        drag.setHotSpot(QPoint(px(29), place.height() // 2))
        drag.exec(Qt.DropAction.CopyAction)

    def _cursor_point(self) -> QPoint:
        return self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).center())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self._actions.menu(self.current).popup(self._cursor_point())
        else:
            self._actions.menu(self._row(self.indexAt(event.pos()))).popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key, self.by_keyboard = self.current, event.key(), True
        pressed = QKeySequence(event.keyCombination())
        if offer := next((each for each in self._actions.offers(row) if pressed in each.keys), None):
            offer.run()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.activate(row)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Insert) and isinstance(row, Heading) and row.kinds:
            self._actions.new(row.kinds, self._cursor_point())
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and isinstance(row, Heading):
            self.fold_asked.emit(row.key, key == Qt.Key.Key_Left)
        elif key == Qt.Key.Key_Left and row:
            above = range(self.currentIndex().row(), -1, -1)
            self.go_to(next((n for n in above if isinstance(self.rows[n], Heading)), 0))
        else:
            super().keyPressEvent(event)

    def _tip_at(self, point: QPoint) -> Words:
        if heading := self._plus_at(point):
            return joined((KINDS[kind].new_title for kind in heading.kinds), "\n")
        return tip_of(row) if (row := self._row(self.indexAt(point))) else ""

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), as_tip(self._tip_at(event.pos())), self)
            return True
        return super().viewportEvent(event)
