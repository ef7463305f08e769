"""The list itself: a card over the dimmed window, with a field to type in."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, QStringListModel, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QLineEdit, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from huun.core.i18n import joined, msg, msg_n
from huun.drawing import ornament, pictures
from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import ACCENT, ACTING, GROUND, INK, LABEL, ORNAMENT, PAPER, RULE, SHADOW
from huun.drawing.shapes import Box, rectangle, rounded, stepped
from huun.drawing.surface import Face, Style, Surface
from huun_desktop.widgets.basics import Label, column, frame, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.screen_reader import announce
from huun_desktop.widgets.surface import QtSurface, icon
from huun_desktop.widgets.theme import font, px, wearing, zoom
from huun_desktop.window.finder.matching import Target, find, quoted

_ROW, _WIDTH, _HEIGHT = 42, 660, 538
_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def _draw_target(surface: Surface, box: Box, target: Target, quote: str) -> None:
    size = 32 if pictures.is_emblem(target.picture) else 22
    surface.picture(target.picture, Box.around(30, box.cy, size), ORNAMENT)
    right = box.right - 12
    if target.keys:
        style = Style(Face.BOLD, 12, LABEL)
        width = surface.measure(target.keys, style) + 14
        key = Box(right - width, box.cy - 10, width, 20)
        surface.shape(rounded(key, 5), GROUND, RULE, 1)
        surface.text(key.cx, key.cy, target.keys, style, "centre")
    else:
        width = surface.text(right, box.cy, target.sort, Style(Face.ITALIC, 13, ORNAMENT), "right")
    room = right - width - 68
    surface.text(56, 14, say(target.title)[:200], Style(Face.BOLD, 15), room=room)
    detail = say(joined((target.detail, quote), " · "))[:200]
    # At the smallest size already, so that a long line is cut and not shrunk.
    surface.smallest_text = 12
    surface.text(56, 30, detail, Style(Face.TEXT, 12, LABEL), room=room)


class _Rows(QStyledItemDelegate):
    def __init__(self, finder: "Finder") -> None:
        super().__init__(finder)
        self._finder = finder

    def sizeHint(self, _option: QStyleOptionViewItem, _index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(px(100), px(_ROW))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        finder = self._finder
        target = finder.found[index.row()]
        painter.save()
        painter.translate(option.rect.topLeft())
        surface, box = QtSurface(painter, zoom()), Box(0, 0, option.rect.width() / zoom(), _ROW)
        if index == finder.list.currentIndex():
            surface.shape(rounded(box.inset(2, 1), 6), ACTING)
            surface.shape(rounded(Box(2, 8, 3.5, box.h - 16), 1.5), ACCENT)
        surface.look = target.look
        _draw_target(surface, box, target, quoted(target, finder.field.text(), translator().language))
        painter.restore()


class Finder(Drawn):
    def __init__(self, window: QWidget, at_hand: list[Target], further: Iterator[Target]) -> None:
        super().__init__(window)
        self.look, self.found = BARK_PAPER, at_hand
        self._at_hand, self._all, self._further = at_hand, list(at_hand), further
        self._before = QApplication.focusWidget()
        with wearing(BARK_PAPER):
            self._build()
        # The list is shown at once, and the rest is read while the hand goes to the first letter.
        self._reader = QTimer(self, interval=0)
        self._reader.timeout.connect(self._read_on)
        self._reader.start()
        window.installEventFilter(self)
        self._fit(window.size())
        self._search()
        self.show()
        self.field.setFocus()
        self.field.installEventFilter(self)

    def _build(self) -> None:
        self.field = LineField(msg("Find anything"), msg("A command, a document or a rule, in English or Russian"))
        self.field.setFont(font(Face.TEXT, px(17)))
        self.field.setFixedHeight(px(38))
        self.field.addAction(icon("actions/search"), QLineEdit.ActionPosition.LeadingPosition)
        self.field.textChanged.connect(self._search)
        self._model, self.list = QStringListModel(self), QListView()
        self.list.setObjectName("found")
        self.list.setAccessibleName(say(msg("What was found")))
        self.list.setModel(self._model)
        self.list.setItemDelegate(_Rows(self))
        self.list.setUniformItemSizes(True)
        self.list.setMouseTracking(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.entered.connect(self.list.setCurrentIndex)
        self.list.clicked.connect(self._go)
        self._count = Label(size=12, colour=LABEL)
        keys = Label(msg("Arrows choose, Enter opens, Esc closes"), Face.ITALIC, 12, LABEL)
        fret = Drawn(painting=lambda surface, box: ornament.fret(surface, box, ORNAMENT)).sized(None, 12)
        self._card = frame(column(self.field, fret, (self.list, 1), row(self._count, None, keys), margin=(16, 14)))
        self._card.setParent(self)

    def _fit(self, room: QSize) -> None:
        self.resize(room)
        size = QSize(px(_WIDTH), px(_HEIGHT)).boundedTo(room - QSize(px(24), px(16)))
        self._card.resize(size)
        self._card.move((room.width() - size.width()) // 2, min(px(70), (room.height() - size.height()) // 2))

    def draw(self, surface: Surface) -> None:
        place = self._card.geometry()
        card = Box(*(edge / self.scale for edge in (place.x(), place.y(), place.width(), place.height())))
        for shadow in (rectangle(self.box), rectangle(self.box), stepped(card._replace(y=card.y + 4), 5, 2)):
            surface.shape(shadow, SHADOW)
        surface.shape(stepped(card, 5, 2), PAPER, INK, 1.5)

    def _read_on(self) -> None:
        some = list(islice(self._further, 20))
        self._all += some
        if not some:
            self._reader.stop()

    def _search(self) -> None:
        if typed := self.field.text().strip():
            self._all += self._further
        self.found = find(self._all, typed) if typed else self._at_hand
        self._model.setStringList([say(joined((each.title, each.sort))) for each in self.found])
        self.list.setCurrentIndex(self._model.index(0))
        count = msg_n("{n} match", "{n} matches", len(self.found)) if typed else ""
        self._count.shows(count if self.found else msg("Nothing found. Try a shorter word."))
        if typed:
            self._announce()

    def _announce(self) -> None:
        """The focus stays in the field, so a screen reader would not hear of the row."""
        announce(self.list.currentIndex().data() or self._count.text())

    def _go(self) -> None:
        if self.found:
            target = self.found[self.list.currentIndex().row()]
            self.dismiss()
            target.go()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        self._reader.stop()
        self.field.removeEventFilter(self)
        # It may have gone meanwhile, with a closed tab.
        if self.field.hasFocus() and self._before and self._before in self.window().findChildren(QWidget):
            self._before.setFocus()
        self.hide()
        self.deleteLater()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self.field:
            if event.type() == QEvent.Type.Resize:
                self._fit(self.window().size())
        elif event.type() == QEvent.Type.FocusOut:
            if self.window().focusWidget() is not self.field:
                self.dismiss()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._take(event)
        return False

    def _take(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key in _MOVES:
            QApplication.sendEvent(self.list, event)
            self._announce()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go()
        elif key == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            # Tab would lead to the controls under the list.
            return key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        return True
