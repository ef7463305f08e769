"""Earlier saved versions of a document."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import joined, msg
from huun.core.model import CharacterDocument, Document
from huun.drawing.surface import Face
from huun.games.shared.campaign.model import Campaign
from huun.games.shared.campaign.players.membership import recoverable, recovered
from huun.storage import files
from huun.storage.versions import Version
from huun_desktop.documents.copy_cards import copies_page, copy_card, moment, name_of
from huun_desktop.documents.large_files import is_large
from huun_desktop.documents.library_service import describe
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import short_title
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, card, column, frame, heading, row

_TITLE = msg("Saved versions")


class VersionsDialog(dialogs.Dialog):
    def __init__(self, workspace: Workspace, document: AnyDocument, versions: list[Version]) -> None:
        super().__init__(workspace.window, _TITLE)
        self._workspace, self._document = workspace, document
        words = msg("Restoring is a step that you can undo, and the file stays as it is until you save.")
        title, close = heading(_TITLE, short_title(document, 40)), button(msg("Close"), self.reject)
        body = copies_page(title, words, [self._when_asked(version) for version in versions], close)
        self.present(body, 840 if document.kind.role == "campaign" else 680, min(580, 165 + 60 * len(versions)))

    def _when_asked(self, version: Version) -> QWidget:
        """Eleven versions of a large campaign would take many seconds to read."""
        if not is_large(version.file):
            return self._card(version)

        def read() -> None:
            layout.addWidget(self._card(version))
            unread.hide()

        unread = card(
            row((Label(moment(version.saved_at), Face.BOLD, 15), 1), button(msg("Look inside"), read, "search"))
        )
        return frame(layout := column(unread))

    def _card(self, version: Version) -> QWidget:
        when = moment(version.saved_at)
        try:
            data = files.load(version.file)
        except HuunError as error:
            return copy_card(None, when, error.words)
        same = data == self._document.data
        look = button(msg("Open a copy"), partial(self._look_at, data), "open")
        restore = button(msg("Restore"), partial(self._restore, data), "undo")
        # Save as may have put one kind of document in the place of another.
        restore.setEnabled(not same and data.kind == self._document.kind.id)
        note = msg("the same as the open document") if same else ""
        return copy_card(data, when, note, look, *self._one_hero(data), restore, named=True)

    def _one_hero(self, earlier: Document) -> list[QWidget]:
        if not isinstance(earlier, Campaign) or earlier.kind != self._document.kind.id:
            return []
        heroes = recoverable(self._document.view.party, self._document.data, earlier)
        choices = [
            (joined((name_of(one), describe(one)[0]), " · "), partial(self._recover, earlier, one)) for one in heroes
        ]
        choose: QWidget = button(msg("Only one hero…"), lambda: dialogs.menu_under(choose, choices))
        choose.setEnabled(bool(heroes))
        return [choose]

    def _recover(self, earlier: Campaign, one: CharacterDocument) -> None:
        self.accept()
        party = self._document.view.party
        self._document.edit(msg("Recover: {name}", name=one.title), lambda now: recovered(party, now, earlier, one))

    def _look_at(self, data: Document) -> None:
        self.accept()
        self._workspace.open_copy(data)

    def _restore(self, data: Document) -> None:
        self.accept()
        self._document.edit(msg("Restore a saved version"), lambda _: data)


def show_versions(workspace: Workspace, document: AnyDocument) -> None:
    if versions := workspace.versions.of(document.path) if document.path else []:
        VersionsDialog(workspace, document, versions)
    else:
        words = msg("There are no versions of this document yet. Huun keeps one each time you save.")
        dialogs.tell(workspace.window, words, "icon")
