"""Which encoding a text file is in."""

import codecs
import re

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg

# In order of preference, when two read equally well.
_CODE_PAGES = {
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp866": "DOS 866",
    "koi8-r": "KOI8-R",
    "mac-cyrillic": "Mac Cyrillic",
}
_COMMON = frozenset("оеаинтсрвлкмдпу")
_PUNCTUATION = frozenset("\xa0«»“”„‘’–—…№°·•×")
_SAMPLE = 20_000


def _word_score(word: str) -> int:
    if word.isascii():
        return 0
    foreign = sum(not letter.isascii() for letter in word)
    if re.fullmatch("[а-яёА-ЯЁ]+", word):
        # A wrong code page turns capitals inside out, and common letters into rare ones.
        shaped = 2 if word.istitle() else 1 if word.islower() else 0 if word.isupper() else -3
        return len(word) * shaped + 2 * sum(letter in _COMMON for letter in word.lower())
    accented = re.fullmatch("[a-zA-ZÀ-ÿ]+", word) and foreign * 2 <= len(word)
    return foreign if accented else -2 * foreign


def _score(text: str) -> int:
    signs = (sign for sign in text if not sign.isascii() and not sign.isalpha())
    return sum(map(_word_score, re.findall(r"[^\W\d_]+", text))) + sum(1 if s in _PUNCTUATION else -4 for s in signs)


def _wide(raw: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or by where the zeros of commas and digits fall."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = raw[:4000:2].count(0), raw[1:4000:2].count(0)
    return "utf-16-le" if odd > 4 * even + 1 else "utf-16-be" if even > 4 * odd + 1 else None


def decoded(raw: bytes) -> tuple[str, Words]:
    """The text, and a remark if its encoding is an unusual guess."""
    remark: Words = ""
    try:
        text = raw.decode(_wide(raw) or "utf-8-sig")
    except UnicodeDecodeError:
        text, remark = _guessed(raw)
    if "\0" in (text := text.rstrip("\0")):
        raise HuunError(msg("it is not a text file"))
    return text, remark


def _guessed(raw: bytes) -> tuple[str, Words]:
    text = raw.decode(_wide(raw) or "utf-8-sig", errors="replace")
    lost = text.count("\ufffd")
    whole = len(text) - len(text.encode("ascii", errors="ignore")) - lost
    if _wide(raw) or raw.startswith(codecs.BOM_UTF8) or whole > 2 * lost:
        return text, ""  # Damaged Unicode. Each cell with a lost letter is reported in its place.
    start = re.search(rb"[\x80-\xff]", raw)
    sample = raw[max(0, start.start() - 50) if start else 0 :][:_SAMPLE]
    best = max(_CODE_PAGES, key=lambda page: _score(sample.decode(page, errors="replace")))
    remark = msg("The text was read as {encoding}. If names look wrong, save as CSV UTF-8.", encoding=_CODE_PAGES[best])
    return raw.decode(best, errors="replace"), "" if best == "cp1251" else remark
