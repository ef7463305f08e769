"""Choosing the characters for the GM's party summary."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.exchange.pdf_export import Pdf, make_party_pdf
from huun.games.registry import KINDS
from huun.storage.atomic_write import file_name
from huun_desktop.documents.workspace import Workspace
from huun_desktop.library.chooser import ChooserDialog
from huun_desktop.printing import output as printing
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button
from huun_desktop.widgets.language import say

_TITLE = msg("Party summary")


class PartyDialog(ChooserDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, _TITLE, workspace, [kind for kind in KINDS.values() if kind.role == "character"])
        about = msg("One page for the GM with everyone’s numbers. Paper and ink are as last set under Print preview.")
        to_paper = button(msg("Print…"), lambda: self._with_pdf(self._print), "print")
        to_file = button(msg("Export PDF…"), lambda: self._with_pdf(self._export), "pdf", main=True)
        self.offer(about, (to_paper, to_file), 520, 500)

    def _with_pdf(self, use: Callable[[Pdf], None]) -> None:
        with dialogs.telling_errors(self):
            chosen = self.chosen()
            if chosen and (pdf := printing.made(self, partial(make_party_pdf, chosen, self.workspace.print_options))):
                use(pdf)
                self.accept()

    def _export(self, pdf: Pdf) -> None:
        suggested = self.workspace.settings.folder / file_name(say(_TITLE), "party", ".pdf")
        printing.export_pdf(self, self.workspace, suggested, lambda: pdf)

    def _print(self, pdf: Pdf) -> None:
        printing.print_pdf(self, self.workspace, say(_TITLE), pdf)
