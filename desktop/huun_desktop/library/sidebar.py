"""The dark panel on the left: the library, its search and its folder."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from huun.core.i18n import Words, msg
from huun.drawing import ornament
from huun.drawing.look import BARK_PAPER
from huun.drawing.palette import HIGHLIGHT, SIDEBAR_LABEL, SIDEBAR_ORNAMENT, SIDEBAR_TEXT
from huun.drawing.shapes import Box, line, rounded
from huun.drawing.surface import Face, Style, Surface
from huun.games.registry import GAMES
from huun.storage.library import Card
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.workspace import Workspace
from huun_desktop.library.actions import LibraryActions
from huun_desktop.library.rows import Heading, arranged
from huun_desktop.library.shelves import Shelf, campaigns, game_on, party_of, shelves
from huun_desktop.widgets.basics import as_tip, column
from huun_desktop.widgets.dialogs import menu_under
from huun_desktop.widgets.drawn import Drawn, DrawnButton
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import icon
from huun_desktop.widgets.theme import px, wearing


def _draw_logo(surface: Surface, box: Box) -> None:
    surface.picture("icon", Box(0, 4, 36, 36))
    surface.text(45, 15, "HUUN", ornament.heading_style(22, SIDEBAR_TEXT))
    surface.text(45, 33, msg("character sheets"), Style(Face.ITALIC, 12, HIGHLIGHT), room=box.w - 45)


class Sidebar(QFrame):
    def __init__(self, workspace: Workspace, actions: LibraryActions) -> None:
        super().__init__()
        self._workspace, self._actions = workspace, actions
        self._open: set[str] = set()
        self._shelf: Shelf = workspace.game.id
        self._followed = workspace.current
        self.setObjectName("dark-panel")
        self.setFixedWidth(px(188))

    def fill(self) -> None:
        """It is empty until this is called, so that a start can show the sheet first."""
        if not self.layout():
            with wearing(BARK_PAPER):
                self._build(self._workspace, self._actions)

    def _build(self, workspace: Workspace, actions: LibraryActions) -> None:
        from huun_desktop.library.list_view import LibraryList

        self.search = LineField(msg("Search the library"), msg("Search"))
        self.search.addAction(icon("actions/search", SIDEBAR_LABEL), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._searched)
        self._list = LibraryList(workspace, actions)
        self._list.fold_asked.connect(self._fold)
        self._folder = DrawnButton(name=msg("The library’s folder"), painting=self._draw_folder)
        # The File menu offers the same to the keyboard.
        self._folder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._folder.setFixedHeight(px(24))
        self._folder.clicked.connect(
            lambda: actions.menu(None).popup(self._folder.mapToGlobal(self._folder.rect().topLeft()))
        )
        self._chooser = DrawnButton(name=msg("Game or campaign"), painting=self._draw_shelf)
        self._chooser.setFixedHeight(px(28))
        self._chooser.clicked.connect(self._offer_shelves)
        fret = Drawn(painting=lambda surface, box: ornament.fret(surface, box, SIDEBAR_ORNAMENT)).sized(None, 13)
        top = column(Drawn(painting=_draw_logo).sized(None, 44), self.search, self._chooser, gap=6)
        top.setContentsMargins(px(12), px(8), px(12), px(2))
        self.setLayout(column(top, (self._list, 1), column(self._folder, fret, gap=4, margin=(12, 8)), gap=0))
        self._follow()
        self._arrange()
        self._name_folder()
        workspace.rearranged.connect(self._follow)
        workspace.changed.connect(self._follow_party)
        workspace.library.files_changed.connect(self._arrange)
        workspace.library.listed.connect(self._name_folder)
        workspace.library.changed.connect(self._list.repaint_changed)
        workspace.rearranged.connect(self._list.viewport().update)
        workspace.rearranged.connect(self._list.reveal_open)
        workspace.library.listed.connect(self._list.reveal_open)

    def _shelf_title(self) -> Words:
        if isinstance(self._shelf, str):
            return GAMES[self._shelf].title
        card = campaigns(self._workspace).get(self._shelf)
        return card.title[:100] if card else ""

    def _draw_shelf(self, surface: Surface, box: Box) -> None:
        surface.shape(rounded(box.inset(0.5), 6), None, SIDEBAR_ORNAMENT, 1)
        surface.text(8, box.cy, self._shelf_title(), Style(Face.BOLD, 13, HIGHLIGHT), room=box.w - 26)
        x, y = box.right - 11, box.cy
        surface.shape(line((x - 3.5, y - 2), (x, y + 2), (x + 3.5, y - 2)), None, HIGHLIGHT, 1.6)

    def _offer_shelves(self) -> None:
        menu_under(self._chooser, [(title, partial(self._turn_to, shelf)) for shelf, title in shelves(self._workspace)])

    def _turn_to(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._searched()

    def _follow(self) -> None:
        """To the game of a document that comes to the front."""
        workspace, before = self._workspace, self._followed
        self._followed = workspace.current
        if workspace.current not in (None, before) and game_on(workspace, self._shelf) != workspace.game.id:
            self._turn_to(workspace.game.id)

    def _follow_party(self) -> None:
        if isinstance(self._shelf, Path) and self._workspace.holding(self._shelf):
            listed = [row for row in self._list.rows if isinstance(row, LibraryEntry) and row.open_in_place]
            if [row.load() for row in listed] != [row.load() for row in party_of(self._workspace, self._shelf)]:
                self._arrange()

    def _draw_folder(self, surface: Surface, box: Box) -> None:
        folder = self._workspace.settings.library
        surface.picture("actions/open", Box.around(box.x + 9, box.cy, 16), SIDEBAR_LABEL)
        surface.text(
            box.x + 24, box.cy, folder.name or str(folder), Style(Face.TEXT, 13, SIDEBAR_LABEL), room=box.w - 26
        )

    def _name_folder(self) -> None:
        if (tip := as_tip(str(self._workspace.settings.library))) != self._folder.toolTip():
            self._folder.setToolTip(tip)
            self._folder.update()

    def _arrange(self) -> None:
        # The sections need every game, which the library loads once the window is up.
        if not game_on(self._workspace, self._shelf):
            self._shelf = self._workspace.game.id
        self._chooser.setAccessibleDescription(say(self._shelf_title()))
        self._chooser.update()
        if self._workspace.library.has_started:
            rows = arranged(self._workspace, self.search.text(), self._shelf)
            if shut := {row.key for row in rows if isinstance(row, Heading) and row.is_folded} & self._open:
                # A first file of one's own would fold the ready-made ones away under the pointer.
                settings = self._workspace.settings
                settings.folds = {**dict.fromkeys(shut, False), **settings.folds}
                rows = arranged(self._workspace, self.search.text(), self._shelf)
            if not self.search.text().strip():
                self._open = {row.key for row in rows if isinstance(row, Heading) and not row.is_folded}
            self._list.shows(rows)

    def _searched(self) -> None:
        self._arrange()
        self._list.scrollToTop()

    def _fold(self, key: str, is_folded: bool) -> None:
        # A search shows every group open, so the choice would have no effect that could be seen.
        if not self.search.text().strip():
            settings = self._workspace.settings
            settings.folds = {**settings.folds, key: is_folded}
            self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the search, Down goes to the first match, Enter opens it, and Escape clears."""
        found = (n for n, row in enumerate(self._list.rows) if isinstance(row, Card | LibraryEntry))
        first, key = next(found, None), event.key()
        if key == Qt.Key.Key_Escape:
            self.search.clear()
        elif not self.search.hasFocus() or first is None:
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Down:
            self._list.by_keyboard = True
            self._list.setFocus()
            self._list.go_to(first)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._list.activate(self._list.rows[first])
        else:
            super().keyPressEvent(event)
