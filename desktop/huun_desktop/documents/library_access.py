"""What an editor may ask of the window about other documents, and how documents travel by drag and drop."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from pydantic import ValidationError
from PySide6.QtCore import QMimeData, QObject, Signal, SignalInstance

from huun.core.errors import HuunError
from huun.core.i18n import Words
from huun.core.model import Document
from huun.storage import files
from huun.storage.validation_messages import refusal
from huun.storage.versions import replaceable

MIME = "application/x-huun"
# Not a URL, or a file manager would take the drop and move the file.
_SOURCE = "application/x-huun-source"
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
    # Only of an open document: changes it as a named step in its tab, and saves nothing. May raise HuunError.
    edit_tab: Callable[[Words, Change], object] | None = field(default=None, compare=False)


class LibraryAccess(Protocol):
    @property
    def changed(self) -> SignalInstance:
        """What `entries` gives may have changed."""

    @property
    def folder(self) -> Path:
        """The library's."""

    def entries(self, *kinds: str) -> list[LibraryEntry]:
        """The user's own documents of these kinds by title, then the ready-made ones. Damaged files are left out."""

    def is_open(self, path: Path) -> bool:
        """Whether a tab holds this file."""

    def save(self, data: Document, path: Path) -> None:
        """Writes a file that no tab holds and keeps its earlier version, or raises HuunError and changes nothing."""

    def revise(self, path: Path, name: Words, change: Change) -> None:
        """Edits a file, or raises HuunError and changes nothing.

        If the file is open, this is an undoable step in its tab, saved unless the tab had other unsaved changes.
        """


def revised(data: Document, change: Change) -> Document:
    try:
        return change(data)
    except ValidationError as error:
        raise HuunError(refusal(error)) from error


class NoLibrary(QObject):
    """For a document that is in no window."""

    changed = Signal()
    folder = Path()

    def entries(self, *_kinds: str) -> list[LibraryEntry]:
        return []

    def is_open(self, path: Path) -> bool:
        return False

    def save(self, data: Document, path: Path) -> None:
        replaceable(path)
        files.save(data, path)

    def revise(self, path: Path, name: Words, change: Change) -> None:
        files.save(revised(files.load(path), change), path)


def dragged(data: Document, path: Path | None = None) -> QMimeData:
    mime = QMimeData()
    mime.setData(MIME, files.serialise(data))
    if path:
        mime.setData(_SOURCE, os.fsencode(path))
    return mime


def dropped_files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def holds_documents(mime: QMimeData) -> bool:
    """For a drag that is still in the air: reads no file."""
    return mime.hasFormat(MIME) or any(path.suffix.lower() in (files.SUFFIX, ".pdf") for path in dropped_files(mime))


def dropped_sources(mime: QMimeData) -> list[tuple[Document, Path | None]]:
    """Each dropped document with its file, if it has one. Raises HuunError if any cannot be read."""
    if mime.hasFormat(MIME):
        source = os.fsdecode(bytes(mime.data(_SOURCE).data()))
        return [(files.parse(bytes(mime.data(MIME).data())), Path(source) if source else None)]
    # A PDF is no home: nothing can be written back to it.
    return [
        (data, None if files.is_pdf(path) else path.resolve())
        for path in dropped_files(mime)
        for data in files.load_all(path)
    ]


def dropped_documents(mime: QMimeData) -> list[Document]:
    return [data for data, _ in dropped_sources(mime)]
