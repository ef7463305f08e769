"""The whole party as a spreadsheet."""

from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import joined, msg
from huun.storage.atomic_write import file_name
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.editor import Command
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.language import say, translator


def _export(document: AnyDocument, parent: QWidget) -> None:
    from huun.exchange.roster_export import save_roster

    suggested = document.folder / file_name(say(msg("Roster")), "roster", ".xlsx")
    if path := dialogs.pick_destination(parent, msg("Export a roster"), suggested, msg("Tables")):
        with dialogs.telling_errors(parent):
            left_out = save_roster([document.data], path, translator())
            document.remarked.emit(joined((msg("The party is saved in {file}.", file=path.name), *left_out), " "))


EXPORT_PARTY: Command[Any, Any] = Command(
    msg("Export the party as a roster…"), _export, available=lambda campaign: bool(campaign.party)
)
