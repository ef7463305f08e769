"""From an open document to a PDF file or a printer. Both get the very pages that the preview shows."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.drawing.shapes import Box
from huun.exchange.pdf_export import Pdf, make_gm_screen, make_pdf
from huun.pdf.options import FULL, HANDOUT, LAYOUTS, PrintOptions
from huun.storage.atomic_write import file_name, write_whole
from huun.storage.outputs import check_output
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.documents.tabs import short_title
from huun_desktop.documents.workspace import Workspace
from huun_desktop.games.registry import editor_of
from huun_desktop.widgets import dialogs
from huun_desktop.widgets.language import say
from huun_desktop.widgets.progress import Progress, aside

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from huun.pdf.raster import Pages

PREPARING = msg("Preparing the pages…")
# ReportLab's fonts are shared, and serve one PDF at a time.
_MAKING = Lock()
_PRINT_DPI = 400
# Windows offers a file as a printer, which would get pictures of the pages.
_WINDOWS_PDF = "Microsoft Print to PDF"
# Writes a file, and returns its warnings; or None if the user would not wait.
_Write = Callable[[Path], list[Words] | None]


class Wanted(Struct, frozen=True):
    """Which pages of a document are to be printed. Unlike the other choices, these are not settings."""

    handout: bool = False
    blank: bool = False
    # As in `PrintOptions`.
    evening: int | None = None
    layout: str = FULL
    fillable: bool = False


def options_for(workspace: Workspace, document: AnyDocument) -> PrintOptions:
    """With the parts last chosen for its kind. The GM's choice and the handout's are remembered apart."""
    wanted = document.session.of(Wanted)
    # The chosen evening may since have been removed.
    evening = wanted.evening if (wanted.evening or 0) <= len(document.kind.evenings(document.data)) else None
    options = replace(workspace.print_options, handout=wanted.handout, evening=evening)
    options = replace(options, layout=wanted.layout, fillable=wanted.fillable)
    remembered = replace(options, parts=workspace.settings.parts(document.kind.id, wanted.handout))
    return replace(options, parts=remembered.chosen(document.kind.parts) or options.chosen(document.kind.parts))


def maker_of(workspace: Workspace, document: AnyDocument, *, blank: bool) -> Callable[[], Pdf]:
    """It holds only frozen data, so any thread may call it."""
    return partial(make_pdf, [document.kind.id if blank else document.data], options_for(workspace, document))


def in_turn(make: Callable[[], Pdf]) -> Pdf:
    with _MAKING:
        return make()


def made(parent: QWidget, make: Callable[[], Pdf]) -> Pdf | None:
    """None if the user would not wait."""
    return aside(parent, PREPARING, partial(in_turn, make))


def _screen_maker(workspace: Workspace, game: str) -> Callable[[], Pdf]:
    return partial(make_gm_screen, game, workspace.print_options, workspace.rules)


def ready_to_print(parent: QWidget, document: AnyDocument) -> bool:
    """Waits for what is being worked out in the background, which printing would do again in a frozen window."""
    if document.session.of(Wanted).handout:
        return True
    with Progress(parent, PREPARING) as progress:
        progress.wait(lambda: editor_of(document.kind.id).awaited(document))
        return True
    return False


def page_image(pages: "Pages", index: int, width: int) -> QImage:
    pixels = pages.render(index, width)
    return QImage(pixels.data, pixels.width, pixels.height, pixels.stride, QImage.Format.Format_RGB888).copy()


def export(parent: QWidget, workspace: Workspace, document: AnyDocument, *, blank: bool = False) -> None:
    suggested: Path = workspace.suggested_path(document, ".pdf")
    if blank:
        suggested = suggested.with_name(file_name(say(msg("Blank sheet")), "sheet", ".pdf"))
    elif document.session.of(Wanted).handout:
        suggested = suggested.with_name(file_name(say(HANDOUT), "handout", ".pdf"))
    if (layout := document.session.of(Wanted).layout) != FULL:
        suggested = suggested.with_name(file_name(f"{suggested.stem} ({say(LAYOUTS[layout]).lower()})", layout, ".pdf"))
    if blank or ready_to_print(parent, document):
        is_written = export_pdf(parent, workspace, suggested, maker_of(workspace, document, blank=blank))
        if is_written and not blank and workspace.print_options.attach:
            document.exported.emit()


def export_gm_screen(parent: QWidget, workspace: Workspace, game: str) -> None:
    suggested = workspace.settings.folder / file_name(say(msg("GM screen")), "screen", ".pdf")
    export_pdf(parent, workspace, suggested, _screen_maker(workspace, game))


def export_file(
    parent: QWidget, workspace: Workspace, title: Words, suggested: Path, what: Words, write: _Write
) -> bool:
    """Asks where, writes, and says how it went. Whether the file was written."""
    with dialogs.telling_errors(parent):
        if path := dialogs.pick_destination(parent, title, suggested, what):
            check_output(path, suggested.suffix, workspace.inputs)
            warnings, done = write(path), msg("Exported to {file}", file=path)
            if warnings is None:
                return False
            workspace.remarked.emit(done)
            if warnings:
                dialogs.tell(parent, joined((done, *warnings), "\n\n"))
            return True
    return False


def export_pdf(parent: QWidget, workspace: Workspace, suggested: Path, make: Callable[[], Pdf]) -> bool:
    def write(path: Path) -> list[Words] | None:
        if (pdf := made(parent, make)) is None:
            return None
        write_whole(path, pdf.data)
        return [notice.words for notice in pdf.notices]

    return export_file(parent, workspace, msg("Export PDF"), suggested, msg("PDF files"), write)


def print_document(parent: QWidget, workspace: Workspace, document: AnyDocument, *, blank: bool = False) -> None:
    if blank or ready_to_print(parent, document):
        title = say(HANDOUT) if document.session.of(Wanted).handout else short_title(document)
        if pdf := made(parent, maker_of(workspace, document, blank=blank)):
            print_pdf(parent, workspace, title, pdf)


def print_gm_screen(parent: QWidget, workspace: Workspace, game: str) -> None:
    if pdf := made(parent, _screen_maker(workspace, game)):
        print_pdf(parent, workspace, say(msg("GM screen")), pdf)


def print_pdf(parent: QWidget, workspace: Workspace, title: str, pdf: Pdf) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    from huun.pdf.raster import Pages

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    is_letter = workspace.print_options.paper == "letter"
    size = QPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)
    with Pages(pdf.data) as pages:
        width, height = pages.size(0)
        turn = QPageLayout.Orientation.Landscape if width > height else QPageLayout.Orientation.Portrait
        printer.setPageLayout(QPageLayout(size, turn, QMarginsF()))
        printer.setFullPage(True)
        if pdf.two_sided:
            printer.setDuplex(QPrinter.DuplexMode.DuplexShortSide)
        dialog = QPrintDialog(printer, parent)
        dialog.setMinMax(1, len(pages))
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            return
        ranges = printer.pageRanges()
        wanted = [index for index in range(len(pages)) if ranges.isEmpty() or ranges.contains(index + 1)]
        if printer.outputFileName() or printer.printerName() == _WINDOWS_PDF:
            chosen = pdf if len(wanted) == len(pages) else replace(pdf, data=pages.only(wanted))
            _to_file(parent, workspace, title, printer.outputFileName(), chosen)
        elif not _send(parent, pages, wanted, printer):
            dialogs.tell(parent, msg("The printer did not take the job. Export a PDF and print that instead."))


def _to_file(parent: QWidget, workspace: Workspace, title: str, name: str, pdf: Pdf) -> None:
    """The PDF itself, and not pictures of its pages."""
    if not name:
        export_pdf(parent, workspace, workspace.settings.folder / file_name(title, "sheet", ".pdf"), lambda: pdf)
        return
    with dialogs.telling_errors(parent):
        check_output(path := Path(name), ".pdf", workspace.inputs)
        write_whole(path, pdf.data)
        workspace.remarked.emit(msg("Exported to {file}", file=path))


def in_copies(pages: list[int], copies: int, *, collated: bool, two_sided: bool) -> Sequence[int | None]:
    """What goes on each side of the paper. None is a blank back, so that no copy starts on another's last sheet."""
    if copies == 1:
        return pages
    sides = [*pages, None] if two_sided and len(pages) % 2 else [*pages]
    if collated:
        return sides * copies
    step = 2 if two_sided else 1
    return [side for at in range(0, len(sides), step) for side in sides[at : at + step] * copies]


def _send(parent: QWidget, pages: "Pages", wanted: list[int], printer: "QPrinter") -> bool:
    if printer.pageOrder() == printer.PageOrder.LastPageFirst:
        wanted.reverse()
    painter = QPainter()
    if not painter.begin(printer):
        return False
    sheet = printer.paperRect(printer.Unit.DevicePixel)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    two_sided = printer.duplex() != printer.DuplexMode.DuplexNone
    sides = in_copies(wanted, copies, collated=printer.collateCopies(), two_sided=two_sided)
    with Progress(parent, msg("Sending the pages to the printer…")) as progress:
        for position, index in enumerate(sides):
            progress.step(position, len(sides))
            if position:
                printer.newPage()
            if index is not None:
                width, height = pages.size(index)
                place = QRectF(*Box(0, 0, sheet.width(), sheet.height()).fitting(width, height))
                painter.drawImage(place, page_image(pages, index, round(width / 25.4 * _PRINT_DPI)))
        return painter.end()
    printer.abort()
    painter.end()
    return True
