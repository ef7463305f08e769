"""The order in which Tab walks a window."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget


def _laid_out(layout: QLayout | None) -> list[QWidget]:
    widgets: list[QWidget] = []
    for item in (layout.itemAt(index) for index in range(layout.count())) if layout else ():
        if item:
            widgets += [widget] if (widget := item.widget()) else _laid_out(item.layout())
    return widgets


def _controls(widget: QWidget) -> list[QWidget]:
    if not widget.isWindow() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return [widget]
    children = (child for child in widget.children() if isinstance(child, QWidget) and not child.isWindow())
    ordered = dict.fromkeys((*_laid_out(widget.layout()), *children))
    return [control for child in ordered if child.isVisible() for control in _controls(child)]


class ReadingOrder(QObject):
    """Qt's own order is that of creation, which sends a row added later to the very end of the window.

    This puts the controls in the order of their layouts just before each Tab.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.winId()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        pressed = event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        if pressed in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            for first, second in pairwise(_controls(self._window)):
                QWidget.setTabOrder(first, second)
        return False
