"""Copies of unsaved work. Each running Huun writes to a folder of its own, which it keeps locked."""

import contextlib
import json
import os
import shutil
import time
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import Words
from huun.core.model import Document
from huun.storage import files
from huun.storage.atomic_write import ABANDONED_SECONDS, write_whole
from huun.storage.library_files import make_folder
from huun.storage.versions import digest

if TYPE_CHECKING:
    from filelock import BaseFileLock

# A whole Huun file, and a note of the file that it belongs to. The first is of use without the second.
_WORK, _ORIGIN = ".unsaved", ".origin"


def _lock(folder: Path) -> "BaseFileLock | None":
    """The system's own lock ends with its process, so a process id that is used again misleads nobody."""
    from filelock import FileLock, Timeout

    # One thread takes it, and another gives it up.
    lock = FileLock(folder / "lock", blocking=False, thread_local=False, fallback_to_soft=False)
    try:
        lock.acquire()
    except (Timeout, PermissionError):
        return None
    except OSError:  # A disk that has no locks still has to give the work back.
        pass
    return lock


def _remove(work: Path) -> None:
    with contextlib.suppress(OSError):
        work.unlink(missing_ok=True)
        work.with_suffix(_ORIGIN).unlink()


def _release(folder: Path, lock: "BaseFileLock") -> None:
    lock.release()
    if not any(folder.glob(f"*{_WORK}")):
        shutil.rmtree(folder, ignore_errors=True)


def fingerprint(data: Document) -> str:
    return digest(files.serialise(data))


class Unsaved(NamedTuple):
    data: Document
    path: Path | None
    # What the file held when it was last read or written.
    saved: Document


class Recovery:
    """This run's copies. Nothing is on disk until there is something to keep."""

    def __init__(self, root: Path) -> None:
        self._folder = root / os.urandom(8).hex()
        self._lock: BaseFileLock | None = None
        self._written: dict[str, Unsaved | None] = {}

    def keep(self, unsaved: Mapping[str, Unsaved]) -> None:
        """Holds these and no others. If one fails, its last copy stays, the rest are written, and it raises."""
        for key in self._written.keys() - unsaved.keys():
            _remove(self._folder / f"{key}{_WORK}")
            del self._written[key]
        failures = []
        for key, work in unsaved.items():
            try:
                self._write(key, work)
            except Exception as error:  # Whatever is wrong with one document, the others are still worth keeping.
                failures.append(error)
        if failures:
            raise failures[0]

    def _write(self, key: str, work: Unsaved) -> None:
        if not (self._lock and self._folder.is_dir()):
            make_folder(self._folder)
            if self._lock:
                self._lock.release()
            self._lock = _lock(self._folder)
        file = self._folder / f"{key}{_WORK}"
        before = self._written.get(key) if file.exists() else None
        # Listed as half done, so that a failure below is tried again, and cleared away in its turn.
        self._written[key] = None
        if not before or before.data is not work.data:
            write_whole(file, files.serialise(work.data))
        if not before or before.path != work.path or before.saved is not work.saved:
            origin = {"path": str(work.path), "saved": fingerprint(work.saved)} if work.path else {}
            write_whole(file.with_suffix(_ORIGIN), json.dumps(origin).encode())
        self._written[key] = work

    def close(self) -> None:
        """Whatever is still kept becomes a leftover for the next run."""
        if self._lock:
            _release(self._folder, self._lock)
        self._lock = None


class Leftover(Struct, frozen=True):
    file: Path
    written_at: float
    # None if the copy is damaged, and then `fault` says how.
    data: Document | None
    fault: Words = ""
    path: Path | None = None
    # The fingerprint of the file that the work started from.
    saved: str = ""

    def discard(self) -> None:
        _remove(self.file)


def _todays_fingerprint(path: Path, saved: str) -> str:
    """A Huun of an older format took its fingerprint of other bytes."""
    with contextlib.suppress(OSError, HuunError):
        if path.is_file() and path.stat().st_size <= files.MAX_BYTES:
            raw = path.read_bytes()
            if saved in (digest(raw), digest(files.tidied(raw))):
                return fingerprint(files.parse(raw))
    return saved


def _read(file: Path) -> Leftover:
    written_at = 0.0
    with contextlib.suppress(OSError):
        written_at = file.stat().st_mtime
    try:
        data = files.load(file)
    except HuunError as error:
        return Leftover(file, written_at, None, error.words)
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        origin = json.loads(file.with_suffix(_ORIGIN).read_bytes())
        path = Path(origin["path"]).resolve()
        return Leftover(file, written_at, data, "", path, _todays_fingerprint(path, str(origin["saved"])))
    return Leftover(file, written_at, data)


class Leftovers:
    """The copies of runs that have ended, newest first. No other Huun is offered them until `release`."""

    def __init__(self, root: Path) -> None:
        self._locks: dict[Path, BaseFileLock] = {}
        for folder in root.glob("*/"):
            with contextlib.suppress(OSError):
                # A new and empty folder may be one that its owner is about to lock.
                settled = any(folder.glob(f"*{_WORK}")) or time.time() - folder.stat().st_mtime > ABANDONED_SECONDS
                if settled and (lock := _lock(folder)):
                    self._locks[folder] = lock
        found = (_read(file) for folder in self._locks for file in folder.glob(f"*{_WORK}"))
        self.found = sorted(found, key=lambda leftover: -leftover.written_at)

    def release(self) -> None:
        while self._locks:
            _release(*self._locks.popitem())
