"""Uses the window as a person would: finds controls by their accessible names, clicks and types."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QMenu, QWidget

from huun_desktop.games.shared.forecaster import Forecaster
from huun_desktop.printing.preview_maker import PreviewMaker


def centre_of(steps, step):
    place = steps.places(steps.box)[step]
    return QPoint(round(place.cx * steps.scale), round(place.cy * steps.scale))


def settle():
    for _ in range(3):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
    # A timer may have fired last. A new combo box has one that shrinks it until its layout next runs.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


class Driver:
    def __init__(self, window):
        self.window = window

    @property
    def document(self):
        return self.window.workspace.current

    @property
    def data(self):
        return self.document.data

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def all(self, name, kind=QWidget, within=None):
        settle()
        found = (within or self.front).findChildren(kind)
        return [widget for widget in found if widget.accessibleName() == name and widget.isVisible()]

    def find(self, name, kind=QWidget, nth=0, within=None):
        found = self.all(name, kind, within)
        assert found, f"nothing on screen is called {name!r}"
        return found[nth]

    def number(self, name):
        return self.find(name, QAbstractButton).text()

    def labels(self):
        settle()
        return [label.text() for label in self.front.findChildren(QLabel) if label.isVisible()]

    def click(self, name, nth=0, within=None):
        widget = self.find(name, QAbstractButton, nth, within)
        assert widget.isEnabled(), f"{name!r} is disabled"
        # A check box takes clicks only on its box and text, which are on the left.
        point = widget.rect().center()
        point.setX(min(point.x(), 12))
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
        settle()

    def mark(self, name, step, nth=0):
        from huun_desktop.widgets.drawn import Steps

        steps = self.find(name, Steps, nth)
        QTest.mouseClick(steps, Qt.MouseButton.LeftButton, pos=centre_of(steps, step))
        settle()

    def choose(self, name, text, nth=0):
        box = self.find(name, QComboBox, nth)
        index = box.findText(text)
        assert index >= 0, f"{text!r} is not among {[box.itemText(n) for n in range(box.count())]}"
        box.setCurrentIndex(index)
        box.activated.emit(index)
        settle()

    def keys(self, text):
        """QTest can only type ASCII."""
        for character in text:
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(self.front.focusWidget(), event)
        settle()

    def type(self, name, text, nth=0):
        field = [w for w in self.all(name) if w.focusPolicy() & Qt.FocusPolicy.TabFocus][nth]
        field.setFocus()
        field.selectAll()
        self.keys(text)
        return field

    def press(self, keys):
        QTest.keySequence(self.front.windowHandle(), QKeySequence(keys))
        settle()

    def pick(self, text):
        """From the menu that is open, the first item that begins so."""
        menu = QApplication.activePopupWidget()
        actions = (action for each in (menu, *menu.findChildren(QMenu)) for action in each.actions())
        action = next(action for action in actions if action.text().startswith(text))
        menu.hide()
        action.trigger()
        settle()

    def drop(self, *paths):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(400, 300), *how))
        settle()

    def turn_to(self, title):
        tabs = self.window.view.tabs
        index = [tabs.tabText(n) for n in range(tabs.count())].index(title)
        QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(index).center())
        settle()

    def preview(self):
        """Once there is nothing left for it to wait for."""
        tabs = self.window.view.tabs
        tabs.setCurrentIndex(tabs.count() - 1)
        self.wait_for_the_pages()

    def is_preparing_pages(self):
        is_making = any(bar.isVisible() for bar in self.window.findChildren(PreviewMaker))
        return is_making or self.window.view.editor.awaited(self.document)

    def wait_for_the_pages(self):
        deadline = time.monotonic() + 90
        while self.is_preparing_pages():
            # Most tests hold the forecast back.
            for forecaster in self.document.findChildren(Forecaster):
                forecaster.resume()
            assert time.monotonic() < deadline
            QTest.qWait(20)
        settle()

    def menu(self, text):
        # Some menus are filled only as they open.
        for menu in self.window.menus.findChildren(QMenu):
            menu.aboutToShow.emit()
        actions = (action for menu in self.window.menus.findChildren(QMenu) for action in menu.actions())
        next(action for action in actions if action.text() == text).trigger()
        settle()
