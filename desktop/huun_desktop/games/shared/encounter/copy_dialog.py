"""The dialog in which one copy of a sheet is edited."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.editor import Page
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, column, hint, row
from huun_desktop.widgets.fields import Segments
from huun_desktop.widgets.theme import dress


class CopyDialog(dialogs.Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: Words,
        copy: AnyDocument,
        pages: Sequence[Page[Any, Any]],
        done: Callable[[Any], object],
    ) -> None:
        super().__init__(parent, title)
        self._copy, self._built, self._done = copy, pages, done
        dress(self, copy.kind.look)
        self._copy.setParent(self)
        self._bind = Binder(self._copy)
        self._copy.changed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._copy.history.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, self._copy.history.redo)
        foot = row(
            (hint(msg("Only the copy in this encounter changes.")), 1),
            button(dialogs.CANCEL, self.reject),
            button(msg("Apply"), self._apply, main=True),
            margin=(14, 8),
        )
        self._pages = Segments(msg("Page"), list(enumerate(page.title for page in pages)))
        self._pages.chosen.connect(self._turn)
        self._shown = 0
        shown = ((self._page(index), 1) for index in range(len(pages)))
        self.present(column(row(self._pages, None, margin=(14, 6)), *shown, foot, gap=0), 940, 640)
        self._refresh()

    def _page(self, index: int) -> QWidget:
        return self._bind.on_demand(lambda: self._shown == index, self._built[index].build)

    def _turn(self, index: int) -> None:
        self._shown = index
        self._refresh()

    def _refresh(self) -> None:
        self._pages.shows(self._shown)
        self._bind.refresh()

    def _apply(self) -> None:
        self._done(self._copy.data)
        self.accept()
