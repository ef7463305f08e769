"""The `.huun` files inside a PDF.

They are found without PDFium, which would inflate a stream of any size and must stay on one thread. A stream is never
packed inside another, so an attachment can still be found after some other program has saved the PDF again.
"""

import re
import zlib
from itertools import islice

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.limits import MAX_ATTACHED, MAX_BYTES, MAX_PDF_BYTES

# A mail gateway may put a few lines before the header.
HEAD = 1024
_EMBEDDED = re.compile(rb"/EmbeddedFile[\s/>]")
_STREAM = re.compile(rb">>\s*stream\r?\n")
_PLACE = re.compile(rb"/HuunPlace\s*\[\s*(\d{1,6})\s+(\d{1,6})\s*\]")
_OUR_START = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"format"\s*:[^,]{1,20},\s*"kind"')
_REACH = 2000
_DAMAGED = msg("the PDF is damaged, and the sheet inside it cannot be read")


def starts_like_pdf(head: bytes) -> bool:
    before, mark, _ = head[:HEAD].partition(b"%PDF-")
    return bool(mark) and b"{" not in before


def documents_in(pdf: bytes) -> list[bytes]:
    """In the order of their pages."""
    if len(pdf) > MAX_PDF_BYTES:
        raise HuunError(msg("it is larger than {n} MB", n=MAX_PDF_BYTES // 1_000_000))
    marks = list(islice(_EMBEDDED.finditer(pdf), MAX_ATTACHED + 1))
    if len(marks) > MAX_ATTACHED:
        raise HuunError(msg("it holds more than {n} attachments", n=MAX_ATTACHED))
    found: list[tuple[int, bytes]] = []
    expected, room = 0, MAX_BYTES
    for mark in marks:
        stream = _STREAM.search(pdf, mark.start(), mark.end() + _REACH)
        if not stream or b"obj" in pdf[mark.start() : stream.end()]:
            continue
        keys = pdf[max(0, mark.start() - _REACH) : stream.end()].rpartition(b" obj")[2]
        place = _PLACE.search(keys)
        expected = max(expected, int(place[2]) if place else 0)
        # Someone else's attachment is none of our business, however large.
        if not place and not _OUR_START.match(_content(pdf, stream.end(), keys, 200) or b""):
            continue
        if (content := _content(pdf, stream.end(), keys, room)) is None:
            raise _unreadable(pdf)
        if (room := room - len(content)) < 0:
            raise HuunError(msg("what is attached to it is larger than {n} MB", n=MAX_BYTES // 1_000_000))
        found.append((int(place[1]) if place else 0, content))
    if len(found) < expected or (not found and (_is_encrypted(pdf) or b"%%EOF" not in pdf[-HEAD:])):
        raise _unreadable(pdf)
    if not found:
        raise HuunError(msg("this PDF has no Huun file inside; ask for the .huun file, or for a PDF exported with it"))
    return [content for _, content in sorted(found, key=lambda pair: pair[0])]


def _is_encrypted(pdf: bytes) -> bool:
    return b"/Encrypt" in pdf


def _unreadable(pdf: bytes) -> HuunError:
    return HuunError(msg("the PDF is encrypted; ask for a copy without a password") if _is_encrypted(pdf) else _DAMAGED)


def _content(pdf: bytes, start: int, keys: bytes, most: int) -> bytes | None:
    """Cut at one byte over `most`. None if it is damaged."""
    if b"/Filter" not in keys:
        plain = pdf[start : start + most + len(b"\r\nendstream")]
        end = re.search(rb"endstream\s+endobj", plain)
        content = plain[: end.start() if end else most + 1]
        return content if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{") else None
    inflater = zlib.decompressobj()
    parts: list[bytes] = []
    size = 0
    try:
        # Deflate may pad without end, so the input is bounded too: sound data never grows by much.
        for at in range(start, len(pdf), 4096):
            parts.append(inflater.decompress(pdf[at : at + 4096], most + 1 - size))
            size += len(parts[-1])
            if inflater.eof or size > most:
                return b"".join(parts)
            if at - start > 2 * size + 4096:
                break
    except zlib.error:
        pass
    return None
