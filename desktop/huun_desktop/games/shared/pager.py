"""A document's pages under their tabs. A page is built when first shown, and catches up when turned to."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollBar, QStackedLayout, QTabBar, QToolButton, QWidget

from huun.core.i18n import msg
from huun_desktop.documents.binding import Binder, discard
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.shared.editor import Page
from huun_desktop.widgets.basics import column, frame, no_mnemonic, row
from huun_desktop.widgets.language import say
from huun_desktop.widgets.theme import px


class Pager(QFrame):
    def __init__(
        self,
        document: OpenDocument[Any, Any],
        pages: Sequence[Page[Any, Any]],
        *beside: QWidget,
        before: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._document, self._pages = document, pages
        self._built: dict[int, tuple[Binder[Any, Any], QWidget]] = {}
        self.tabs = QTabBar()
        self.tabs.setObjectName("pages")
        self.tabs.setAccessibleName(say(msg("Pages")))
        self.tabs.setExpanding(False)
        for page in pages:
            self.tabs.addTab(no_mnemonic(page.title))
        self.tabs.setCurrentIndex(document.page)
        self.tabs.currentChanged.connect(document.turn_to)
        self._buttons = [widget for widget in (*beside, before) if isinstance(widget, QToolButton)]
        self._bar = row(*filter(None, [before]), (self.tabs, 1), *beside, gap=2, margin=(8, 0))
        bar = frame(self._bar, "pagebar")
        bar.setFixedHeight(px(30))
        self._stack = QStackedLayout()
        self.setLayout(column(bar, (self._stack, 1), gap=0))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """Before any tab goes out of sight, the buttons give up their icons, or else their labels, first to last."""
        styles = Qt.ToolButtonStyle
        for style in (styles.ToolButtonTextBesideIcon, styles.ToolButtonTextOnly, styles.ToolButtonTextBesideIcon):
            for button in self._buttons:
                button.setToolButtonStyle(style)
            if self._bar.sizeHint().width() <= self.width():
                return
        for button in self._buttons:
            if self._bar.sizeHint().width() > self.width():
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def shed(self) -> None:
        """Lets go of the pages that are out of sight, whose controls take megabytes."""
        for index, (_, page) in list(self._built.items()):
            if page is not self._stack.currentWidget():
                del self._built[index]
                self._stack.removeWidget(page)
                discard(page)

    def refresh(self) -> None:
        index = self._document.page
        if index not in self._built:
            binder = Binder(self._document)
            self._built[index] = binder, self._pages[index].build(binder)
            self._stack.addWidget(self._built[index][1])
        binder, page = self._built[index]
        binder.refresh()
        if page is not self._stack.currentWidget():
            # Qt moves the focus off the old page, and scrolls it to each control on the way.
            bars = [(bar, bar.value()) for bar in (self._stack.currentWidget() or page).findChildren(QScrollBar)]
            self._stack.setCurrentWidget(page)
            for bar, value in bars:
                bar.setValue(value)
            # Or its first frame may still leave room for the controls that the refresh has hidden.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.tabs.setCurrentIndex(index)
