"""After a fillable PDF has been opened: whose ticks they are, and taking them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.identity import id_of
from huun.core.model import Document
from huun.core.tallies import Change
from huun.exchange.ticks import Ticked
from huun_desktop.documents.library_access import LibraryAccess
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import Tabs
from huun_desktop.documents.ticks_dialog import STEP, TicksDialog


class TickOffers:
    """One dialog after another, for each character that has new ticks."""

    def __init__(
        self,
        tabs: Tabs,
        library: LibraryAccess,
        add: Callable[[Document, Path], AnyDocument],
        close: Callable[[AnyDocument], object],
    ) -> None:
        self._tabs, self._library, self._add, self._close = tabs, library, add, close

    def _own(self, printed: Document) -> AnyDocument | Path | None:
        """The tab or the library's file of the same character. One without an id is known only while unchanged."""
        identity = id_of(printed)
        for tab in sorted(self._tabs.documents, key=lambda tab: tab.path is None):
            is_same = id_of(tab.data) == identity if identity else printed in (tab.data, tab.saved)
            if tab.kind.id == printed.kind and is_same and (tab.path or tab.modified):
                return tab
        filed = (each.path for each in self._library.entries(printed.kind) if identity and each.identity == identity)
        return next(filter(None, filed), None)

    def _described(self, own: AnyDocument | Path | None) -> tuple[Document, Words] | None:
        if own is None:
            return None
        path = own if isinstance(own, Path) else own.path
        words = msg("Your sheet is {file}.", file=path) if path else msg("Your sheet is open, and not yet saved.")
        try:
            return self._library.reader.load(own) if isinstance(own, Path) else own.data, words
        except HuunError:
            return None

    def offer(self, waiting: Sequence[tuple[Path, AnyDocument, Ticked]]) -> None:
        """Each comes with its PDF, and the tab that holds the PDF's copy."""
        if not waiting:
            return
        pdf, copy, ticked = waiting[0]
        own = self._own(ticked.document)

        def take(is_own: bool, changes: Sequence[Change]) -> None:
            tab = copy
            if own and is_own:
                tab = self._add(self._library.reader.load(own), own) if isinstance(own, Path) else own
                if not any(other is copy for _, other, _ in waiting[1:]) and not copy.modified:
                    self._close(copy)
            self._tabs.switch_to(tab)
            tab.edit(STEP, partial(ticked.applied, changes=changes))

        self._tabs.switch_to(copy)
        dialog = TicksDialog(self._tabs.window, pdf.name, ticked, self._described(own), take)
        dialog.finished.connect(lambda _: QTimer.singleShot(0, self._tabs, partial(self.offer, waiting[1:])))
