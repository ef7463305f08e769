"""A year's campaign takes a second to read or write, so that is done away from the window's thread."""

from collections.abc import Callable, Iterator
from concurrent.futures import wait
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from huun.core.errors import Notice
from huun.core.i18n import msg
from huun.core.model import Document
from huun.games.registry import KINDS
from huun.storage import files
from huun.storage.library import Library, Stamp, stamp_of
from huun.storage.size_estimate import bulk_of
from huun_desktop.widgets.progress import aside, in_background

# In bytes: more than most characters with a portrait, and less than an encounter of 200 cards.
_SLOW_TO_OPEN = 150_000
_STEP_SECONDS = 0.004


def _is_large(stamp: Stamp | None, size: int) -> bool:
    return stamp is not None and stamp[1] > size


def is_large(path: Path) -> bool:
    return _is_large(stamp_of(path), files.LARGE)


def _ready_to_edit(path: Path) -> tuple[Document, list[Notice]]:
    """The first view and the first edit each walk the whole document, and what they find is remembered."""
    data, notices = files.load_with_notices(path)[0]
    _warnings = KINDS[data.kind].derive(data).notices
    KINDS[data.kind].prepare(data)
    bulk_of(data)
    return data, notices


def load(parent: QWidget, path: Path) -> tuple[Document, list[Notice]] | None:
    """None if the user would not wait."""
    if not _is_large(stamp_of(path), _SLOW_TO_OPEN):
        return files.load_with_notices(path)[0]
    return aside(parent, msg("Reading {file}…", file=path.name), partial(_ready_to_edit, path))


def write(parent: QWidget, data: Document, path: Path, save: Callable[[], bool]) -> bool:
    if bulk_of(data).size <= files.LARGE:
        return save()
    return bool(aside(parent, msg("Saving {file}…", file=path.name), save, may_cancel=False))


def checking(library: Library) -> Iterator[None]:
    """Short steps that leave no large file for `Library.checking`."""
    for card in [card for card in library.cards.values() if not card.checked and _is_large(card.stamp, files.LARGE)]:
        # While the job holds the document, the library finds it in memory.
        job = in_background(partial(files.load, card.path))
        while wait([job], _STEP_SECONDS).not_done:
            yield
        library.check(card)
        yield
