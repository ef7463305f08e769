"""Choosing the characters for the GM's party summary."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.text import joined, msg
from huun.storage.export import Pdf, make_party_pdf
from huun.storage.safe_write import file_name
from huun_desktop.games import EDITORS
from huun_desktop.shell import printing
from huun_desktop.shell.workspace import Workspace
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, column, heading, hint, page, row
from huun_desktop.widgets.desk import Shelved
from huun_desktop.widgets.fields import CheckField
from huun_desktop.widgets.language import say

_TITLE = msg("Party summary")
# A folder with more than a table's worth of characters is an archive, so none is ticked unasked.
_A_TABLE, _MOST_LISTED = 8, 300


class PartyDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, _TITLE)
        self._workspace = workspace
        self._ticks: list[tuple[CheckField, Shelved]] = []
        editors = [editor for editor in EDITORS.values() if editor.kind.draw_party]
        playing = EDITORS[workspace.current.kind.id].game if workspace.current else editors[0].game
        parts: list[QWidget] = []
        for editor in sorted(editors, key=lambda editor: editor.game != playing):
            shelved = workspace.shelf.shelved(editor.kind.id)
            offered = [each for each in shelved if not each.ready_made] or shelved
            parts.append(heading(editor.game, msg("ours, not the book’s") if offered and offered[0].ready_made else ""))
            for each in offered[:_MOST_LISTED]:
                tick = CheckField(say(joined((each.title, each.summary), " · "))[:70])
                tick.setChecked(editor.game == playing and len(offered) <= _A_TABLE)
                self._ticks.append((tick, each))
                parts.append(tick)
            if more := len(offered[_MOST_LISTED:]):
                parts.append(hint(msg("and {n} more", n=more)))
        buttons = row(
            None,
            button(dialogs.CANCEL, self.reject),
            button(msg("Print…"), lambda: self._with_pdf(self._print), "print"),
            button(msg("Export PDF…"), lambda: self._with_pdf(self._export), "pdf", main=True),
            margin=(14, 8),
        )
        about = hint(
            msg("One page for the GM with everyone’s numbers. Paper and ink are as last set under Print preview.")
        )
        self.present(column((page(about, *parts), 1), buttons, gap=0), 520, 500)

    def _with_pdf(self, use: Callable[[Pdf], None]) -> None:
        try:
            characters = [each.load() for tick, each in self._ticks if tick.isChecked()]
            if not characters:
                raise HuunError(msg("Tick at least one character."))
            pdf = make_party_pdf(characters, printing.print_options(self._workspace))
        except HuunError as error:
            dialogs.tell(self, error.words)
        else:
            use(pdf)
            self.accept()

    def _export(self, pdf: Pdf) -> None:
        suggested = self._workspace.settings.folder / file_name(say(_TITLE), "party", ".pdf")
        printing.export_pdf(self, self._workspace, suggested, lambda: pdf)

    def _print(self, pdf: Pdf) -> None:
        printing.print_pdf(self, self._workspace, say(_TITLE), pdf)
