"""The rules reference: a window of its own, which stays open beside the sheet."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from huun.core.i18n import joined, msg
from huun.core.reference import Chapter, search
from huun.drawing.palette import SIDEBAR_LABEL
from huun.drawing.reference import legend
from huun.drawing.surface import Face
from huun.games.registry import GAMES
from huun_desktop.documents.binding import discard
from huun_desktop.documents.workspace import Workspace
from huun_desktop.printing import output as printing
from huun_desktop.widgets import theme
from huun_desktop.widgets.basics import Label, button, column, frame, row
from huun_desktop.widgets.drawn import Drawn
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.overflow import screen_room
from huun_desktop.widgets.theme import font, px
from huun_desktop.window.chapter_list import ChapterList
from huun_desktop.window.reference_page import ReferencePage


class ReferenceWindow(QWidget):
    def __init__(self, parent: QWidget, workspace: Workspace, game: str) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._workspace, self._game = workspace, game
        self._found: list[Chapter] = []
        self.setObjectName("reference-window")
        self._body: QWidget | None = None
        self.setLayout(column())
        self.resize(screen_room(self).boundedTo(QSize(px(980), px(700))))
        for keys, act in (("Esc", self._escape), ("Ctrl+W", self.close), ("Ctrl+F", self._seek), ("F1", self._seek)):
            QShortcut(QKeySequence(keys), self).activated.connect(act)
        self.rebuild()
        workspace.changed.connect(self._follow_rules)
        workspace.rearranged.connect(self._follow_rules)

    def _follow_rules(self) -> None:
        if self.isVisible() and self._workspace.rules != self._rules:
            self.rebuild()

    def open(self, game: str) -> None:
        self._switch_to(game)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self._follow_rules()
        self.raise_()
        self.activateWindow()
        self._seek()

    def rebuild(self) -> None:
        """In the present language and zoom, at the same place."""
        self.setMinimumSize(screen_room(self).boundedTo(QSize(px(760), px(440))))
        self._rules = self._workspace.rules
        self._reference = GAMES[self._game].reference(self._rules)
        look = self._reference.look
        theme.dress(self, look)
        with theme.wearing(look):
            self._build()

    def _chapter_id(self) -> str:
        return self._found[self._chapters.currentRow()].id if self._found else ""

    def _build(self) -> None:
        query, place = (self._search.text(), self._chapter_id()) if self._body else ("", "")
        if self._body:
            discard(self._body)
        game = GAMES[self._game]
        self.setWindowTitle(say(joined((msg("Rules reference"), game.title), " — ")))
        self._page = ReferencePage()
        key = Drawn(painting=lambda surface, box: legend(surface, box.x, box.cy, 12, msg("all else: the book")))
        export = partial(printing.export_gm_screen, self, self._workspace, self._game)
        foot = frame(row((key.sized(None, 24), 1), button(msg("GM screen"), export, "pdf"), margin=(14, 5)), "pagebar")
        self._body = frame(row(self._sidebar(query), (column((self._page, 1), foot, gap=0), 1), gap=0))
        layout = self.layout()
        assert layout is not None
        layout.addWidget(self._body)
        self._list_chapters()
        self._chapters.setCurrentRow(next((n for n, chapter in enumerate(self._found) if chapter.id == place), 0))
        self.setTabOrder(self._chapters, self._page)
        self._search.setFocus()

    def _sidebar(self, query: str) -> QWidget:
        self._search: QLineEdit = QLineEdit(query)
        self._search.setAccessibleName(say(msg("Search the rules")))
        self._search.setPlaceholderText(say(msg("Search the rules")))
        self._search.textChanged.connect(lambda: self._list_chapters())
        self._search.returnPressed.connect(self._page.setFocus)
        self._search.installEventFilter(self)
        self._chapters: ChapterList = ChapterList()
        self._chapters.currentRowChanged.connect(self._turn_to)
        parts = (self._game_switch(), Label(msg("Rules reference"), Face.ITALIC, 13, SIDEBAR_LABEL))
        frieze = Drawn(painting=self._reference.frieze).sized(None, 13)
        sidebar = frame(
            column(column(*parts, gap=2), frieze, self._search, (self._chapters, 1), margin=12), "dark-panel"
        )
        sidebar.setFixedWidth(px(240))
        return sidebar

    def _game_switch(self) -> ChoiceField:
        switch = ChoiceField(msg("Game"), [(key, game.title) for key, game in GAMES.items()]).narrow()
        switch.setFont(font(Face.DISPLAY, px(16)))
        switch.shows(self._game)
        switch.chosen.connect(self._switch_to)
        return switch

    def _switch_to(self, game: str) -> None:
        if game != self._game:
            self._game = game
            self.rebuild()
            self._chapters.setCurrentRow(0)

    def _list_chapters(self) -> None:
        query = self._search.text().strip()
        self._found = search(self._reference.chapters, query, translator())
        self._chapters.shows(
            (joined((chapter.name, str(len(chapter.topics)) if query else ""), " · "), chapter.picture)
            for chapter in self._found
        )
        self._turn_to(0)

    def go_to(self, game: str, chapter: str, topic: str) -> None:
        self.open(game)
        self._search.clear()
        self._chapters.setCurrentRow(next((n for n, each in enumerate(self._found) if each.id == chapter), 0))
        self._page.scroll_to(topic)

    def _turn_to(self, index: int) -> None:
        """What a search found runs on from chapter to chapter."""
        query = self._search.text().strip()
        with theme.wearing(self._reference.look):
            self._page.shows(self._found[index : None if query else index + 1], query)

    def _seek(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _escape(self) -> None:
        if self._search.text():
            self._search.clear()
        else:
            self.close()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """While typing, the arrows choose a chapter and the page keys scroll."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                return QApplication.sendEvent(self._chapters, event)
            if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
                return QApplication.sendEvent(self._page, event)
        return False


def show_reference(parent: QWidget, workspace: Workspace, game: str) -> None:
    (parent.findChild(ReferenceWindow) or ReferenceWindow(parent, workspace, game)).open(game)


def show_topic(parent: QWidget, workspace: Workspace, game: str, chapter: str, topic: str) -> None:
    (parent.findChild(ReferenceWindow) or ReferenceWindow(parent, workspace, game)).go_to(game, chapter, topic)


def rebuild_reference(parent: QWidget) -> None:
    if window := parent.findChild(ReferenceWindow):
        window.rebuild()
