"""What an editor may ask of the window about other documents, and how documents travel by drag and drop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QMimeData, QObject, Signal

from huun.core.errors import HuunError
from huun.core.faces import keeping_face
from huun.core.i18n import Words
from huun.core.model import Document
from huun.pdf.options import PrintOptions
from huun.storage import files
from huun.storage.validation_messages import refusal
from huun.storage.versions import replaceable
from huun_desktop.documents.file_reader import FileReader

# Not a URL, or a file manager would take the drop and move the file.
MIME = "application/x-huun"
Change = Callable[[Any], Document]


@dataclass(frozen=True)
class LibraryEntry:
    kind: str
    title: Words
    summary: Words
    emblem: str
    # None for a ready-made document, and for an open one that was never saved.
    path: Path | None
    # Raises HuunError. An open tab's current data wins over its file.
    load: Callable[[], Document] = field(compare=False)
    ready_made: bool = False
    # A character's id, if they have one.
    identity: str = ""
    # Only of a campaign's hero: opens them there.
    open_in_place: Callable[[], object] | None = field(default=None, compare=False)
    # Only of an open document: changes it as a named step in its tab, and saves nothing. May raise HuunError.
    edit_tab: Callable[[Words, Change], object] | None = field(default=None, compare=False)
    # A character's stored portrait, which may have to be read from their file.
    photo: Callable[[], str] = field(default=str, compare=False)


def revised(data: Document, change: Change) -> Document:
    try:
        return keeping_face(data, change(data))
    except ValidationError as error:
        raise HuunError(refusal(error)) from error


class LibraryAccess(QObject):
    """By itself it serves a document that is in no window, and has no entries."""

    # What `entries` gives may have changed.
    changed = Signal()

    def __init__(self, parent: QObject | None = None, reader: FileReader | None = None) -> None:
        super().__init__(parent)
        self.reader = reader or FileReader(self)

    @property
    def folder(self) -> Path:
        return Path()

    @property
    def inputs(self) -> list[Path]:
        """The files that no export may replace."""
        return []

    @property
    def print_options(self) -> PrintOptions:
        return PrintOptions()

    def entries(self, *_kinds: str) -> list[LibraryEntry]:
        """The user's own documents of these kinds by title, then the ready-made ones. Damaged files are left out."""
        return []

    def is_open(self, path: Path) -> bool:
        """Whether a tab holds this file."""
        return False

    def save(self, data: Document, path: Path) -> None:
        """Writes a file that no tab holds, or raises HuunError and changes nothing."""
        replaceable(path)
        files.save(data, path)

    def revise(self, path: Path, name: Words, change: Change) -> None:
        """Edits a file, or raises HuunError and changes nothing.

        If the file is open, this is an undoable step in its tab, saved unless the tab had other unsaved changes.
        """
        files.save(revised(self.reader.load(path), change), path)


def dragged(data: Document) -> QMimeData:
    mime = QMimeData()
    mime.setData(MIME, files.serialise(data))
    return mime


def dropped_files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def holds_documents(mime: QMimeData) -> bool:
    """For a drag that is still in the air: reads no file."""
    return mime.hasFormat(MIME) or any(path.suffix.lower() in (files.SUFFIX, ".pdf") for path in dropped_files(mime))


def dropped_documents(mime: QMimeData, reader: FileReader) -> list[Document]:
    """Raises HuunError if any cannot be read."""
    if mime.hasFormat(MIME):
        return [files.parse(bytes(mime.data(MIME).data()))]
    return [data for path in dropped_files(mime) for data in reader.load_all(path)]
