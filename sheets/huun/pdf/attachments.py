"""The `.huun` files and ticks inside a PDF. PDFium would inflate a stream of any size, and must stay on one thread."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.limits import MAX_ATTACHED, MAX_BYTES, MAX_PDF_BYTES

# A mail gateway may put a few lines before the header.
HEAD = 1024
# For the PDF's own packed tables, which is all that pypdf inflates here.
_MAX_TABLE_BYTES = 10_000_000
_DAMAGED = msg("the PDF is damaged, and the sheet inside it cannot be read")
_ENCRYPTED = msg("the PDF is encrypted; ask for a copy without a password")
# Each with its name.
_Streams = Iterator[tuple[str, Any]]


def starts_like_pdf(head: bytes) -> bool:
    before, mark, _ = head[:HEAD].partition(b"%PDF-")
    return bool(mark) and b"{" not in before


@contextmanager
def _reading(pdf: bytes) -> Iterator[None]:
    import logging

    from pypdf import apply_configuration

    # It would report every flaw that it gets past.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    if len(pdf) > MAX_PDF_BYTES:
        raise HuunError(msg("it is larger than {n} MB", n=MAX_PDF_BYTES // 1_000_000))
    limits = {f"{kind}_maximum_output_length": _MAX_TABLE_BYTES for kind in ("zlib", "lzw", "run_length", "brotli")}
    try:
        with apply_configuration(None, embedded_files_maximum_count=MAX_ATTACHED + 1, **limits):
            yield
    except HuunError:
        raise
    except Exception as error:  # A damaged file makes pypdf raise errors of many types.
        raise HuunError(_ENCRYPTED if b"/Encrypt" in pdf else _DAMAGED) from error


def tick_boxes_in(pdf: bytes) -> list[tuple[str, set[bool]]]:
    """Each box's name, and whether it is ticked by its value and by its look. A cut-off or damaged form has none."""
    from pypdf import PdfReader

    def states(*nodes: Any) -> set[bool]:
        values = (node[key] for node in nodes for key in ("/V", "/AS") if key in node)
        return {value.lstrip("/") not in ("Off", "") for value in values if isinstance(value, str)} or {False}

    with suppress(HuunError), _reading(pdf):
        reader: Any = PdfReader(io.BytesIO(pdf))
        notes = (note.get_object() for page in reader.pages for note in page.annotations or ())
        widgets = (note for note in notes if isinstance(note, dict) and note.get("/Subtype") == "/Widget")
        pairs = ((each if "/T" in each or "/Parent" not in each else each["/Parent"], each) for each in widgets)
        return [(str(field["/T"]), states(field, widget)) for field, widget in pairs if "/T" in field]
    return []


def documents_in(pdf: bytes) -> list[bytes]:
    """In the order of their pages."""
    with _reading(pdf):
        found = sorted(_ours(_listed(pdf) if b"%%EOF" in pdf else _remaining(pdf)))
        # A sheet may have been taken out on purpose, but then the rest of the file is sound.
        if len(found) < max((total for _, total, _ in found), default=1):
            list(_listed(pdf, strict=True))
    if not found:
        raise HuunError(msg("this PDF has no Huun file inside; ask for the .huun file, or for a PDF exported with it"))
    return [content for _, _, content in found]


def _listed(pdf: bytes, *, strict: bool = False) -> _Streams:
    """The attachments that the PDF has now, or failing those, the ones pinned to its pages."""
    from pypdf import PdfReader

    reader: Any = PdfReader(io.BytesIO(pdf), strict)
    entries = [file.pdf_object for file in islice(reader.attachment_list, MAX_ATTACHED + 1)]
    notes = (note.get_object() for page in reader.pages for note in page.annotations or ())
    for entry in entries or [note["/FS"] for note in notes if "/FS" in note]:
        key = "/UF" if "/UF" in entry else "/F"
        yield str(entry[key]), entry["/EF"][key if key in entry["/EF"] else "/F"]


def _remaining(pdf: bytes) -> _Streams:
    """A download that was cut off has lost its list of attachments, but Huun writes them before the pages."""
    from pypdf import PdfReader

    reader = PdfReader(io.BytesIO(pdf.rpartition(b"endobj")[0] + b"endobj\nstartxref\n1\n%%EOF"))
    objects = map(reader.get_object, list(reader.xref[0]))
    return (("", each) for each in objects if isinstance(each, dict) and "/HuunPlace" in each)


def _ours(streams: _Streams) -> Iterator[tuple[int, int, bytes]]:
    """Each document after its place, and the number that were exported with it."""
    room = MAX_BYTES
    for index, (name, stream) in enumerate(streams, 1):
        if index > MAX_ATTACHED:
            raise HuunError(msg("it holds more than {n} attachments", n=MAX_ATTACHED))
        # Someone else's attachment is none of our business, however large.
        if "/HuunPlace" in stream or name.lower().endswith(".huun"):
            content = _content(stream, room)
            room -= len(content)
            place, total = stream.get("/HuunPlace", (index, 0))
            yield int(place), int(total), content


def _content(stream: Any, most: int) -> bytes:
    """pypdf's own inflating passes over a wrong checksum, and so would give a sheet with altered numbers."""
    from pypdf.generic import StreamObject

    content, inflater = StreamObject.get_data(stream), zlib.decompressobj()
    if packed := "/Filter" in stream:
        content = inflater.decompress(content, most + 1)
    if len(content) > most:
        raise HuunError(msg("what is attached to it is larger than {n} MB", n=MAX_BYTES // 1_000_000))
    if packed and not inflater.eof:
        raise HuunError(_DAMAGED)
    return content
