"""The open documents, and the ways in which they come and go: new, open, save, close."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QWidget

from huun.core.caches import forget_documents
from huun.core.errors import HuunError
from huun.core.house_settings import Rules
from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.core.rulings import rules_of
from huun.games.registry import KINDS
from huun.storage import files
from huun_desktop.documents import large_files, saving
from huun_desktop.documents.autosave import Autosave
from huun_desktop.documents.library_service import LibraryService
from huun_desktop.documents.open_document import AnyDocument, OpenDocument
from huun_desktop.documents.tabs import Tabs, short_title
from huun_desktop.settings import Settings
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.fields import finish_typing

if TYPE_CHECKING:
    from huun.exchange.ticks import Ticked


class Workspace(Tabs):
    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window, settings)
        self.library = LibraryService(self)
        self.library.listed.connect(self.follow_files)
        self.autosave = Autosave(self)
        self.autosave.failed.connect(self._tell_of_autosave)
        self.reader.warned.connect(self._warn)

    @property
    def rules(self) -> Rules | None:
        """The house rules of the document in front."""
        return rules_of(self.current.data) if self.current else None

    def add(self, data: Document, path: Path | None = None, *, in_front: bool = True) -> AnyDocument:
        document = OpenDocument(KINDS[data.kind], data, path, self.library)
        document.changed.connect(self.changed)
        document.remarked.connect(self.remarked)
        document.entered.connect(self.rearranged)
        self.documents.append(document)
        if in_front:
            self.switch_to(document)
        return document

    def new(self, kind: str) -> None:
        self.add(KINDS[kind].made(KINDS[kind].model()))

    def open_copy(self, data: Document, *, as_new: bool = False) -> AnyDocument:
        """An untouched copy that is already open serves again."""
        same = next((d for d in self.documents if d.path is None and d.copy_of == data and d.data == d.saved), None)
        document = same or self.add(KINDS[data.kind].made(data) if as_new else data, in_front=False)
        document.copy_of = data
        self.switch_to(document)
        return document

    def open_example(self, data: Document) -> AnyDocument:
        return self.open_copy(data, as_new=True)

    def open(self, paths: Iterable[Path]) -> None:
        problems: list[Words] = []
        ticked: list[tuple[Path, AnyDocument, Ticked]] = []
        for path in (path.resolve() for path in paths):
            try:
                if files.is_pdf(path):
                    ticked += self._open_pdf(path)
                elif document := self.holding(path):
                    self.switch_to(document)
                elif loaded := large_files.load(self.window, path):
                    data, notices = loaded
                    self.add(data, path)
                    problems += [joined((path.name, notice.words), ": ") for notice in notices]
            except HuunError as error:
                problems.append(error.words)
            else:
                self.remember(path)
        if problems:
            dialogs.tell(self.window, joined(problems[:10], "\n\n"))
        if ticked:
            from huun_desktop.documents.pdf_ticks import TickOffers

            TickOffers(self, self.library, self.add, self.close).offer(ticked)

    def _open_pdf(self, path: Path) -> list[tuple[Path, AnyDocument, "Ticked"]]:
        """Its documents have no file, so that Save asks for one and never writes over the PDF."""
        copies = [(self.open_copy(data), ticks) for data, ticks in self.reader.load_with_ticks(path)]
        self._from_pdf |= {copy: path for copy, _ in copies}
        self.remarked.emit(msg("Opened from {file}. Saving makes a new .huun file.", file=path.name))
        return [(path, copy, ticks) for copy, ticks in copies if ticks]

    def ask_to_open(self) -> None:
        self.open(
            dialogs.pick_files(self.window, msg("Open"), self.settings.folder, msg("Huun files"), ["huun", "pdf"])
        )

    def moved(self, old: Path, new: Path | None) -> None:
        """A file has a new name, or none. Its tab follows; one with nothing unsaved goes with a trashed file."""
        if new:
            self.versions.follow(old, new)
        if document := self.holding(old):
            document.path = new
            if new is None and not document.modified:
                self.close(document)
            else:
                if new is None:
                    document.history.resetClean()
                document.changed.emit()
        self.settings.recent = [kept for path in self.settings.recent if (kept := new if path == old else path)]
        self.recent_changed.emit()

    def save(self, document: AnyDocument, *, elsewhere: bool = False) -> bool:
        return saving.save(self, document, elsewhere=elsewhere)

    def _warn(self, words: Words) -> None:
        dialogs.tell(QApplication.activeModalWidget() or self.window, words)

    def _tell_of_autosave(self, cause: Words) -> None:
        words = msg("Huun cannot keep its spare copy of your unsaved work. It will go on trying; save often meanwhile.")
        dialogs.tell(self.window, joined((words, cause), "\n\n"))

    def _may_close(self, document: AnyDocument) -> bool:
        if not document.modified:
            return True
        self.switch_to(document)
        answers = {"save": msg("Save"), "discard": msg("Don’t save"), "cancel": dialogs.CANCEL}
        answer = dialogs.ask(self.window, msg("“{name}” has unsaved changes.", name=short_title(document)), answers)
        return self.save(document) if answer == "save" else answer == "discard"

    def may_quit(self) -> bool:
        """If so, the recovery copies go: the user has answered for every document."""
        if agreed := all(self._may_close(document) for document in list(self.documents)):
            self.autosave.close()
        return agreed

    def close(self, document: AnyDocument) -> None:
        finish_typing()
        if not self._may_close(document):
            return
        if document.inner:
            document.enter(None)
        index = self.documents.index(document)
        self.documents.remove(document)
        self._from_pdf.pop(document, None)
        neighbour = self.documents[min(index, len(self.documents) - 1)] if self.documents else None
        self.switch_to(neighbour if document is self.current else self.current)
        if document.modified:
            self.autosave.flush()
        document.blockSignals(True)
        document.deleteLater()
        forget_documents()
