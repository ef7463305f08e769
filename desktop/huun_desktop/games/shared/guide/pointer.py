"""Follows what the mouse or the keyboard points at."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHoverEvent
from PySide6.QtWidgets import QApplication, QWidget

from huun_desktop.games.shared.numbers import SUBJECT, NumberButton


class Pointer(QObject):
    """Within one widget. Those inside it name their subject with `numbers.concerning`."""

    # The subject's key. Nothing is said between two subjects, so that a note does not flicker.
    moved = Signal(str)

    def __init__(self, scope: QWidget, owner: QWidget | None = None) -> None:
        super().__init__(owner or scope)
        self._scope, self._hovered = scope, ""
        scope.setAttribute(Qt.WidgetAttribute.WA_Hover)
        scope.installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focused)

    def _subject(self, widget: QWidget | None) -> str:
        while widget and widget is not self._scope:
            if isinstance(widget, NumberButton) and widget.number:
                return widget.number.key
            if key := widget.property(SUBJECT):
                return str(key)
            widget = widget.parentWidget()
        return ""

    def _focused(self, _before: QWidget | None, now: QWidget | None) -> None:
        if now and self._scope.isAncestorOf(now) and (key := self._subject(now)):
            self.moved.emit(key)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent) and event.type() != QEvent.Type.HoverLeave:
            key = self._subject(self._scope.childAt(event.position().toPoint()))
            if key != self._hovered:
                self._hovered = key
                if key:
                    self.moved.emit(key)
        return False
