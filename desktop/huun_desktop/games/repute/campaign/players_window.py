"""The window that is turned toward the players. It shows only what is read aloud."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from huun.games.repute import GAME
from huun.games.repute.drawing import motifs
from huun.games.shared.campaign.scene_edits import read_aloud
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.read_aloud import ReadAloud
from huun_desktop.games.shared.encounter.players_screen import PlayersScreen


class PlayersWindow(PlayersScreen):
    def __init__(self, parent: QWidget, document: AnyDocument) -> None:
        super().__init__(parent, document)
        self._aloud = ReadAloud(self, GAME, motifs.frieze)
        self._aloud.look = self.look
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self._aloud.follow(read_aloud(self.document.data))

    def arrange(self) -> None:
        self.place(self._aloud, self.box)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space):
            self._aloud.turn(-1 if event.key() == Qt.Key.Key_Left else 1)
        else:
            super().keyPressEvent(event)
