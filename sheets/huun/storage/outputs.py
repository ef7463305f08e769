"""An output takes the place of nothing but an earlier output of its own type."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from huun.core import portrait
from huun.core.i18n import msg
from huun.pdf import attachments
from huun.storage.atomic_write import cannot_write, cause_of
from huun.storage.long_paths import reachable, real

_SIGNATURES = {".png": b"\x89PNG", ".xlsx": b"PK\3\4", ".huun": b"{"}
_BYTE_ORDER_MARKS_AND_BLANKS = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
# Endings by which a system would hand the file to the wrong program. Others, such as `.part`, are the user's business.
_TYPES = {
    *("huun", "json", "pdf", "csv", "tsv", "xlsx", "xlsm", "xls", "ods"),
    *("txt", "md", "html", "doc", "docx", "odt", "rtf", "svg", "zip"),
    *portrait.SUFFIXES,
}


def check_output(path: Path, suffix: str, inputs: Iterable[Path]) -> None:
    """Raises HuunError unless a file of the type `suffix` may be written there."""
    for source in inputs:
        with contextlib.suppress(OSError):  # A file that is not there cannot be lost.
            if reachable(path).samefile(reachable(source)):
                raise cannot_write(path, msg("it would replace {file}, which Huun is reading from", file=source))
    if (named := path.suffix.lower()) != suffix and named[1:] in _TYPES:
        raise cannot_write(path, msg("its name must end in {right}, not {wrong}", right=suffix, wrong=named))
    try:
        if (old := reachable(path)).is_file() and old.stat().st_size and not _is_of_type(old, suffix):
            raise cannot_write(path, msg("it would replace a file of another type"))
    except OSError as error:
        raise cannot_write(path, cause_of(error)) from error


def _is_of_type(path: Path, suffix: str) -> bool:
    with path.open("rb") as file:
        head = file.read(attachments.HEAD)
    if attachments.starts_like_pdf(head):
        return suffix == ".pdf"
    start = head.lstrip(_BYTE_ORDER_MARKS_AND_BLANKS)
    found = next((known for known, signature in _SIGNATURES.items() if start.startswith(signature)), None)
    expected = suffix if suffix in (".pdf", *_SIGNATURES) else None
    # Plain text has no signature, and every office document has the same, so the real name counts too.
    return found == expected and real(path).suffix.lower() == suffix
