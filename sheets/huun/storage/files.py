"""The `.huun` file: indented UTF-8 JSON with a format version and a kind."""

import codecs
import json
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from huun.core.errors import HuunError
from huun.core.model import FORMAT, Document
from huun.core.text import joined, msg
from huun.games import KINDS
from huun.storage.refusals import refusal, shown
from huun.storage.safe_write import cause_of, write_whole

SUFFIX = ".huun"
MAX_BYTES = 50_000_000
MAX_DEPTH = 40


def load(path: Path) -> Document:
    """The document in a file, which is only ever read here."""
    try:
        with path.open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except (OSError, HuunError) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error.words
        raise HuunError(msg("Could not open {file}: {cause}.", file=path, cause=cause)) from error


def save(document: Document, path: Path) -> None:
    write_whole(path, serialise(document))


def serialise(document: Document) -> bytes:
    data = {"format": FORMAT, "kind": document.kind, **document.model_dump(exclude_defaults=True)}
    # Half an emoji under an unknown key cannot be UTF-8, but its escape is still JSON.
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode(errors="backslashreplace")


def parse(raw: bytes) -> Document:
    if len(raw) > MAX_BYTES:
        raise HuunError(msg("it is larger than {n} MB", n=MAX_BYTES // 1_000_000))
    data = _json(_decoded(raw))
    if not isinstance(data, dict) or "format" not in data or "kind" not in data:
        raise HuunError(msg("it is not a Huun file, which has the keys “format” and “kind”"))
    version, kind = str(data["format"]).strip(), str(data["kind"]).strip().lower()
    if version.isdecimal() and len(version) < 10 and int(version) > FORMAT:
        raise HuunError(msg("it comes from a newer Huun (format {n}); update Huun to open it", n=version))
    if version != str(FORMAT):
        raise HuunError(
            msg("{key} is {value}, but must be {allowed}", key="format", value=shown(data["format"]), allowed=FORMAT)
        )
    if kind not in KINDS:
        allowed = msg("one of: {choices}", choices=joined(KINDS))
        raise HuunError(
            msg("{key} is {value}, but must be {allowed}", key="kind", value=shown(data["kind"]), allowed=allowed)
        )
    try:
        document: Document = KINDS[kind].model.model_validate({**data, "format": FORMAT, "kind": kind})
    except ValidationError as error:
        raise HuunError(refusal(error)) from error
    return document


def _decoded(raw: bytes) -> str:
    if not raw.strip(b"\0 \t\r\n"):
        raise HuunError(msg("it is empty"))
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        # A UTF-8 file cut off inside a letter is still UTF-8, and should be reported as cut off.
        if error.reason == "unexpected end of data" or raw.startswith(codecs.BOM_UTF8):
            return raw[: error.start].decode("utf-8-sig", errors="replace")
    try:
        return raw.decode("cp1251")
    except UnicodeDecodeError as error:
        raise HuunError(msg("it is not a text file")) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            raise HuunError(msg("the key “{key}” is given twice", key=key))
        result[key] = value
    return result


def _json(text: str) -> Any:
    too_deep = msg("it is nested more than {n} levels deep", n=MAX_DEPTH)
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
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
        nested = (node for node in level if isinstance(node, dict | list))
        level = [child for node in nested for child in (node.values() if isinstance(node, dict) else node)]
    if level:
        raise HuunError(too_deep)
    return data
