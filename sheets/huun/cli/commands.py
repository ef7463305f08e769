"""What each command does."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from huun.cli.console import Console
from huun.core.errors import HuunError, Notice
from huun.core.i18n import Words, msg
from huun.core.model import Document
from huun.exchange.pdf_export import make_gm_screen, make_party_pdf, make_pdf
from huun.games.registry import GAME_COMMANDS, KINDS
from huun.pdf.options import ADVICE, PrintOptions
from huun.storage import files
from huun.storage.atomic_write import write_whole
from huun.storage.house_rules import house_rules_at


def _with_ticks(path: Path, *, counted: bool) -> list[tuple[Document, list[Notice]]]:
    loaded = files.load_with_notices(path)
    if files.is_pdf(path):
        from huun.exchange.ticks import ticks_in

        for index, ticked in ticks_in(path).items():
            document, notices = loaded[index]
            if counted:
                doubts = (Notice("tick_in_doubt", words) for words in ticked.doubts(document))
                loaded[index] = ticked.applied(document), [*notices, *doubts]
            else:
                notices += ticked.notice(msg("Add --ticks to count them."))
    return loaded


def _readable(arguments: Namespace, console: Console) -> Iterator[tuple[Path, Document, list[Notice]]]:
    """A bad file is reported, and does not hide the ones after it."""
    for path in arguments.files:
        try:
            yield from ((path, *each) for each in _with_ticks(path, counted=arguments.ticks))
        except HuunError as error:
            console.fail(error.words)


def pdf(arguments: Namespace, console: Console) -> None:
    loaded = list(_readable(arguments, console))
    if console.failed:
        return
    documents = [document for _, document, _ in loaded]
    for path, document, notices in loaded:
        for notice in (*notices, *KINDS[document.kind].derive(document).notices):
            console.warn(path, notice.words)
    options = PrintOptions(
        language=console.say.language,
        paper=arguments.paper,
        ink_saver=arguments.ink_saver,
        as_it_stands=arguments.as_it_stands,
        parts=arguments.parts,
        handout=arguments.handout,
        evening=arguments.evening,
        attach=not arguments.no_attach,
        layout=arguments.layout,
        fillable=arguments.fillable,
    )
    if options.handout or options.parts:
        for path, document, _ in loaded:
            if not KINDS[document.kind].parts:
                console.warn(path, msg("This document has no parts to choose from, so all of it is printed."))
    if options.evening:
        for path, document, _ in loaded:
            if KINDS[document.kind].role != "campaign":
                console.warn(path, msg("This document has no evenings, so all of it is printed."))
    if arguments.gm_screen:
        rules = house_rules_at(arguments.rules, arguments.gm_screen) if arguments.rules else None
        result = make_gm_screen(arguments.gm_screen, options, rules)
    elif arguments.party:
        result = make_party_pdf(documents, options)
    else:
        with console.progress() as progress:
            result = make_pdf(documents or [arguments.blank], options, progress)
    write_whole(arguments.output, result.data)
    for notice in result.notices:
        console.warn(arguments.output, notice.words)
    if options.fillable and documents and not options.attach:
        console.warn(arguments.output, msg("Without the .huun files inside it, Huun cannot read the ticks back."))
    kinds = [document.kind for document in documents] or [arguments.blank]
    if options.layout in ADVICE and any(KINDS[kind].describe for kind in kinds):
        console.advise(arguments.output, ADVICE[options.layout])


def show(arguments: Namespace, console: Console) -> None:
    from huun.exchange.markdown import as_markdown

    for index, (path, document, notices) in enumerate(_readable(arguments, console)):
        kind = KINDS[document.kind]
        view = kind.derive(document)
        notices += view.notices
        if arguments.json:
            warnings = [{"code": notice.code, "text": console.say(notice.words)} for notice in notices]
            console.json({"kind": kind.id, "name": document.name, **kind.as_json(view), "warnings": warnings})
            continue
        lines: Sequence[Words] = (document.title, *kind.as_lines(view))
        if arguments.markdown:
            try:
                lines = [as_markdown(document, console.say)]
            except HuunError as error:
                console.fail(error.words)
                continue
        for line in (*([""] if index else []), *lines):
            console.line(line)
        for notice in notices:
            console.warn(path, notice.words)


def export(arguments: Namespace, console: Console) -> None:
    from huun.cli import exchange

    documents = []
    for path, document, notices in _readable(arguments, console):
        documents.append(document)
        for notice in notices:
            console.warn(path, notice.words)
    if not console.failed:
        exchange.export(documents, arguments, console)


def import_roster(arguments: Namespace, console: Console) -> None:
    from huun.cli import exchange

    exchange.import_roster(arguments, console)


COMMANDS: dict[str, Callable[[Namespace, Console], None]] = {
    "pdf": pdf,
    "show": show,
    "import": import_roster,
    "export": export,
    **dict.fromkeys(GAME_COMMANDS, lambda arguments, console: arguments.run(arguments, console)),
}
