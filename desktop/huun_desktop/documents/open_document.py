"""One open document: its data, its view, its file and its history. Every edit comes through here."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, Generic

from pydantic import ValidationError
from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from huun.core.errors import HuunError
from huun.core.faces import keeping_face
from huun.core.i18n import Words
from huun.games.kind import D, Kind, V
from huun.storage.library import stamp_of
from huun.storage.size_estimate import check_growth
from huun_desktop.documents.library_access import LibraryAccess
from huun_desktop.documents.refused_edit import refused
from huun_desktop.documents.unsaved_state import UnsavedState


class _Edit(QUndoCommand):
    """Holds snapshots, never widgets, so that redo cannot roll again and a rebuilt window keeps its history."""

    def __init__(self, owner: "OpenDocument[Any, Any]", name: Words, after: Any, view: Any, run: Hashable) -> None:
        super().__init__()
        self.name, self._owner, self._run = name, owner, run
        self._before, self._after, self._view = owner.data, after, view
        self._place = owner.inner.key if owner.inner else None

    def id(self) -> int:
        return -1 if self._run is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other._run != self._run:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._owner.last_changed_in = self._place
        self._owner._become(self._after, self._view)
        self._view = None

    def undo(self) -> None:
        self._owner.last_changed_in = self._place
        self._owner._become(self._before, None)


class OpenDocument(QObject, Generic[D, V]):
    # The data, the selection or anything else that widgets show.
    changed = Signal()
    # Words for the status bar.
    remarked = Signal(object)
    # A double click on the selected number, or the key that stands for it.
    activated = Signal()
    # A document inside this one has come to the front, or left it.
    entered = Signal()
    # A PDF that carries its file has been written.
    exported = Signal()

    def __init__(
        self, kind: Kind[D, V], data: D, path: Path | None = None, library: LibraryAccess | None = None
    ) -> None:
        super().__init__()
        self.kind, self.data, self.path = kind, data, path
        self.library = library or LibraryAccess(self)
        # The file as this document last read or wrote it.
        self.stamp, self.saved = stamp_of(path) if path else None, data
        # The ready-made document, or the like, that it was opened as a copy of.
        self.copy_of: D | None = None
        self.view: V = kind.derive(data)
        self.history = QUndoStack(self)
        self.history.indexChanged.connect(self.changed)
        # What outlives a rebuilt window but is not saved.
        self.selected = ""
        self.page = 0
        self.session = UnsavedState()
        self._pauses = 0
        # The one that this is inside, and the one inside this that is in front. Keys tell those inside apart.
        self.whole: AnyDocument | None = None
        self.inner: AnyDocument | None = None
        self.key: Hashable = None
        self.last_changed_in: Hashable = None

    @property
    def title(self) -> Words:
        return self.data.name.strip() or (self.path.stem if self.path else self.data.untitled)

    @property
    def folder(self) -> Path:
        """Where a dialog about this document looks for files."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return self.path.parent if self.path else Path(documents)

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    def step_name(self, offset: int) -> Words:
        """What undo (−1) or redo (0) would do."""
        index = self.history.index() + offset
        command = self.history.command(index) if 0 <= index < self.history.count() else None
        return command.name if isinstance(command, _Edit) else ""

    def edit(self, name: Words, change: Callable[[D], D], run: Hashable = None) -> bool:
        """Applies a change as one named step. Changes of one `run`, such as typing in a field, undo together."""
        try:
            after = keeping_face(self.data, change(self.data))
            check_growth(self.data, after)
        except (ValidationError, HuunError) as error:
            self.remarked.emit(error.words if isinstance(error, HuunError) else refused(name, error))
            after = self.data
        if after == self.data:
            self.changed.emit()
            return False
        self.history.push(
            _Edit(self, name, after, self.kind.derive(after), None if run is None else (run, self._pauses))
        )
        return True

    def pause(self) -> None:
        """Ends the current run of changes."""
        self._pauses += 1

    def select(self, key: str) -> None:
        if key != self.selected:
            self.selected = key
            self.changed.emit()

    def turn_to(self, page: int) -> None:
        if page != self.page:
            self.page = page
            self.changed.emit()

    def enter(self, inner: "AnyDocument | None") -> None:
        """Shows an `InnerDocument` in this one's tab, or with None this one again."""
        left, self.inner = self.inner, inner
        self.pause()
        self.entered.emit()
        if left:
            left.blockSignals(True)
            left.deleteLater()

    def mark_saved(self, path: Path) -> None:
        self.path, self.stamp, self.saved = path, stamp_of(path), self.data
        self.history.setClean()
        self.changed.emit()

    def _become(self, data: D, view: V | None) -> None:
        self.data, self.view = data, view or self.kind.derive(data)


AnyDocument = OpenDocument[Any, Any]
