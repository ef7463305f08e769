"""A long list gets its widgets a batch at a time, so that the window answers meanwhile."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QScrollArea


def lay_out(area: QScrollArea) -> None:
    """Or new widgets would have no place, and the bar its old range, until the event loop has run."""
    QApplication.sendEvent(area, QEvent(QEvent.Type.LayoutRequest))


class Batches(QTimer):
    """`show` is called again until the list is whole. One that is out of sight waits for its next refresh.

    It must show its new widgets itself. Qt would do so later, and squeeze them all into the old room for a frame.
    """

    def __init__(self, area: QScrollArea, size: int, show: Callable[[], object]) -> None:
        super().__init__(area, singleShot=True)
        self._area, self._size, self._show, self._count = area, size, show, 0
        self.timeout.connect(self._go_on)

    def _go_on(self) -> None:
        if not self._area.isVisible() or not (content := self._area.widget()) or not (layout := content.layout()):
            return
        # Or each widget that is shown would have all the others laid out again.
        layout.setEnabled(False)
        self._show()
        layout.setEnabled(True)
        lay_out(self._area)

    def count(self, wanted: int) -> int:
        """How many widgets to have now. The first batch is a double one, to fill the screen."""
        more = 0 if self.isActive() else self._size if self._count else 2 * self._size
        self._count = min(wanted, self._count + more)
        if self._count < wanted:
            self.start()
        else:
            self.stop()
        return self._count

    def start_over(self) -> None:
        self._count = 0
        self.stop()
