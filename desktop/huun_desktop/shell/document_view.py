"""One document in the window: its pages under their tabs, and its side panel."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QStackedLayout, QTabBar, QToolButton, QWidget

from huun.core.text import msg
from huun_desktop.games import EDITORS
from huun_desktop.games.editor import Command, Page
from huun_desktop.shell.preview import preview_page
from huun_desktop.shell.workspace import AnyDocument, Workspace
from huun_desktop.widgets.basics import as_tip, column, frame, no_mnemonic, row, scrolled
from huun_desktop.widgets.binding import Binder
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import icon
from huun_desktop.widgets.theme import px


def tool_button(action: QAction, *, labelled: bool = True) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    button.setIconSize(QSize(px(18), px(18)))
    if labelled:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


class DocumentView(QFrame):
    def __init__(self, workspace: Workspace, document: AnyDocument) -> None:
        super().__init__()
        self.document, self.editor = document, EDITORS[document.kind.id]
        self._pages = [*self.editor.pages, Page(msg("Print preview"), lambda bind: preview_page(bind, workspace))]
        self._built: dict[int, tuple[Binder[Any, Any], QWidget]] = {}
        self.commands = [self._action(command) for command in self.editor.commands]
        self.tabs = QTabBar()
        self.tabs.setObjectName("pages")
        self.tabs.setAccessibleName(say(msg("Pages")))
        self.tabs.setExpanding(False)
        for page in self._pages:
            self.tabs.addTab(no_mnemonic(page.title))
        self.tabs.setCurrentIndex(document.page)
        self.tabs.currentChanged.connect(self._turn_to)
        buttons = (tool_button(action) for action in self.commands if not action.icon().isNull())
        bar = frame(row((self.tabs, 1), *buttons, gap=2, margin=(8, 0)), "pagebar")
        bar.setFixedHeight(px(30))
        self._stack = QStackedLayout()
        self._panel = Binder(document)
        content = self.editor.panel(self._panel)
        content.setObjectName("panel")
        panel = scrolled(content)
        panel.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        panel.setFixedWidth(px(260))
        self.setLayout(row((column(bar, (self._stack, 1), gap=0), 1), panel, gap=0))
        self._turn_to(document.page)
        document.changed.connect(self.refresh)
        # A new document starts with the cursor in its name.
        if not document.data.name and (name := self.findChild(QWidget, "name")):
            self.setFocusProxy(name)

    def _action(self, command: Command[Any, Any]) -> QAction:
        action = QAction(no_mnemonic(command.title), self)
        action.setShortcut(command.shortcut)
        action.setToolTip(as_tip(command.tip))
        if command.sign:
            action.setIcon(icon(f"actions/{command.sign}"))
        action.triggered.connect(lambda: command.run(self.document, self))
        return action

    def _turn_to(self, index: int) -> None:
        self.document.page = index
        if index not in self._built:
            binder = Binder(self.document)
            self._built[index] = binder, self._pages[index].build(binder)
            self._stack.addWidget(self._built[index][1])
        self.refresh()
        self._stack.setCurrentWidget(self._built[index][1])

    def refresh(self) -> None:
        """Pages out of sight catch up when they are turned to."""
        self._panel.refresh()
        self._built[self.document.page][0].refresh()
