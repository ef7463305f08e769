"""A file's bytes as JSON data, in whatever encoding an editor left them, and within the limits."""

import codecs
import json
from typing import Any

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.limits import MAX_BYTES, MAX_DEPTH, MAX_RECORDS, MAX_VALUES


def check_size(*texts: bytes) -> None:
    """Counts without parsing: a few megabytes of `{},` would take gigabytes to parse."""
    if sum(map(len, texts)) > MAX_BYTES:
        raise HuunError(msg("it is larger than {n} MB", n=MAX_BYTES // 1_000_000))
    if sum(map(len, texts)) <= MAX_RECORDS:
        return
    too_many = HuunError(msg("it holds more than {n} values", n=MAX_VALUES))
    raw = b"".join(map(_single_byte_marks, texts)).replace(b"\\\\", b"").replace(b'\\"', b"")
    if raw.count(b'"') > 4 * MAX_VALUES:
        raise too_many
    marks = b"".join(raw.split(b'"')[::2])
    records = marks.count(b"{")
    if marks.count(b",") + marks.count(b"[") + records > MAX_VALUES:
        raise too_many
    if records > MAX_RECORDS:
        raise HuunError(msg("it holds more than {n} rows in all", n=MAX_RECORDS))


def _single_byte_marks(raw: bytes) -> bytes:
    """In UTF-16, half of a letter may look like a quote or a comma."""
    encoding = json.detect_encoding(raw)
    return raw if encoding.startswith("utf-8") else raw.decode(encoding, "ignore").encode("ascii", "replace")


def read(raw: bytes) -> Any:
    check_size(raw)
    return _parsed(_decoded(raw))


def _decoded(raw: bytes) -> str:
    if not raw.strip(b" \t\r\n") or raw in (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        raise HuunError(msg("it is empty"))
    if not raw.strip(b"\0 \t\r\n"):
        raise HuunError(msg("it is filled with zeros, as happens after a power cut or a failed copy"))
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        # A file cut off inside a letter should be reported as cut off.
        if error.reason in ("unexpected end of data", "truncated data"):
            return raw.decode(encoding, errors="ignore")
        if encoding != "utf-8" or _is_mostly_utf8(raw):
            before = error.object[: error.start].decode(encoding, errors="ignore")
            raise HuunError(msg("its text is damaged at line {line}", line=before.count("\n") + 1)) from error
    try:
        return raw.decode("cp1251")
    except UnicodeDecodeError as error:
        raise HuunError(msg("it is not a text file")) from error


def _is_mostly_utf8(raw: bytes) -> bool:
    """One bad byte must not turn every Russian word into Windows-1251 gibberish."""
    text = raw[:1_000_000].decode(errors="replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken > 2 * broken


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            raise HuunError(msg("the key “{key}” is given twice", key=key[:60]))
        result[key] = value
    return result


def _whole(digits: str) -> int:
    # Python takes quadratic time over a long number.
    if len(digits) > 100:
        raise ValueError(digits[:100])
    return int(digits)


def _parsed(text: str) -> Any:
    too_deep = msg("it is nested more than {n} levels deep", n=MAX_DEPTH)
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole, strict=False)
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        # A copy that failed halfway may end in zeros.
        if not text[error.pos :].strip("\0 \t\r\n") or error.msg.startswith("Unterminated"):
            raise HuunError(msg("it is cut off at line {line}, column {column}", **where)) from error
        raise HuunError(
            msg("there is a mistake at line {line}, column {column}; check the commas, quotes and brackets", **where)
        ) from error
    except RecursionError as error:
        raise HuunError(too_deep) from error
    except ValueError as error:
        raise HuunError(msg("it holds a number that is too long")) from error
    level = [data]
    for _ in range(MAX_DEPTH):
        nested = (node for node in level if isinstance(node, (dict, list)))
        level = [child for node in nested for child in (node.values() if isinstance(node, dict) else node)]
    if level:
        raise HuunError(too_deep)
    return data
