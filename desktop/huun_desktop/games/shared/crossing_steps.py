"""Rows of pips that stand in columns."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from huun_desktop.widgets.drawn import Steps


def cross(widget: QWidget, event: QKeyEvent) -> bool:
    """A side arrow goes to the nearest control of the same class that way. Whether the key was one."""
    way = 1 if event.key() == Qt.Key.Key_Right else -1 if event.key() == Qt.Key.Key_Left else 0
    if not way:
        return False
    here, distances = widget.mapToGlobal(widget.rect().center()), {}
    for other in widget.window().findChildren(type(widget)):
        offset = other.mapToGlobal(other.rect().center()) - here
        if other.isVisible() and offset.x() * way > widget.width() / 2:
            distances[other] = offset.x() * way + abs(offset.y())
    if distances:
        min(distances, key=distances.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)
    return True


class CrossingSteps(Steps):
    """The side arrows cross to the next column. Digits, + and − set the value."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not cross(self, event):
            super().keyPressEvent(event)
