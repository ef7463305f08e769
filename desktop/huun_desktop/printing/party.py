"""Choosing the characters for the GM's party summary."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.exchange.pdf_export import Pdf, make_party_pdf
from huun.games.registry import KINDS
from huun.storage.atomic_write import file_name
from huun_desktop.documents.workspace import Workspace
from huun_desktop.library.chooser import Chooser
from huun_desktop.printing import output as printing
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import button, column, hint, page, row
from huun_desktop.widgets.language import say

_TITLE = msg("Party summary")


class PartyDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, _TITLE)
        self._workspace = workspace
        self._chooser = Chooser(workspace, [kind for kind in KINDS.values() if kind.role == "character"])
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
        self.present(column((page(about, *self._chooser.parts), 1), buttons, gap=0), 520, 500)

    def _with_pdf(self, use: Callable[[Pdf], None]) -> None:
        try:
            pdf = make_party_pdf(self._chooser.chosen(), printing.print_options(self._workspace))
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
