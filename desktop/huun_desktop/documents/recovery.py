"""Offers back the unsaved work of a run that did not end well."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.storage.recovery import Leftover, Leftovers, fingerprint
from huun_desktop.documents.copy_cards import copies_page, copy_card, moment, name_of
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import readable
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, heading

_TITLE = msg("Unsaved work")


def _unchanged_file(workspace: Workspace, leftover: Leftover) -> Document | None:
    """What the work started from, if its file still holds that and no tab has gone on from it."""
    if leftover.path is None or (data := readable(leftover.path, workspace.reader)) is None:
        return None
    tab = workspace.holding(leftover.path)
    fits = data == leftover.data or fingerprint(data) == leftover.saved
    return data if fits and (tab is None or tab.data == data) else None


def _restore(workspace: Workspace, leftover: Leftover, data: Document) -> None:
    document: AnyDocument
    if leftover.path and (saved := _unchanged_file(workspace, leftover)):
        document = workspace.holding(leftover.path) or workspace.add(saved, leftover.path, in_front=False)
        document.edit(msg("Restore unsaved work"), lambda _: data)
    else:
        document = workspace.add(data, in_front=False)
        document.history.resetClean()
    workspace.switch_to(document)
    # The old copy goes only once this run has one of its own.
    if workspace.autosave.flush():
        leftover.discard()


class RecoveryDialog(dialogs.Dialog):
    def __init__(self, workspace: Workspace, leftovers: Leftovers) -> None:
        super().__init__(workspace.window, _TITLE)
        self._workspace = workspace
        self._cards = {leftover.file: (leftover, self._card(leftover)) for leftover in leftovers.found}
        self.finished.connect(lambda: leftovers.release())
        words = msg("Huun closed before this work was saved. It is kept until you restore or delete it.")
        everything = dialogs.on_enter(button(msg("Restore all"), self._restore_all, main=True))
        everything.setEnabled(any(leftover.data for leftover in leftovers.found))
        cards = [card for _, card in self._cards.values()]
        body = copies_page(heading(_TITLE), words, cards, button(msg("Decide later"), self.reject), everything)
        self.present(body, 660, min(560, 160 + 88 * len(cards)))
        everything.setFocus()

    def _note(self, leftover: Leftover) -> Words:
        if leftover.path is None:
            return msg("never saved")
        if _unchanged_file(self._workspace, leftover):
            return leftover.path.name
        return msg("{file} has changed or gone since, so this opens as a separate copy", file=leftover.path.name)

    def _card(self, leftover: Leftover) -> QWidget:
        delete = button(msg("Delete"), partial(self._delete, leftover))
        if leftover.data is None:
            return copy_card(None, msg("A damaged copy"), leftover.fault, delete)
        note = joined((moment(leftover.written_at), self._note(leftover)), " · ")
        restore = button(msg("Restore"), partial(self._restore, leftover), "undo")
        return copy_card(leftover.data, name_of(leftover.data), note, restore, delete)

    def _strike(self, leftover: Leftover) -> None:
        self._cards.pop(leftover.file)[1].hide()
        if not self._cards:
            self.accept()

    def _restore(self, leftover: Leftover) -> None:
        if leftover.data:
            _restore(self._workspace, leftover, leftover.data)
            self._strike(leftover)

    def _restore_all(self) -> None:
        for leftover, _ in list(self._cards.values()):
            self._restore(leftover)
        if self._cards:
            self.accept()

    def _delete(self, leftover: Leftover) -> None:
        name = name_of(leftover.data) if leftover.data else leftover.file.name
        question = msg("Delete the unsaved work on “{name}”? This cannot be undone.", name=name)
        if dialogs.ask(self, question, {"delete": msg("Delete"), "cancel": dialogs.CANCEL}) == "delete":
            leftover.discard()
            self._strike(leftover)


def offer_recovery(workspace: Workspace) -> bool:
    """Whether there was anything to offer."""
    leftovers = Leftovers(workspace.settings.recovery)
    if leftovers.found:
        RecoveryDialog(workspace, leftovers)
    else:
        leftovers.release()
    return bool(leftovers.found)


def ask_for_recovery(workspace: Workspace) -> None:
    if not offer_recovery(workspace):
        dialogs.tell(workspace.window, msg("No unsaved work is waiting to be restored."), "icon")
