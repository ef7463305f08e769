"""The row under the menu: the main actions, the open documents' tabs and the language switch."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QTabBar, QToolButton, QWidget

from huun.core.i18n import LANGUAGES, joined, msg
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import short_title
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets.basics import Part, as_tip, frame, icon_button, no_mnemonic, row, show_if
from huun_desktop.widgets.fields import Segments
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.theme import px
from huun_desktop.window.document_view import tool_button
from huun_desktop.window.menus import Menus

# A tab keeps room for a word or two, and the row scrolls. Beyond so many tabs, a menu lists them all.
_NARROWEST, _ALWAYS_IN_SIGHT = 140, 4
# With large text, the buttons give up their labels to leave room for the tabs.
_LABELS_FROM = 900


class DocumentTabs(QTabBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: list[object] = []
        self.setObjectName("documents")
        self.setAccessibleName(say(msg("Open documents")))
        self.setFixedHeight(px(20) + 4 * px(2))
        self.setExpanding(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.currentChanged.connect(lambda index: workspace.switch_to(workspace.documents[index]))
        workspace.rearranged.connect(self.refresh)
        workspace.changed.connect(self.refresh)

    def minimumTabSizeHint(self, index: int) -> QSize:
        whole = self.tabSizeHint(index)
        return QSize(min(whole.width(), px(_NARROWEST)), whole.height())

    def _cross(self, index: int) -> QWidget:
        """Qt's own cross has a fixed size. Tabs come and go only at the end, so `index` stays true."""
        cross = QToolButton()
        cross.setObjectName("cross")
        cross.setAccessibleName(say(msg("Close")))
        cross.setToolTip(as_tip(msg("Close")))
        cross.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cross.setFixedSize(px(18), px(18))
        cross.clicked.connect(lambda: self._workspace.close(self._workspace.documents[index]))
        holder = frame(row(cross, None, gap=0))
        holder.setFixedSize(px(25), px(18))
        return holder

    def refresh(self) -> None:
        documents, current = self._workspace.documents, self._workspace.current
        # Most edits change no tab.
        shown: list[object] = [(each.title, each.modified, each.path, each is current) for each in documents]
        if shown == self._shown:
            return
        self._shown = shown
        with QSignalBlocker(self):
            while self.count() > len(documents):
                self.removeTab(self.count() - 1)
            while self.count() < len(documents):
                index = self.addTab("")
                self.setTabButton(index, QTabBar.ButtonPosition.RightSide, self._cross(index))
            for index, document in enumerate(documents):
                text = _label(document, 24)
                if text != self.tabText(index):
                    self.setTabText(index, text)
                self.setTabToolTip(index, as_tip(joined((short_title(document, 200), str(document.path or "")), "\n")))
            if current:
                self.setCurrentIndex(documents.index(current))


class _DocumentList(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._button = icon_button(msg("All open documents"), "down", self._offer, self)
        self.setLayout(row(self._button))
        self._refresh()
        workspace.rearranged.connect(self._refresh)

    def _refresh(self) -> None:
        show_if(self._button, len(self._workspace.documents) > _ALWAYS_IN_SIGHT)

    def _offer(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for document in self._workspace.documents:
            action = menu.addAction(_label(document, 60), partial(self._workspace.switch_to, document))
            action.setCheckable(True)
            action.setChecked(document is self._workspace.current)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))


def _label(document: AnyDocument, most: int) -> str:
    """The mark of unsaved changes comes first, where a narrow tab does not cut it off."""
    return ("• " if document.modified else "") + no_mnemonic(short_title(document, most))


def _divider() -> QWidget:
    line = frame(row(), "divider")
    line.setFixedSize(1, px(20))
    return line


def _new_button(menus: Menus) -> QToolButton:
    new = tool_button(menus.kinds.menuAction())
    new.setObjectName("new")
    new.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    # The pointer leaves while the menu holds it, so the button would stay lit.
    menus.kinds.aboutToHide.connect(lambda: new.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
    return new


class Toolbar(QFrame):
    def __init__(self, menus: Menus, workspace: Workspace, switch_language: Callable[[str], None]) -> None:
        super().__init__()
        languages = Segments(msg("Language"), [(code, code.upper()) for code in LANGUAGES])
        languages.shows(translator().language)
        languages.chosen.connect(switch_language)
        files = [_new_button(menus), *map(tool_button, (menus.open, menus.save))]
        paper = [tool_button(action) for action in (menus.export, menus.print)]
        self._labelled = [*files, *paper]
        steps = (tool_button(action, labelled=False) for action in (menus.undo, menus.redo))
        documents = (DocumentTabs(workspace), 1), _DocumentList(workspace)
        find = tool_button(menus.finder, labelled=False)
        parts: tuple[Part, ...] = (
            *files,
            _divider(),
            *steps,
            _divider(),
            *paper,
            _divider(),
            *documents,
            find,
            languages,
        )
        self.setLayout(row(*parts, gap=4, margin=(8, 0)))
        self.setObjectName("toolbar")
        self.setFixedHeight(px(36))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        styles = Qt.ToolButtonStyle
        style = styles.ToolButtonTextBesideIcon if self.width() >= px(_LABELS_FROM) else styles.ToolButtonIconOnly
        for button in self._labelled:
            button.setToolButtonStyle(style)
