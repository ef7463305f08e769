"""The menu of every kind of document that can be made, by game."""

from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from huun.core.i18n import msg
from huun.games.registry import GAMES, KINDS
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets.basics import caption, frame, no_mnemonic, row
from huun_desktop.widgets.language import say
from huun_desktop.widgets.surface import icon


class NewMenu(QMenu):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(say(msg("New")), parent)
        self._workspace = workspace
        self.setIcon(icon("actions/new"))
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        """This loads every game, so it waits until the menu is opened."""
        if not self.isEmpty():
            return
        for game in GAMES.values():
            title = QWidgetAction(self)
            title.setDefaultWidget(frame(row(caption(say(game.title).upper()), margin=(6, 4))))
            title.setEnabled(False)
            self.addSeparator()
            self.addAction(title)
            for kind in (KINDS[key] for key in game.kinds):
                sign = kind.emblem(kind.model()) if kind.role == "character" else "actions/new"
                action = self.addAction(icon(sign), no_mnemonic(kind.new_title))
                action.triggered.connect(lambda _checked=False, key=kind.id: self._workspace.new(key))
