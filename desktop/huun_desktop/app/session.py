"""The window takes up where it left off: its tabs, then the files asked for, then any unsaved work."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun_desktop.documents.large_files import is_large, load
from huun_desktop.documents.recovery import offer_recovery
from huun_desktop.documents.workspace import Workspace
from huun_desktop.games.registry import editor_of
from huun_desktop.settings import Tab
from huun_desktop.widgets import dialogs


class _TabMemory(QObject):
    """Notes the tabs as they change, since a crash gives no warning."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._noted: list[Tab] | None = None
        workspace.rearranged.connect(self.note)
        workspace.changed.connect(self.note)

    def note(self) -> None:
        workspace = self._workspace
        tabs = [Tab(each.path, each.page, each is workspace.current) for each in workspace.documents if each.path]
        if tabs != self._noted:
            workspace.settings.tabs = self._noted = tabs


def _reopen(workspace: Workspace, tabs: Sequence[Tab]) -> list[Words]:
    """Only the tab in front has its widgets built, so that many tabs start as quickly as one."""
    failures, front = [], None
    for tab in tabs:
        try:
            held = workspace.holding(tab.path)
            # While this holds a large document, the reader finds it in memory.
            if not held and is_large(tab.path) and not (_ready := load(workspace.window, tab.path)):
                continue
            document = held or workspace.add(workspace.reader.load(tab.path), tab.path, in_front=False)
        except HuunError as error:
            failures.append(error.words)
            continue
        # The print preview follows the editor's own pages.
        document.page = min(tab.page, len(editor_of(document.kind.id).pages))
        if tab.in_front or front is None:
            front = document
    if front:
        workspace.switch_to(front)
    return failures


def resume(workspace: Workspace, asked_for: Sequence[Path] = ()) -> None:
    tabs = workspace.settings.tabs
    # Forgotten first, so that a document that brings the window down does not do so at every start.
    workspace.settings.tabs = []
    workspace.settings.sync()
    memory = _TabMemory(workspace)
    try:
        if failures := _reopen(workspace, tabs):
            words = msg("Some of last time’s tabs could not be opened again. Their files are left as they are.")
            dialogs.tell(workspace.window, joined((words, *failures[:10]), "\n\n"))
        memory.note()
        workspace.open(asked_for)
    finally:
        offer_recovery(workspace)
