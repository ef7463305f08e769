"""`huun import` and `huun export`."""

from argparse import Namespace
from collections.abc import Sequence

from huun.cli.console import Console
from huun.core.i18n import joined, msg
from huun.core.model import Document
from huun.exchange.png_export import picture_among
from huun.exchange.roster_export import save_roster
from huun.exchange.roster_import import file_all, read_roster
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.storage.atomic_write import write_whole


def import_roster(arguments: Namespace, console: Console) -> None:
    table = arguments.table
    reading = read_roster(table, arguments.encoding or "", arguments.kind or "")
    kind = arguments.kind or next(iter(reading.roster.kinds))
    for remark in reading.remarks:
        console.warn(table, remark.in_full)
    documents = []
    for row in reading.rows:
        for problem in row.problems:
            if problem.grave:
                console.fail(joined((f"{table}:", problem.in_full, msg("The row is not imported.")), " "))
            else:
                console.warn(table, problem.in_full)
        if row.is_sound:
            documents.append(document := row.document(kind))
            for notice in KINDS[document.kind].derive(document).notices:
                console.warn(table, joined((row.place, notice.words), ": "))
    if documents:
        # All are saved before any is listed, in case the reader stops listening.
        saved = []
        try:
            for path in file_all(documents, arguments.output, console.say(KINDS[kind].model.untitled)):
                saved.append(path)
        finally:
            for path in saved:
                console.line(str(path))


def export(documents: Sequence[Document], arguments: Namespace, console: Console) -> None:
    if arguments.output.suffix.lower() == ".png":
        options = PrintOptions(language=console.say.language, paper=arguments.paper, attach=False)
        with console.progress() as progress:
            picture, notices = picture_among(documents, options, arguments.page, progress)
        write_whole(arguments.output, picture)
        warnings = [notice.words for notice in notices]
    else:
        warnings = save_roster(documents, arguments.output, console.say)
    for words in warnings:
        console.warn(arguments.output, words)
