"""Files that the window takes in, other than through Open, and the warnings about how they were read."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from huun.core.errors import Notice
from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.storage import files
from huun.storage.library import Stamp, stamp_of

if TYPE_CHECKING:
    from huun.exchange.ticks import Ticked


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
        """As they are stored. A PDF's new ticks earn a warning."""
        loaded = self.load_with_ticks(path)
        advice = msg("Open the PDF by itself to take them.")
        self._note(path, [notice for _, ticks in loaded if ticks for notice in ticks.notice(advice)])
        return [data for data, _ in loaded]

    def load_as_ticked(self, path: Path) -> list[Document]:
        """For one who will show what has changed."""
        return [ticks.applied(data) if ticks else data for data, ticks in self.load_with_ticks(path)]

    def load_with_ticks(self, path: Path) -> list[tuple[Document, "Ticked | None"]]:
        loaded, ticks = files.load_with_notices(path), {}
        self._note(path, [notice for _, notices in loaded for notice in notices])
        if files.is_pdf(path):
            from huun.exchange.ticks import ticks_in

            ticks = {index: each for index, each in ticks_in(path).items() if each.changes}
        return [(data, ticks.get(index)) for index, (data, _) in enumerate(loaded)]

    def _note(self, path: Path, notices: list[Notice]) -> None:
        for notice in notices:
            if (key := (path, stamp_of(path), notice.code)) not in self._told:
                self._told.add(key)
                self._waiting.append(joined((path.name, notice.words), ": "))
                QTimer.singleShot(0, self, self._warn)

    def _warn(self) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting:
            self.warned.emit(joined(waiting[:10], "\n\n"))
