"""Keeps the recovery copies in step with the open documents, away from the thread that paints."""

import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait

from PySide6.QtCore import QObject, QTimer, Signal

from huun.core.errors import HuunError
from huun.storage.recovery import Recovery, Unsaved
from huun_desktop.documents.tabs import Tabs

# Counted from the first edit, not the last, so that steady typing cannot put it off.
_DELAY_MS = 700
# Writing slows the window down. While edits keep coming, it waits this many times as long as it last took.
_REST = 20


class Autosave(QObject):
    # Why, once for each run of failures.
    failed = Signal(object)

    def __init__(self, tabs: Tabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._recovery = Recovery(tabs.settings.recovery)
        # After each call into Qt the window waits this long for the writer to give way. Python's own is 5 ms.
        sys.setswitchinterval(0.0002)
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] | None = None
        self._sent: dict[str, Unsaved] = {}
        self._failing = self._closed = False
        self._seen: dict[str, Unsaved] = {}
        self._rests_until = 0.0
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._tick)
        tabs.changed.connect(self._soon)
        tabs.rearranged.connect(self._soon)

    def _soon(self) -> None:
        if not self._timer.isActive() and not self._closed:
            self._timer.start()

    def _unsaved(self) -> dict[str, Unsaved]:
        documents = () if self._closed else self._tabs.documents
        return {f"{id(each):x}": Unsaved(each.data, each.path, each.saved) for each in documents if each.modified}

    def _keep(self, unsaved: dict[str, Unsaved]) -> None:
        start = time.thread_time()
        self._recovery.keep(unsaved)
        self._rests_until = time.monotonic() + _REST * (time.thread_time() - start)

    def _send(self) -> Future[None]:
        # The data is frozen, so the writer can read it while the user edits on.
        self._sent = self._unsaved()
        self._job = self._writer.submit(self._keep, self._sent)
        self._soon()
        return self._job

    def _tick(self) -> None:
        seen, self._seen = self._seen, self._unsaved()
        is_resting = time.monotonic() < self._rests_until and self._seen != seen
        if is_resting or (self._job and not self._job.done()):
            self._soon()
            return
        error, was_failing = self._job.exception() if self._job else None, self._failing
        self._job, self._failing = None, error is not None
        if error or self._unsaved() != self._sent:
            self._send()
        if error and not was_failing:
            if not isinstance(error, HuunError):
                raise error
            self.failed.emit(error.words)

    def flush(self) -> bool:
        """Writes now, and says whether all the unsaved work is safe. A disk that hangs is not waited for."""
        job = self._send()
        return bool(wait([job], timeout=10).done) and job.exception() is None

    def close(self) -> None:
        """The user has saved or given up everything."""
        self._closed = True
        self._timer.stop()
        self.flush()
        self._recovery.close()
