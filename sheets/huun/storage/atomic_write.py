"""A write is whole or has not happened."""

import contextlib
import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from huun.core.errors import HuunError
from huun.core.i18n import Words, msg
from huun.storage import long_paths

T = TypeVar("T")

_NO_ACCESS = msg("access is denied; it may be read-only, or open in another program")
_CAUSES: dict[int | None, Words] = {
    errno.ENOENT: msg("there is no such file or folder"),
    errno.ENOTDIR: msg("there is no such file or folder"),
    errno.EACCES: _NO_ACCESS,
    errno.EPERM: _NO_ACCESS,
    errno.EBUSY: _NO_ACCESS,
    errno.EROFS: msg("the disk is read-only"),
    errno.ENOSPC: msg("the disk is full"),
    errno.EISDIR: msg("it is a folder, not a file"),
    errno.EEXIST: msg("a file of that name is in the way"),
    errno.ENAMETOOLONG: msg("the name is too long"),
}
_DRAFT = re.compile(r"\.huun-[0-9a-f]{12}\.tmp")
# No write takes this long, so an older draft belongs to a process that was killed.
ABANDONED_SECONDS = 600
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4)
_COPYFILE_XATTR = 4


def cause_of(error: OSError | HuunError) -> Words:
    return error.words if isinstance(error, HuunError) else _CAUSES.get(error.errno, error.strerror or str(error))


def cannot_open(file: Path, cause: Words) -> HuunError:
    return HuunError(msg("Could not open {file}: {cause}.", file=file, cause=cause))


def cannot_write(file: Path | str, cause: Words) -> HuunError:
    return HuunError(msg("Could not write {file}: {cause}.", file=file, cause=cause))


def write_whole(path: Path, data: bytes, *, sweep: bool = True) -> None:
    """`sweep` lists the folder for abandoned drafts, which a batch of writes need do only once."""
    try:
        # Resolved, so that saving through a link updates the file and keeps the link.
        real = long_paths.real(path)
        _replace(real, data)
    except OSError as error:
        raise cannot_write(path, cause_of(error)) from error
    if sweep:
        _sweep(real.parent)


def _replace(path: Path, data: bytes) -> None:
    existed = path.exists()
    if existed and not path.is_file():
        raise OSError(errno.EISDIR if path.is_dir() else errno.EACCES, "")
    # A rename would get past a file's own read-only mark.
    if existed and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "")
    draft = path.with_name(f".huun-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            # Before the data, whose writing sets the time afresh.
            if existed:
                _copy_attributes(path, draft)
            file.write(data)
            file.flush()
            _flush(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    _sync(path.parent)


def _copy_attributes(path: Path, draft: Path) -> None:
    """The mode, and extended attributes such as a file manager's tags. Memory sticks and shares may have neither."""
    with contextlib.suppress(OSError):
        shutil.copystat(path, draft)
    if sys.platform == "darwin":
        import ctypes

        # Python copies extended attributes only on Linux.
        ctypes.CDLL(None).copyfile(bytes(path), bytes(draft), None, _COPYFILE_XATTR)


def _flush(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's own cache. Shares cannot go further.
        with contextlib.suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def patiently(act: Callable[[], T]) -> T:
    """On Windows and its shares, a virus scanner, an indexer or a syncing program holds a file for a moment."""
    for pause in _RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def _sync(folder: Path) -> None:
    """Makes the rename outlast a power cut. Windows and some shares cannot, and the file is written all the same."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)


def _sweep(folder: Path) -> None:
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if _DRAFT.fullmatch(entry.name) and time.time() - entry.stat().st_mtime > ABANDONED_SECONDS:
                Path(entry.path).unlink()


def file_name(name: str, fallback: str, suffix: str, taken: Collection[str] = ()) -> str:
    """A name that is legal on every system, keeps Cyrillic, and differs from the `taken` ones."""
    from pathvalidate import sanitize_filename
    from pathvalidate.handler import ReservedNameHandler

    words = " ".join(sanitize_filename(name, " ", reserved_name_handler=ReservedNameHandler.as_is).split()).strip(". ")
    # Tidying may have laid bare a name that Windows reserves.
    marked = ReservedNameHandler.add_leading_underscore
    stem = sanitize_filename(words, max_len=160, fs_encoding="utf-8", reserved_name_handler=marked) or fallback
    used = {other.casefold() for other in taken}
    candidate, copy = stem + suffix, 1
    while candidate.casefold() in used:
        copy += 1
        candidate = f"{stem} {copy}{suffix}"
    return candidate
