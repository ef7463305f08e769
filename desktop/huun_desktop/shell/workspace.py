"""The open documents, and the ways in which they come and go: new, open, save, close."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.model import Document
from huun.core.text import Words, joined, msg
from huun.games import KINDS
from huun.storage import files
from huun.storage.safe_write import file_name
from huun_desktop.shell.settings import Settings
from huun_desktop.shell.shelf import Shelf
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.document import OpenDocument
from huun_desktop.widgets.language import say

AnyDocument = OpenDocument[Any, Any]


def short_title(document: AnyDocument, length: int = 60) -> str:
    title = " ".join(say(document.title).split())
    return title if len(title) <= length else title[: length - 1] + "…"


class Workspace(QObject):
    # The list of documents, or which is current.
    rearranged = Signal()
    # Anything in the current document.
    changed = Signal()
    recent_changed = Signal()
    remarked = Signal(object)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self.settings = window, settings
        self.documents: list[AnyDocument] = []
        self.current: AnyDocument | None = None
        self.shelf = Shelf(self)

    def switch_to(self, document: AnyDocument | None) -> None:
        self.current = document
        self.rearranged.emit()

    def cycle(self, step: int) -> None:
        if self.current:
            self.switch_to(self.documents[(self.documents.index(self.current) + step) % len(self.documents)])

    def add(self, data: Document, path: Path | None = None) -> AnyDocument:
        document = OpenDocument(KINDS[data.kind], data, path, self.shelf)
        document.changed.connect(self.changed)
        document.remarked.connect(self.remarked)
        self.documents.append(document)
        self.switch_to(document)
        return document

    def new(self, kind: str) -> None:
        self.add(KINDS[kind].model())

    def open_example(self, data: Document) -> None:
        """An untouched copy that is already open serves again."""
        same = next((d for d in self.documents if d.path is None and d.data == data), None)
        self.switch_to(same or self.add(data))

    def holding(self, path: Path) -> AnyDocument | None:
        return next((document for document in self.documents if document.path == path), None)

    def open(self, paths: Iterable[Path]) -> None:
        failures: list[Words] = []
        for path in (path.resolve() for path in paths):
            try:
                self.switch_to(self.holding(path) or self.add(files.load(path), path))
            except HuunError as error:
                failures.append(error.words)
            else:
                self._remember(path)
        if failures:
            dialogs.tell(self._window, joined(failures[:10], "\n\n"))

    def ask_to_open(self) -> None:
        self.open(dialogs.pick_files(self._window, msg("Open"), self.settings.folder, msg("Huun files"), ["huun"]))

    def _remember(self, path: Path) -> None:
        self.settings.recent = [path, *self.settings.recent]
        self.recent_changed.emit()

    def forget_recent(self) -> None:
        self.settings.recent = []
        self.recent_changed.emit()

    def suggested_path(self, document: AnyDocument, suffix: str) -> Path:
        """Beside the document's file and named like it; or, for a new one, a free name in the usual folder."""
        if document.path:
            return document.path.with_suffix(suffix)
        folder = self.settings.folder
        taken = [path.name for path in folder.glob(f"*{suffix}")]
        return folder / file_name(document.data.name, say(document.kind.untitled), suffix, taken)

    def save(self, document: AnyDocument, *, elsewhere: bool = False) -> bool:
        path = document.path
        if elsewhere or path is None:
            suggested = self.suggested_path(document, files.SUFFIX)
            path = dialogs.pick_destination(self._window, msg("Save as"), suggested, msg("Huun files"))
        if path is None:
            return False
        path = path.resolve()
        if self.holding(path) not in (None, document):
            dialogs.tell(
                self._window, msg("{file} is open in another tab. Close it, or choose another name.", file=path.name)
            )
            return False
        try:
            document.save(path)
        except HuunError as error:
            dialogs.tell(self._window, error.words)
            return False
        self._remember(path)
        return True

    def _may_close(self, document: AnyDocument) -> bool:
        if not document.modified:
            return True
        self.switch_to(document)
        answers = {"save": msg("Save"), "discard": msg("Don’t save"), "cancel": dialogs.CANCEL}
        answer = dialogs.ask(self._window, msg("“{name}” has unsaved changes.", name=short_title(document)), answers)
        return self.save(document) if answer == "save" else answer == "discard"

    def may_quit(self) -> bool:
        return all(self._may_close(document) for document in list(self.documents))

    def close(self, document: AnyDocument) -> None:
        if not self._may_close(document):
            return
        index = self.documents.index(document)
        self.documents.remove(document)
        neighbour = self.documents[min(index, len(self.documents) - 1)] if self.documents else None
        self.switch_to(neighbour if document is self.current else self.current)
        document.blockSignals(True)
        document.deleteLater()
