"""Files that the window takes in, other than through Open, and the warnings about how they were read."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from huun.core.i18n import Words, joined
from huun.core.model import Document
from huun.storage import files
from huun.storage.library import Stamp, stamp_of


class FileReader(QObject):
    # Comes once the action is over, so that it holds up no drop, and many files make one message.
    warned = Signal(object)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._waiting: list[Words] = []
        # A page may read the same file at every refresh.
        self._told: set[tuple[Path, Stamp | None, str]] = set()

    def load(self, path: Path) -> Document:
        return self.load_all(path)[0]

    def load_all(self, path: Path) -> list[Document]:
        loaded = files.load_with_notices(path)
        for notice in (notice for _, notices in loaded for notice in notices):
            if (key := (path, stamp_of(path), notice.code)) not in self._told:
                self._told.add(key)
                self._waiting.append(joined((path.name, notice.words), ": "))
                QTimer.singleShot(0, self, self._warn)
        return [data for data, _ in loaded]

    def _warn(self) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting:
            self.warned.emit(joined(waiting[:10], "\n\n"))
