"""A file's bytes as JSON data, in whatever encoding an editor left them, and within the limits."""

import codecs
import json
from itertools import chain
from typing import Any

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.limits import MAX_BYTES, MAX_DEPTH, MAX_RECORDS, MAX_VALUES
from huun.storage.encodings import likely_encodings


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


def read(raw: bytes) -> tuple[Any, str]:
    """The data, and the encoding that it was read in."""
    check_size(raw)
    if not raw.strip(b" \t\r\n") or raw in (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        raise HuunError(msg("it is empty"))
    if not raw.strip(b"\0 \t\r\n"):
        raise HuunError(msg("it is filled with zeros, as happens after a power cut or a failed copy"))
    encoding = likely_encodings(raw, ["cp1251"])[0]
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "ignore").count("\n") + 1
        raise HuunError(msg("its text is damaged or cut off at line {line}", line=line)) from error
    return _parsed(text.removeprefix("\ufeff")), encoding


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
        nested = [node.values() if type(node) is dict else node for node in level if type(node) in (dict, list)]
        level = list(chain.from_iterable(nested))
    if level:
        raise HuunError(too_deep)
    return data
