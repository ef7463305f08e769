"""Ctrl+S and its like on a Russian keyboard. On X11, Qt finds them only if a Latin layout is installed as well."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

_LATIN = str.maketrans("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM")


class LatinShortcuts(QObject):
    """It watches windows and not the application, whose every event would then pass through Python."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress or event.key() not in _LATIN:
            return False
        held = event.modifiers()
        # Ctrl and Alt together are AltGr on Windows, and type a character.
        if not held & Qt.KeyboardModifier.ControlModifier or held & Qt.KeyboardModifier.AltModifier:
            return False
        latin = QKeyEvent(event.type(), _LATIN[event.key()], held, "", event.isAutoRepeat())
        QGuiApplication.sendEvent(watched, latin)
        return True
