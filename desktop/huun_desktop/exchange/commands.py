"""Rosters, pictures and text: what goes to and from other programs."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.core.model import Document
from huun.exchange.markdown import as_markdown
from huun.exchange.pdf_export import Pdf, make_pdf
from huun.exchange.png_export import as_png, page_pixels
from huun.exchange.roster_export import save_roster
from huun.exchange.roster_import import SUFFIXES, read_roster, rosters
from huun.games.registry import KINDS
from huun.storage import files
from huun.storage.atomic_write import file_name, write_whole
from huun_desktop.documents.library_access import dropped_documents
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.workspace import Workspace
from huun_desktop.exchange.import_preview import ImportDialog
from huun_desktop.games.registry import editor_of
from huun_desktop.games.shared.editor import Intake
from huun_desktop.library.chooser import ChooserDialog
from huun_desktop.printing import output as printing
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.basics import Label, button, column, labelled, row
from huun_desktop.widgets.fields import NumberField
from huun_desktop.widgets.language import say, translator
from huun_desktop.widgets.progress import aside
from huun_desktop.widgets.theme import px

_PICTURE = msg("Export a page as PNG…")


def ask_to_import(parent: QWidget, workspace: Workspace) -> None:
    if path := dialogs.pick_file(parent, msg("Import a roster"), workspace.settings.folder, msg("Tables"), SUFFIXES):
        import_roster(parent, workspace, path)


def intake_of(workspace: Workspace) -> Intake | None:
    return editor_of(workspace.current.kind.id).intake if workspace.current else None


def _all_of_kind(workspace: Workspace, path: Path, kind: str) -> list[Document]:
    """Nothing if the file holds anything else, or cannot be read: opening it will then say why."""
    with suppress(HuunError):
        if all(data.kind == kind for data in files.load_all(path)):
            return workspace.reader.load_as_ticked(path)
    return []


def take_dropped(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    """Tables are imported, heroes go to the campaign in front, and all else is opened."""
    tables = [path for path in paths if path.suffix[1:].lower() in SUFFIXES]
    others, current, intake = [path for path in paths if path not in tables], workspace.current, intake_of(workspace)
    heroes = {path: found for path in others if intake and (found := _all_of_kind(workspace, path, intake.kind.id))}
    workspace.open(path for path in others if path not in heroes)
    if current and intake and heroes:
        workspace.switch_to(current)
        intake.take(current, parent, [one for found in heroes.values() for one in found])
    for path in tables:
        import_roster(parent, workspace, path)


def take_dragged(parent: QWidget, workspace: Workspace, mime: QMimeData) -> None:
    """From the library onto a campaign."""
    with dialogs.telling_errors(parent):
        dragged = dropped_documents(mime, workspace.reader)
        if (current := workspace.current) and (intake := intake_of(workspace)):
            if dragged[0].kind != intake.kind.id:
                raise HuunError(msg("Only heroes of this game can join the party."))
            intake.take(current, parent, dragged)


def import_roster(parent: QWidget, workspace: Workspace, path: Path) -> None:
    with dialogs.telling_errors(parent):
        if reading := aside(parent, msg("Reading {file}…", file=path.name), partial(read_roster, path)):
            ImportDialog(parent, workspace, path, reading)


class RosterDialog(ChooserDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        kinds = [KINDS[kind] for kind in rosters(workspace.game.kinds[0])[0].kinds]
        super().__init__(parent, msg("Export a roster"), workspace, kinds)
        about = msg("A table with a row for each character. Edit it in a spreadsheet, and import it again.")
        csv = button(msg("Export CSV…"), partial(self._export, ".csv"))
        xlsx = dialogs.on_enter(button(msg("Export XLSX…"), partial(self._export, ".xlsx"), "save", main=True))
        self.offer(about, (csv, xlsx), 560, 540)

    def _export(self, suffix: str) -> None:
        suggested = self.workspace.settings.folder / file_name(say(msg("Roster")), "roster", suffix)
        with dialogs.telling_errors(self):
            if not (chosen := self.chosen()):
                return

            def write(path: Path) -> list[Words] | None:
                saving = partial(save_roster, chosen, path, translator())
                return aside(self, msg("Saving {file}…", file=path.name), saving, may_cancel=False)

            if printing.export_file(self, self.workspace, msg("Export a roster"), suggested, msg("Tables"), write):
                self.accept()


def export_picture(parent: QWidget, workspace: Workspace, document: AnyDocument) -> None:
    from huun.pdf.raster import Pages

    if not printing.ready_to_print(parent, document):
        return
    options = replace(printing.options_for(workspace, document), attach=False)
    if (pdf := printing.made(parent, partial(make_pdf, [document.data], options))) is None:
        return
    suggested = workspace.suggested_path(document, ".png")
    with Pages(pdf.data) as pages:
        count = len(pages)
    if count == 1:
        _save_picture(parent, workspace, suggested, pdf, 1)
    else:
        PageDialog(parent, workspace, suggested, pdf, count)


def _save_picture(parent: QWidget, workspace: Workspace, suggested: Path, pdf: Pdf, number: int) -> bool:
    def write(path: Path) -> list[Words] | None:
        if (picture := aside(parent, printing.PREPARING, partial(as_png, page_pixels(pdf.data, number)))) is None:
            return None
        write_whole(path, picture)
        return [notice.words for notice in pdf.notices]

    return printing.export_file(parent, workspace, say(_PICTURE).rstrip("…"), suggested, msg("PNG pictures"), write)


class PageDialog(dialogs.Dialog):
    """Which of several pages."""

    def __init__(self, parent: QWidget, workspace: Workspace, suggested: Path, pdf: Pdf, count: int) -> None:
        super().__init__(parent, say(_PICTURE).rstrip("…"))
        self._pdf, self._picture = pdf, Label()
        number = NumberField(msg("Page number"), 1, count)
        number.valueChanged.connect(self._show)

        def save() -> None:
            named = suggested.with_stem(f"{suggested.stem} {number.value()}")
            if _save_picture(self, workspace, named, pdf, number.value()):
                self.accept()

        which = row(None, labelled(msg("Page number"), number), Label(f"/ {count}"), None)
        export = dialogs.on_enter(button(msg("Export PNG…"), save, "save", main=True))
        buttons = row(None, button(dialogs.CANCEL, self.reject), export)
        self._show(1)
        self.present(column(which, (row(None, self._picture, None), 1), buttons, margin=14), 380, 560)

    def _show(self, number: int) -> None:
        from huun.pdf.raster import Pages

        with Pages(self._pdf.data) as pages:
            image = printing.page_image(pages, number - 1, round(px(320) * self.devicePixelRatioF()))
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self._picture.setPixmap(QPixmap.fromImage(image))


def copy_stat_block(parent: QWidget, workspace: Workspace, document: AnyDocument) -> None:
    with dialogs.telling_errors(parent):
        QGuiApplication.clipboard().setText(as_markdown(document.data, translator()))
        workspace.remarked.emit(msg("The stat block is copied. Paste it into your chat."))
