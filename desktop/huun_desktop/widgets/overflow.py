"""Large text on a small screen: what does not fit scrolls."""

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget


class Overflow(QScrollArea):
    """Scrolls only once its content is at its smallest. Qt's own area would give wrapped text all it asks for."""

    def __init__(self, content: QWidget, usual: QSize | None = None) -> None:
        """Content that has to scroll anyway gets its `usual` width or height, at which nothing is squeezed."""
        super().__init__()
        self._content, self._usual = content, usual or QSize()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def _fit(self) -> None:
        content, room = self._content, self.maximumViewportSize()
        least = content.minimumSizeHint().expandedTo(content.minimumSize())
        width, height = self._usual.width(), self._usual.height()
        least = least.expandedTo(
            QSize(width * (least.width() > room.width()), height * (least.height() > room.height()))
        )
        bar = self.verticalScrollBar().sizeHint().width()
        # One bar's room may call for the other.
        is_wide = least.width() > room.width() - bar * (least.height() > room.height())
        is_tall = least.height() > room.height() - bar * is_wide
        self._content.resize((room - QSize(bar * is_tall, bar * is_wide)).expandedTo(least))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return super().viewportEvent(event)


def screen_room(window: QWidget) -> QSize:
    """The title bar needs room too."""
    return window.screen().availableSize() - QSize(0, 40)


def lay_out() -> None:
    """Now, and not when the event loop next runs. Each scroll area has to come before the one inside it."""
    for _ in range(3):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def reveal(widget: QWidget) -> None:
    """Scrolls every area around it."""
    around = widget.parentWidget()
    while around:
        if isinstance(around, QScrollArea):
            around.ensureWidgetVisible(widget, 8, 8)
        around = None if around.isWindow() else around.parentWidget()
