"""The open documents and their files. Saving, autosave and the library all stand on this."""

from functools import partial
from pathlib import Path

from msgspec.structs import asdict
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.model import Document
from huun.games.game import Game
from huun.games.registry import MAIN_GAME, game_of
from huun.pdf.options import PrintOptions
from huun.storage.atomic_write import file_name
from huun.storage.library import stamp_of
from huun.storage.versions import Versions
from huun_desktop.documents import large_files
from huun_desktop.documents.file_reader import FileReader
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.settings import Settings
from huun_desktop.widgets.language import say, translator


def short_title(document: AnyDocument, length: int = 60) -> str:
    title = " ".join(say(document.title).split())
    return title if len(title) <= length else title[: length - 1] + "…"


def readable(path: Path, reader: FileReader) -> Document | None:
    try:
        return reader.load(path)
    except HuunError:
        return None


class Tabs(QObject):
    # The list of documents, or which is current.
    rearranged = Signal()
    # Anything in the current document.
    changed = Signal()
    recent_changed = Signal()
    remarked = Signal(object)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self.window, self.settings = window, settings
        self.documents: list[AnyDocument] = []
        self.current: AnyDocument | None = None
        self.versions = Versions(settings.versions)
        self.reader = FileReader(self)
        self._from_pdf: dict[AnyDocument, Path] = {}

    @property
    def inputs(self) -> list[Path]:
        """The tabs' files. Until a document from a PDF is saved, that PDF may be its only copy."""
        return [path for document in self.documents if (path := document.path or self._from_pdf.get(document))]

    @property
    def game(self) -> Game:
        """That of the document in front."""
        return game_of(self.current.kind.id) if self.current else MAIN_GAME

    @property
    def print_options(self) -> PrintOptions:
        choices = self.settings.printing
        return PrintOptions(**{**asdict(choices), "language": choices.language or translator().language})

    @property
    def front(self) -> AnyDocument | None:
        """What the current tab shows: its document, or one inside that."""
        return self.current and (self.current.inner or self.current)

    def switch_to(self, document: AnyDocument | None) -> None:
        self.current = document
        self.rearranged.emit()

    def cycle(self, step: int) -> None:
        if self.current:
            self.switch_to(self.documents[(self.documents.index(self.current) + step) % len(self.documents)])

    def holding(self, path: Path) -> AnyDocument | None:
        return next((document for document in self.documents if document.path == path), None)

    def remember(self, path: Path) -> None:
        self.settings.recent = [path, *self.settings.recent]
        self.recent_changed.emit()

    def forget_recent(self) -> None:
        self.settings.recent = []
        self.recent_changed.emit()

    def suggested_path(self, document: AnyDocument, suffix: str) -> Path:
        """Beside the document's file and named like it; or, for a new one, a free name in the usual folder."""
        if document.path:
            return document.path.with_suffix(suffix)
        folder = document.folder if document.whole and document.whole.path else self.settings.folder
        taken = [path.name for path in folder.glob(f"*{suffix}")]
        return folder / file_name(document.data.name, say(document.data.untitled), suffix, taken)

    def follow_files(self) -> None:
        # A dialog may be halfway through an edit of the data that it was opened on.
        if not QApplication.activeModalWidget():
            for document in self.documents:
                self.follow_file(document)

    def follow_file(self, document: AnyDocument, *, trust_times: bool = True) -> None:
        """A tab with no changes of its own takes those of its file. If the file is lost, the tab counts as unsaved."""
        path = document.path
        if path is None or document.data != document.saved:
            return
        if (stamp := stamp_of(path)) == document.stamp and trust_times and not document.modified:
            return
        data = readable(path, self.reader) if stamp else None
        if data is None or data.kind != document.kind.id:
            document.history.resetClean()
            document.changed.emit()
            return
        document.edit(msg("Change made outside Huun"), lambda _: data)
        document.mark_saved(path)
        # The stamp from before the reading, in case the file was written again meanwhile.
        document.stamp = stamp

    def write(self, data: Document, path: Path) -> None:
        """Every save that may overwrite a file comes through here."""
        if not large_files.write(self.window, data, path, partial(self.versions.save, data, path)):
            self.remarked.emit(msg("{file} is saved, but its earlier version could not be kept.", file=path.name))
