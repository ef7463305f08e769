"""An unexpected error is logged and told of calmly, and the documents stay open."""

import contextlib
import sys
import threading
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion

from huun import __version__
from huun.core.i18n import joined, msg
from huun_desktop.documents.workspace import Workspace
from huun_desktop.widgets import dialogs

_LOG_BYTES = 1_000_000
# After a dialog, further errors go only to the log and the status bar for this long.
_QUIET_SECONDS = 30


def _append(log: Path, report: str) -> bool:
    versions = f"Huun {__version__}, Python {sys.version.split()[0]}, Qt {qVersion()}, {sys.platform}"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}  {versions}\n{report}\n")
    except OSError:
        return False
    return True


class ErrorHandler(QObject):
    # Whether it is in the log, and whether it is the first of its kind.
    _caught = Signal(bool, bool)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._log = workspace, workspace.settings.log
        self._last_seen: dict[object, float] = {}
        self._quiet_until = 0.0
        # Queued, because no dialog can open inside a paint event or on another thread.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.catch
        threading.excepthook = lambda hook: self.catch(hook.exc_type, hook.exc_value, hook.exc_traceback)

    def catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        place = (kind, *[(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)][-1:])
        before, now = self._last_seen.get(place), time.monotonic()
        if before is None or now - before > _QUIET_SECONDS:
            self._last_seen[place] = now
            report = "".join(traceback.format_exception(kind, error, trace))
            with contextlib.suppress(OSError, AttributeError, ValueError):  # A window may have no console.
                sys.stderr.write(report)
            self._caught.emit(_append(self._log, report), before is None)
        # A painter left alive in one of the frames would bring Qt down.
        traceback.clear_frames(trace)

    def _tell(self, logged: bool, first: bool) -> None:
        workspace = self._workspace
        safe = workspace.autosave.flush()
        log = (
            msg("The details are in this file, which is sent nowhere:\n{file}", file=self._log)
            if logged
            else msg("The details could not be written to {file}.", file=self._log)
        )
        if not first or time.monotonic() < self._quiet_until:
            workspace.remarked.emit(msg("Something went wrong again. See {file}", file=self._log))
            return
        state = (
            msg("Your documents are still open, and there is a spare copy of all unsaved work.")
            if safe
            else msg("Your documents are still open. Please save them now.")
        )
        words = joined(
            (msg("Something went wrong in Huun, and the last action may not have finished."), state, log), "\n\n"
        )
        self._quiet_until = float("inf")
        try:
            dialogs.ask(workspace.window, words, {"on": msg("Carry on")}, "icon")
        finally:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
