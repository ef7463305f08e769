"""macOS hands a double-clicked file over as an event, where other systems pass an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    # With a list of paths.
    asked_to_open = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.asked_to_open.emit([Path(event.file())])
            return True
        return super().event(event)
