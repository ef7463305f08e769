"""A second window to turn toward the players. Each game draws its own in it."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.widgets.drawn import Board
from huun_desktop.widgets.language import say

_WIDTH, _HEIGHT = 920, 520


class PlayersScreen(Board):
    def __init__(self, parent: QWidget, document: AnyDocument) -> None:
        super().__init__(parent)
        self.document, self.look = document, document.kind.look
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumSize(_WIDTH * 2 // 3, _HEIGHT * 2 // 3)
        self.resize(1100, 620)
        document.changed.connect(self.refresh)
        document.destroyed.connect(self.close)

    @classmethod
    def bring_up(cls, document: AnyDocument, parent: QWidget) -> None:
        """It belongs to the main window, so that it outlives a change of language or zoom."""
        document = document.whole or document
        windows = parent.window().findChildren(cls)
        window = next((w for w in windows if w.document is document), None) or cls(parent.window(), document)
        window.show()
        window.raise_()

    def refresh(self) -> None:
        # Not the encounter's name, which may give the ambush away.
        self.setWindowTitle(say(msg("Huun: for the players (F11 fills the screen)")))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        self.rearrange()
