"""The `.huun` file: indented UTF-8 JSON with a format version and a kind."""

import hashlib
import json
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from pydantic import ValidationError

from huun.core.errors import HuunError, Notice
from huun.core.i18n import joined, msg
from huun.core.limits import MAX_BYTES as MAX_BYTES
from huun.core.limits import MAX_PDF_BYTES
from huun.core.model import FORMAT, Document
from huun.core.unknown import closest
from huun.games.registry import KINDS
from huun.pdf import attachments
from huun.storage import json_text
from huun.storage.atomic_write import cannot_open, cannot_write, cause_of, write_whole
from huun.storage.encodings import encoding_title, is_unicode
from huun.storage.long_paths import reachable
from huun.storage.migrations import upgraded, version_of
from huun.storage.validation_messages import must_be, refusal

SUFFIX = ".huun"
_ENVELOPE = ("format", "kind")
# A year's campaign takes a second to parse, and the library and every save would parse it again.
LARGE = 500_000
_IN_MEMORY: WeakValueDictionary[bytes, Document] = WeakValueDictionary()


def load(path: Path) -> Document:
    """The document in a file, or the first of those in a PDF. The file is only ever read here."""
    return load_all(path)[0]


def load_all(path: Path) -> list[Document]:
    """The document in a `.huun` file, or all those that a PDF carries: never none."""
    return [document for document, _ in load_with_notices(path)]


def load_with_notices(path: Path) -> list[tuple[Document, list[Notice]]]:
    """Each document, with the warnings about how it was read."""
    try:
        with reachable(path).open("rb") as file:
            if not attachments.starts_like_pdf(head := file.read(attachments.HEAD)):
                return [_parse(head + file.read(MAX_BYTES))]
            contents = attachments.documents_in(head + file.read(MAX_PDF_BYTES))
        json_text.check_size(*contents)
        return [_parse(content) for content in contents]
    except (OSError, HuunError) as error:
        raise cannot_open(path, cause_of(error)) from error


def is_pdf(path: Path) -> bool:
    """By what the file holds, whatever it is called. False if it cannot be read."""
    try:
        if not reachable(path).is_file():
            return False
        with reachable(path).open("rb") as file:
            return attachments.starts_like_pdf(file.read(attachments.HEAD))
    except OSError:
        return False


def save(document: Document, path: Path, *, sweep: bool = True) -> None:
    write_whole(path, savable(document, path), sweep=sweep)


def savable(document: Document, path: Path) -> bytes:
    """The bytes for `path`, unless they would replace a PDF or could not be opened again."""
    raw = serialise(document)
    try:
        if is_pdf(path):
            raise HuunError(msg("a .huun file must not take the place of a PDF"))
        json_text.check_size(raw)
    except HuunError as error:
        raise cannot_write(path, error.words) from error
    if len(raw) > LARGE:
        _IN_MEMORY[hashlib.sha256(raw).digest()] = document
    return raw


def serialise(document: Document, version: int = FORMAT) -> bytes:
    data = {"format": version, "kind": document.kind, **document.model_dump(exclude_defaults=True)}
    # Half an emoji under an unknown key cannot be UTF-8, but its escape is still JSON.
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode(errors="backslashreplace")


def parse(raw: bytes) -> Document:
    return _parse(raw)[0]


def _parse(raw: bytes) -> tuple[Document, list[Notice]]:
    key = hashlib.sha256(raw).digest() if len(raw) > LARGE else b""
    if known := _IN_MEMORY.get(key):
        return known, []
    data, encoding = json_text.read(raw)
    document = upgraded(*_as_written(data))
    if key and is_unicode(encoding):
        _IN_MEMORY[key] = document
    words = msg(
        "The file is not in Unicode, so it was read as {encoding}. If its text looks wrong, save it as UTF-8 "
        "in a text editor.",
        encoding=encoding_title(encoding),
    )
    return document, [] if is_unicode(encoding) else [Notice("encoding", words)]


def _as_written(data: object) -> tuple[Document, int]:
    """Before any migration, and its format."""
    keys = _enveloped(data)
    version, kind = version_of(keys["format"]), str(keys["kind"]).strip().lower()
    if kind not in KINDS:
        allowed = msg("one of: {choices}", choices=joined(KINDS))
        raise HuunError(must_be("kind", keys["kind"], allowed))
    try:
        return KINDS[kind].model.model_validate({**keys, "format": FORMAT, "kind": kind}), version
    except ValidationError as error:
        raise HuunError(refusal(error)) from error


def tidied(raw: bytes) -> bytes:
    """A file as the Huun of its own format would save it."""
    return serialise(*_as_written(json_text.read(raw)[0]))


def _enveloped(data: object) -> dict[str, Any]:
    keys = data if isinstance(data, dict) else {}
    for wanted in (key for key in _ENVELOPE if key not in keys):
        if typed := closest(wanted, keys):
            raise HuunError(msg("the key “{typed}” should be spelt “{key}”", typed=typed, key=wanted))
        raise HuunError(msg("it is not a Huun file, which has the keys “format” and “kind”"))
    return keys
