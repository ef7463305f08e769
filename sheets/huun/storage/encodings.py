"""Which encoding a text file is in."""

import codecs
import json
import re
from collections.abc import Iterable

# Python's names, and those that people know.
CODE_PAGES = {
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp866": "DOS 866",
    "koi8-r": "KOI8-R",
    "mac-cyrillic": "Mac Cyrillic",
}
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_SAMPLE = 1_000_000


def likely_encodings(raw: bytes, code_pages: Iterable[str]) -> list[str]:
    """The likeliest first. The last is always a form of Unicode, in which the text may be damaged."""
    wide = b"\0" in raw.rstrip(b"\0")
    if not wide and raw.decode(errors="ignore").encode() == raw:
        return ["utf-8"]
    from charset_normalizer import from_bytes

    # Commas and digits count as noise, and a table has enough of them to drown its words.
    sample = raw if wide else re.sub(rb"[^A-Za-z\x80-\xff]+", b" ", raw[:_SAMPLE])
    matches = from_bytes(sample, cp_isolation=["utf-8", *_WIDE] if wide else [*code_pages], threshold=float("inf"))
    return [*(codecs.lookup(match.encoding).name for match in matches), json.detect_encoding(raw)]


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf")


def encoding_title(encoding: str) -> str:
    return CODE_PAGES.get(encoding, encoding.upper())
