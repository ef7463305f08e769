"""Ticking some of the library's characters."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.games.kind import AnyKind
from huun.games.registry import GAMES
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, column, hint, page, row
from huun_desktop.widgets.progress import Progress
from huun_desktop.widgets.tick_list import A_TABLE, TickList


class ChooserDialog(dialogs.Dialog):
    """A list for each kind, with the game now being played first."""

    def __init__(self, parent: QWidget, title: Words, workspace: Workspace, kinds: Sequence[AnyKind]) -> None:
        super().__init__(parent, title)
        self.workspace = workspace
        self._lists: list[TickList[LibraryEntry]] = []
        games = [kind.game for kind in kinds]
        in_front = workspace.current.kind.game if workspace.current else None
        playing = in_front if in_front in games else games[0]
        lists = {kind.id: workspace.library.entries(kind.id) for kind in kinds}
        owned = {e.game for e in kinds if any(not each.ready_made for each in lists[e.id])}
        for kind in sorted(kinds, key=lambda kind: kind.game != playing):
            entries = lists[kind.id]
            offered = [each for each in entries if not each.ready_made] or entries
            ours = bool(offered and offered[0].ready_made)
            ticked = kind.game == playing and len(offered) <= A_TABLE and not (ours and kind.game in owned)
            section = GAMES[kind.game].title
            if games.count(kind.game) > 1:
                section = kind.section if kind.game == playing else joined((section, kind.section), " · ")
            self._lists.append(TickList(section, msg("ours, not the book’s") if ours else "", offered, ticked=ticked))

    def offer(self, about: Words, actions: Sequence[QWidget], width: float, height: float) -> None:
        buttons = row(None, button(dialogs.CANCEL, self.reject), *actions, margin=(14, 8))
        self.present(column((page(hint(about), *self._lists), 1), buttons, gap=0), width, height)

    def chosen(self) -> list[Document]:
        """Raises HuunError if there is none, or one cannot be read. Empty if the user would not wait."""
        if not (entries := [entry for each in self._lists for entry in each.ticked]):
            raise HuunError(msg("Tick at least one character."))
        characters: list[Document] = []
        with Progress(self, msg("Reading the files…")) as progress:
            for entry in entries:
                progress.step(len(characters), len(entries))
                characters.append(entry.load())
            return characters
        return []
