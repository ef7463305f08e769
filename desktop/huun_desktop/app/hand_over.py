"""A double-clicked file goes to the window that is already open.

That window holds a lock and watches a folder, in which a later start leaves a request. Qt's local sockets would do the
same, but every start would then load its network library.
"""

import contextlib
import json
import os
import sys
import time
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, QTimer

# The other window may itself be starting: Explorer starts one program for each selected file.
PATIENCE_SECONDS = 15.0
_REQUEST = ".request"
_RETRY_MS = 200
_ANY_PROCESS = -1


def _screen() -> str:
    """A window on another display is of no use to the user."""
    names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "SESSIONNAME")
    return f"{zlib.crc32(ascii([os.environ.get(name) for name in names]).encode()):08x}"


class HandOver:
    def __init__(self, root: Path) -> None:
        self.folder = root / _screen()
        self._lock = QLockFile(str(self.folder / "lock"))
        # Stale only once its process has ended.
        self._lock.setStaleLockTime(0)

    def held_by_another(self) -> bool:
        """Takes the lock if it is free. Where none can be made, each start has its own window."""
        with contextlib.suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        if self._lock.isLocked() or self._lock.tryLock(0):
            return False
        return self._lock.error() == QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def send(self, files: Sequence[Path]) -> bool:
        """Whether another window has taken them."""
        if not (self.held_by_another() and files):
            return False
        if sys.platform == "win32":
            import ctypes

            # Only the program that the user has just started may bring a window to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        draft = self.folder / f"{time.time_ns()}-{os.getpid()}"
        try:
            draft.write_text(json.dumps([str(file.absolute()) for file in files]), "ascii")
            request = draft.rename(draft.with_suffix(_REQUEST))
        except OSError:
            return False
        end = time.monotonic() + PATIENCE_SECONDS
        while request.exists() and time.monotonic() < end and self.held_by_another():
            time.sleep(0.02)
        # Whoever deletes the request opens its files.
        try:
            request.unlink()
        except OSError:
            return True
        return False

    def take(self) -> list[Path]:
        files: list[Path] = []
        for request in sorted(self.folder.glob(f"*{_REQUEST}")) if self._lock.isLocked() else ():
            with contextlib.suppress(OSError, ValueError, TypeError):
                text = request.read_bytes()
                request.unlink()
                files += map(Path, json.loads(text))
        return files


class Receiver(QObject):
    """Keeps the files for as long as `busy` says, and then gives them to `open_files`."""

    def __init__(
        self, parent: QObject, hand_over: HandOver, busy: Callable[[], object], open_files: Callable[[list[Path]], None]
    ) -> None:
        super().__init__(parent)
        self._hand_over, self._busy, self._open_files = hand_over, busy, open_files
        self._waiting: list[Path] = []
        self._later = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._later.timeout.connect(self._start)
        self._later.start()
        self._watcher: QFileSystemWatcher | None = None

    def _start(self) -> None:
        """Not before the first frame, since a watcher takes a moment to set up."""
        if not self._watcher:
            self._watcher = QFileSystemWatcher([str(self._hand_over.folder)], self)
            self._watcher.directoryChanged.connect(self._look)
        self._look()

    def _look(self) -> None:
        self._waiting += self._hand_over.take()
        if self._waiting and self._busy():
            self._later.start()
        elif self._waiting:
            files, self._waiting = self._waiting, []
            self._open_files(files)
