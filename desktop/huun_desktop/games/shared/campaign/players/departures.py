"""One of the party sent to their player, or taken out of the party."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.core.model import Document
from huun.games.shared.campaign.players import membership
from huun.games.shared.campaign.players.returned import Sheets
from huun.storage.atomic_write import file_name, write_whole
from huun.storage.files import SUFFIX
from huun.storage.outputs import check_output
from huun_desktop.documents.library_access import LibraryAccess
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.language import say

_SEND = msg("Send to the player")


def _write(library: LibraryAccess, one: Document, path: Path, suffix: str) -> list[Words]:
    """Returns the warnings."""
    if suffix == SUFFIX:
        if library.is_open(path):
            raise HuunError(msg("{file} is open in another tab. Close it, or choose another name.", file=path.name))
        library.save(one, path)
        return []
    from huun.exchange.pdf_export import make_pdf

    check_output(path, suffix, library.inputs)
    pdf = make_pdf([one], replace(library.print_options, attach=True))
    write_whole(path, pdf.data)
    return [notice.words for notice in pdf.notices]


def send(sheets: Sheets, suffix: str, document: AnyDocument, parent: QWidget, identity: str) -> None:
    """Only the hero's own sheet goes, so nothing of the GM's can."""
    member = sheets.party.find(document.data, identity)
    assert member is not None
    one = membership.to_send(document.data, member)
    suggested = document.folder / file_name(one.name, say(one.untitled), suffix)
    what = msg("Huun files") if suffix == SUFFIX else msg("PDF files")
    with dialogs.telling_errors(parent):
        if path := dialogs.pick_destination(parent, _SEND, suggested, what):
            warnings = _write(document.library, one, path, suffix)
            if not document.edit(_SEND, lambda campaign: membership.sent(sheets.party, campaign, one)):
                return
            done = msg("Send {file} to the player. When it comes back, drop it on this window.", file=path.name)
            document.remarked.emit(done)
            if warnings:
                dialogs.tell(parent, joined((done, *warnings), "\n\n"))


def dismiss(sheets: Sheets, document: AnyDocument, _parent: QWidget, identity: str) -> None:
    one = sheets.party.find(document.data, identity)
    assert one is not None
    step = joined((msg("Remove from the party"), one.title), ": ")
    if document.edit(step, lambda campaign: membership.dismissed(sheets.party, campaign, one)):
        document.remarked.emit(msg("{name} has left the party. Undo brings them back.", name=one.title))
