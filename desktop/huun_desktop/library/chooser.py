"""Ticking some of the library's characters."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.games.kind import AnyKind
from huun.games.registry import GAMES
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Part, button, column, heading, hint, page, picture, row
from huun_desktop.widgets.fields import CheckField
from huun_desktop.widgets.language import say

# A folder with more than a table's worth of characters is an archive, so none is ticked unasked.
_A_TABLE, _MOST_LISTED = 8, 300


class ChooserDialog(dialogs.Dialog):
    """A list for each kind, with the game now being played first."""

    def __init__(self, parent: QWidget, title: Words, workspace: Workspace, kinds: Sequence[AnyKind]) -> None:
        super().__init__(parent, title)
        self.workspace = workspace
        self._ticks: list[tuple[CheckField, LibraryEntry]] = []
        self._parts: list[Part] = []
        games = [kind.game for kind in kinds]
        in_front = workspace.current.kind.game if workspace.current else None
        playing = in_front if in_front in games else games[0]
        lists = {kind.id: workspace.library.entries(kind.id) for kind in kinds}
        owned = {e.game for e in kinds if any(not each.ready_made for each in lists[e.id])}
        for kind in sorted(kinds, key=lambda kind: kind.game != playing):
            entries = lists[kind.id]
            offered = [each for each in entries if not each.ready_made] or entries
            ours = bool(offered and offered[0].ready_made)
            ticked = kind.game == playing and len(offered) <= _A_TABLE and not (ours and kind.game in owned)
            section = kind.section if games.count(kind.game) > 1 else GAMES[kind.game].title
            ticks = [self._tick(each, ticked) for each in offered[:_MOST_LISTED]]
            every = button(msg("All or none"), partial(_tick_all, ticks))
            self._parts.append(row((heading(section, msg("ours, not the book’s") if ours else ""), 1), every))
            self._parts += [row(picture(e.emblem, 22), (tick, 1)) for tick, e in zip(ticks, offered, strict=False)]
            if more := len(offered[_MOST_LISTED:]):
                self._parts.append(hint(msg("and {n} more", n=more)))

    def offer(self, about: Words, actions: Sequence[QWidget], width: float, height: float) -> None:
        buttons = row(None, button(dialogs.CANCEL, self.reject), *actions, margin=(14, 8))
        self.present(column((page(hint(about), *self._parts), 1), buttons, gap=0), width, height)

    def _tick(self, each: LibraryEntry, ticked: bool) -> CheckField:
        tick = CheckField(say(joined((each.title, each.summary), " · "))[:70])
        tick.setChecked(ticked)
        self._ticks.append((tick, each))
        return tick

    def chosen(self) -> list[Document]:
        """Raises HuunError if there is none, or one cannot be read."""
        if characters := [each.load() for tick, each in self._ticks if tick.isChecked()]:
            return characters
        raise HuunError(msg("Tick at least one character."))


def _tick_all(ticks: Sequence[CheckField]) -> None:
    wanted = not all(tick.isChecked() for tick in ticks)
    for tick in ticks:
        tick.setChecked(wanted)
