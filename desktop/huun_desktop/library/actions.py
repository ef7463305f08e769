"""What can be done with the library and its files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.model import MAX_LINE, Document
from huun.games.registry import KINDS
from huun.storage import library_files
from huun.storage.library import Card
from huun_desktop.documents.library_access import LibraryEntry
from huun_desktop.documents.workspace import Workspace
from huun_desktop.games.registry import editor_of
from huun_desktop.library.rows import Heading, Row, shown
from huun_desktop.widgets import basics, dialogs
from huun_desktop.widgets.fields import LineField
from huun_desktop.widgets.language import say


class Offer(Struct, frozen=True):
    title: Words
    run: Callable[[], object]
    keys: Sequence[QKeySequence] = ()


def to_trash(path: Path) -> bool:
    return bool(QtCore.QFile(str(path)).moveToTrash())


def show_folder(folder: Path) -> bool:
    return QtGui.QDesktopServices.openUrl(QtCore.QUrl.fromLocalFile(str(folder)))


class LibraryActions:
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace

    def _attempt(self, act: Callable[[], object]) -> None:
        with dialogs.telling_errors(self._window):
            act()
        self._workspace.library.look_again()

    def _offer(self, title: Words, act: Callable[[], object], *keys: str) -> Offer:
        return Offer(title, partial(self._attempt, act), [QKeySequence(key) for key in keys])

    def offers(self, row: Row | None) -> list[Offer]:
        """For a row, or else for the folder."""
        if not isinstance(row, Card | LibraryEntry):
            return [
                *self._new_ones(row.kinds if isinstance(row, Heading) else ()),
                Offer(msg("Make a campaign from the library…"), self._make_campaign),
                self._offer(msg("Show the library’s folder"), self._reveal_library),
                self._offer(msg("Change the library’s folder…"), self._choose_folder),
            ]
        offers = [Offer(msg("Open"), partial(self.open, row))]
        if isinstance(row, LibraryEntry) or not row.fault:
            title = msg("Duplicate") if isinstance(row, Card) and row.inside else msg("Copy to the library")
            offers.append(self._offer(title, partial(self._duplicate, row), "Ctrl+D"))
        if isinstance(row, Card):
            if not row.fault:
                offers.append(self._offer(msg("Rename…"), partial(self._ask_name, row), "F2"))
            offers += [
                self._offer(msg("Show in its folder"), partial(self._reveal, row.path.parent)),
                self._offer(msg("Move to trash"), partial(self._trash, row.path), "Del", "Ctrl+Backspace"),
            ]
        return offers

    def _menu_of(self, offers: Sequence[Offer]) -> QMenu:
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for offer in offers:
            action = menu.addAction(basics.no_mnemonic(offer.title))
            action.setShortcuts(list(offer.keys))
            action.setShortcutVisibleInContextMenu(True)
            action.triggered.connect(lambda _checked=False, run=offer.run: run())
        return menu

    def menu(self, row: Row | None) -> QMenu:
        return self._menu_of(self.offers(row))

    def _new_ones(self, kinds: Sequence[str]) -> list[Offer]:
        return [Offer(KINDS[kind].new_title, partial(self._workspace.new, kind)) for kind in kinds]

    def new(self, kinds: Sequence[str], where: QPoint) -> None:
        if len(kinds) == 1:
            self._workspace.new(kinds[0])
        else:
            self._menu_of(self._new_ones(kinds)).popup(where)

    def _make_campaign(self) -> None:
        """Of the game in front, if that has campaigns."""
        workspace = self._workspace
        workspace.new(next(kind for kind in (*workspace.game.kinds, *KINDS) if KINDS[kind].role == "campaign"))
        if (campaign := workspace.current) and (intake := editor_of(campaign.kind.id).intake):
            intake.from_library(campaign, self._window)

    def load(self, row: Card | LibraryEntry) -> Document:
        return self._workspace.library.load(row.path) if isinstance(row, Card) else row.load()

    def open(self, row: Card | LibraryEntry) -> None:
        if isinstance(row, Card):
            self._workspace.open([row.path])
        elif row.open_in_place:
            row.open_in_place()
        else:
            self._workspace.open_example(row.load())

    def _duplicate(self, row: Card | LibraryEntry) -> None:
        data, workspace = self.load(row), self._workspace
        folder = row.path.parent if isinstance(row, Card) and row.inside else workspace.settings.library
        untitled = say(KINDS[data.kind].model.untitled)
        taken = {card.title for card in workspace.library.contents.cards.values() if card.inside}
        name = library_files.numbered(data.name.strip() or say(row.title), taken)
        # A name at the limit has no room for a number.
        copy = data.changed(name=name) if len(name) <= MAX_LINE else data
        # A player's file that is only being brought into the library is still the same character.
        is_brought_in = isinstance(row, Card) and not row.inside and name not in taken and name == data.name.strip()
        library_files.file_away(copy if is_brought_in else KINDS[data.kind].made(copy), folder, untitled)

    def _ask_name(self, card: Card) -> None:
        dialog, field = dialogs.Dialog(self._window, msg("Rename")), LineField(msg("New name"))
        field.setText(say(shown(card, self._workspace).title))
        field.selectAll()
        confirm = dialogs.on_enter(basics.button(msg("Rename"), dialog.accept, main=True))
        field.textChanged.connect(lambda text: confirm.setEnabled(bool(text.strip())))
        dialog.accepted.connect(lambda: self._attempt(partial(self._rename, card.path, field.text().strip())))
        note = basics.hint(msg("The file takes the new name too."))
        buttons = basics.row(None, confirm, basics.button(dialogs.CANCEL, dialog.reject))
        dialog.present(basics.column(basics.heading(msg("New name")), field, note, buttons, margin=14), 380)
        field.setFocus()

    def _rename(self, path: Path, name: str) -> None:
        self._workspace.library.revise(path, msg("Rename"), lambda data: data.changed(name=name))
        self._workspace.moved(path, library_files.rename(path, name))

    def _trash(self, path: Path) -> None:
        answers = {"trash": msg("Move to trash"), "cancel": dialogs.CANCEL}
        if dialogs.ask(self._window, msg("Move {file} to the trash?", file=path.name), answers) != "trash":
            return
        if not to_trash(path):
            raise HuunError(
                msg(
                    "Could not move {file} to the trash: this disk has none, or access is denied. Nothing was deleted.",
                    file=path,
                )
            )
        self._workspace.moved(path, None)

    def _reveal(self, folder: Path) -> None:
        if not show_folder(folder):
            raise HuunError(msg("No file manager answered. The folder is {folder}", folder=folder))

    def _reveal_library(self) -> None:
        library_files.make_folder(self._workspace.settings.library)
        self._reveal(self._workspace.settings.library)

    def _choose_folder(self) -> None:
        settings = self._workspace.settings
        if name := QtWidgets.QFileDialog.getExistingDirectory(
            self._window, say(msg("Library")), str(settings.library.parent)
        ):
            settings.library = Path(name)
