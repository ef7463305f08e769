"""Python collects garbage on whichever thread is running, and a Qt object freed off its own thread can hang Qt."""

import gc
import linecache

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 250
# Python's own thresholds: new objects before a collection, and collections before an older generation's.
_NEW_OBJECTS, _ROUNDS = 700, 10


def _collect() -> None:
    # PySide reads the source of every module that is imported after it, and 16 MB would stay here.
    linecache.clearcache()
    new, young_rounds, older_rounds = gc.get_count()
    if new > _NEW_OBJECTS:
        gc.collect(2 if older_rounds >= _ROUNDS else 1 if young_rounds >= _ROUNDS else 0)


def collect_between_events(owner: QObject) -> None:
    """From now on garbage is collected only by the window's thread, and never in the middle of an edit."""
    gc.set_threshold(0)
    timer = QTimer(owner)
    timer.timeout.connect(_collect)
    timer.start(_INTERVAL_MS)
