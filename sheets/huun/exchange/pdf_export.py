"""Documents as one PDF."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from huun.core.errors import HuunError, Notice
from huun.core.house_settings import Rules
from huun.core.i18n import Translator, joined, msg
from huun.core.limits import MAX_ATTACHED
from huun.core.model import Document
from huun.games.kind import AnyKind
from huun.games.registry import GAMES, KINDS
from huun.pdf.options import FULL, LAYOUTS, PAPERS, PrintOptions
from huun.storage.atomic_write import file_name
from huun.storage.files import SUFFIX, serialise
from huun.storage.json_text import check_size

if TYPE_CHECKING:
    from huun.pdf.pen import Pen


class Pdf(Struct, frozen=True):
    data: bytes
    notices: tuple[Notice, ...]
    # To be flipped on the short edge.
    two_sided: bool = False


def make_pdf(
    sheets: Sequence[Document | str], options: PrintOptions, progress: Callable[[int, int], None] | None = None
) -> Pdf:
    """A kind's id in place of a document stands for its blank sheet. `progress(done, total)` follows each sheet."""
    from huun.core.ready_made import in_language
    from huun.pdf.pen import Pen
    from huun.pdf.tick_names import sheet_prefix

    shown = [in_language(s, options.language) if isinstance(s, Document) else s for s in sheets]
    names = joined(KINDS[s.kind].printed_name(s, options) for s in shown[:5] if isinstance(s, Document))
    pen = Pen(options, Translator(options.language)(names) or "Huun")
    notices: list[Notice] = []
    for done, sheet in enumerate(shown, 1):
        kind, document = (KINDS[sheet], None) if isinstance(sheet, str) else (KINDS[sheet.kind], sheet)
        if kind.parts and not options.chosen(kind.parts):
            offered = joined(part.id for part in options.offered(kind.parts))
            raise HuunError(msg("There is nothing to print. Choose from these parts: {parts}.", parts=offered))
        pen.form = None
        if options.fillable and kind.describe:
            stored = sheets[done - 1]
            prefix = sheet_prefix(done, serialise(stored) if isinstance(stored, Document) else b"")
            pen.start_form(prefix, kind.tallies(document) if document else {})
        notices += _draw(pen, kind, document)
        if progress:
            progress(done, len(sheets))
    carried = [s for s in sheets if options.attach and isinstance(s, Document) and KINDS[s.kind].may_attach(options)]
    notices += _attach(pen, carried) if carried else ()
    pdf = _finished(pen)
    return Pdf(pdf.data, (*pdf.notices, *notices), options.layout == "booklet")


def count_pages(document: Document, options: PrintOptions) -> int:
    """Quicker than making them."""
    from huun.core.ready_made import in_language
    from huun.pdf.page_counter import PageCounter

    counter = PageCounter(options)
    _draw(counter, KINDS[document.kind], in_language(document, options.language))
    return counter.pages


def _draw(pen: "Pen", kind: AnyKind, document: Document | None) -> list[Notice]:
    options, name, notices = (
        pen.options,
        document.name[:80] if document and document.name.strip() else kind.model.untitled,
        [],
    )
    pen.look = kind.look
    pen.use_paper(*PAPERS[options.paper])
    if options.fillable and not kind.describe:
        words = msg("Only a player’s character has tick boxes, so “{name}” is printed without them.", name=name)
        notices.append(Notice("not_fillable", words))
    if options.layout != FULL and kind.describe:
        from huun.pdf.layouts.registry import lay_out

        return lay_out(pen, kind.describe(options, document))
    if options.layout != FULL:
        words = msg(
            "Only a player’s character has the layout “{layout}”, so “{name}” is printed on its usual pages.",
            layout=LAYOUTS[options.layout],
            name=name,
        )
        notices.append(Notice("no_such_layout", words))
    kind.draw(pen, document)
    return notices


def _attach(pen: "Pen", documents: Sequence[Document]) -> tuple[Notice, ...]:
    left_out = Notice(
        "not_attached", msg("The sheets are too many to travel inside one PDF, so it has only the pages.")
    )
    if len(documents) > MAX_ATTACHED:
        return (left_out,)
    contents = [serialise(document) for document in documents]
    try:
        check_size(*contents)
    except HuunError:
        return (left_out,)
    names: list[str] = []
    for document in documents:
        names.append(file_name(document.name, Translator(pen.options.language)(document.untitled), SUFFIX, names))
    pen.attach(list(zip(names, contents, strict=True)))
    return ()


def make_party_pdf(characters: Sequence[Document], options: PrintOptions) -> Pdf:
    """The GM's summary: one for each game among the characters."""
    from huun.core.ready_made import in_language
    from huun.pdf.pen import Pen

    characters = [in_language(character, options.language) for character in characters]
    pen = Pen(options, Translator(options.language)(msg("The party")))
    for kind in (KINDS[key] for key in dict.fromkeys(character.kind for character in characters)):
        members = [character for character in characters if character.kind == kind.id]
        if kind.draw_party is None:
            raise HuunError(msg("“{name}” is not a player’s character.", name=members[0].title))
        pen.look = kind.look
        kind.draw_party(pen, members)
    return _finished(pen)


def _finished(pen: "Pen") -> Pdf:
    from huun.pdf.fonts import PLACEHOLDER

    if not pen.missing:
        return Pdf(pen.finish(), ())
    missing = [f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in sorted(pen.missing)]
    words = msg(
        "The sheet’s fonts lack these characters, so {placeholder} stands in their place: {characters}",
        placeholder=PLACEHOLDER,
        characters=joined([*missing[:20], "…" if missing[20:] else ""]),
    )
    return Pdf(pen.finish(), (Notice("glyph_missing", words),))


def make_gm_screen(game: str, options: PrintOptions, rules: Rules | None = None) -> Pdf:
    from huun.pdf.gm_screen import TITLE, draw_gm_screen
    from huun.pdf.pen import Pen

    title = GAMES[game].title
    pen = Pen(options, Translator(options.language)(joined((TITLE, title), " · ")))
    reference = GAMES[game].reference(rules)
    pen.look = reference.look
    draw_gm_screen(pen, title, reference)
    return Pdf(pen.finish(), ())
