"""A campaign folder of ordinary files, read in small steps so that a window can go on between them."""

import json
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import Words
from huun.core.identity import id_of
from huun.core.model import Document, clean_text
from huun.core.portrait import portrait_of
from huun.games.registry import KINDS
from huun.storage import files
from huun.storage.atomic_write import cause_of

# A summary and an emblem.
Describe = Callable[[Document], tuple[Words, str]]
Stamp = tuple[int, int, int]

# How Huun itself starts a file. Any other file is read whole at once.
_HEAD = re.compile(rb'\{\s*"format": \d+,\s*"kind": "([\w-]+)",\s*"name": ("(?:[^"\\]|\\.)*")')
_HEAD_BYTES = 512


def stamp_of(path: Path | str) -> Stamp | None:
    """Differs once the file has been written, or its permissions changed. None if there is no ordinary file."""
    try:
        status = os.stat(path)  # noqa: PTH116  Making a Path would double the cost of a scan.
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size, status.st_mode) if stat.S_ISREG(status.st_mode) else None


class Card(Struct, eq=False):
    """What a list needs to know of a file. Until it is `checked`, only the file's first lines have been read."""

    path: Path
    stamp: Stamp | None
    inside: bool
    kind: str = ""
    name: str = ""
    summary: Words = ""
    emblem: str = ""
    identity: str = ""
    # Why it cannot be opened.
    fault: Words = ""
    checked: bool = False
    has_photo: bool = False

    @property
    def title(self) -> str:
        return self.path.name if self.fault else self.name.strip() or self.path.stem

    def photo(self) -> str:
        """Read only for the rows in sight: thousands would fill the memory."""
        return _photo_in(self.path, self.stamp) if self.has_photo else ""


@lru_cache(maxsize=64)
def _photo_in(path: Path, _stamp: Stamp | None) -> str:
    try:
        return portrait_of(_read(path))
    except (OSError, HuunError):
        return ""


def _read(path: Path) -> Document:
    with path.open("rb") as file:
        # Asking for the most that is allowed would set that much memory aside for each file.
        return files.parse(file.read(min(os.fstat(file.fileno()).st_size, files.MAX_BYTES) + 1))


class Library:
    def __init__(self, describe: Describe) -> None:
        self._describe = describe
        self.cards: dict[str, Card] = {}
        # Folders that could not be listed, with the cause.
        self.closed: dict[Path, Words] = {}
        # Grows whenever a list of the cards would have other rows, or another order.
        self.edition = 0

    def listing(self, folder: Path, others: Iterable[Path] = ()) -> Iterator[None]:
        """Finds the files in the folder, and the `others`, and reads the names of the new and changed ones."""
        found: dict[str, Card] = {}
        closed: dict[Path, Words] = {}
        for name in _walk(folder, closed):
            if name and (stamp := stamp_of(name)):
                found[name] = self._card(name, stamp, inside=True)
            yield
        for name in map(str, others):
            if name not in found and (stamp := stamp_of(name)):
                found[name] = self._card(name, stamp, inside=False)
            yield
        if (found, closed) != (self.cards, self.closed):
            self.cards, self.closed = found, closed
            self.edition += 1

    def checking(self) -> Iterator[None]:
        """Reads whole each file that has not been."""
        for card in [card for card in self.cards.values() if not card.checked]:
            self.check(card)
            yield

    def check(self, card: Card) -> None:
        if card.checked:
            return
        card.checked, before = True, (card.kind, card.name, card.fault)
        try:
            data = _read(card.path)
            card.has_photo = bool(portrait_of(data))
            card.kind, card.name, card.identity = data.kind, data.name, id_of(data)
            card.summary, card.emblem = self._describe(data)
        except (OSError, HuunError) as error:
            card.fault = cause_of(error)
        if before != (card.kind, card.name, card.fault) and self.cards.get(str(card.path)) is card:
            self.edition += 1

    def _card(self, name: str, stamp: Stamp, *, inside: bool) -> Card:
        known = self.cards.get(name)
        if known and (known.stamp, known.inside) == (stamp, inside):
            return known
        card = Card(Path(name), stamp, inside)
        card.kind, card.name = _glance(card.path)
        if card.kind not in KINDS:
            self.check(card)
        return card


def _glance(path: Path) -> tuple[str, str]:
    try:
        with path.open("rb", buffering=0) as file:
            head = _HEAD.match(file.read(_HEAD_BYTES))
        return (head[1].decode(), clean_text(json.loads(head[2]))) if head else ("", "")
    except (OSError, ValueError):
        return "", ""


def _walk(folder: Path, closed: dict[Path, Words]) -> Iterator[str]:
    """The names of Huun's files, and an empty one for anything else, so that every step is short.

    Links are passed over: what they lead to is either outside the folder or listed anyway.
    """
    waiting = [str(folder)]
    while waiting:
        current = waiting.pop()
        try:
            with os.scandir(current) as entries:
                for entry in entries:
                    if entry.name.startswith(".") or entry.is_symlink():
                        continue
                    if entry.is_dir() and not _is_junction(entry.path):
                        waiting.append(entry.path)
                    yield entry.path if entry.name.lower().endswith(files.SUFFIX) else ""
        except FileNotFoundError:
            continue
        except OSError as error:
            closed[Path(current)] = cause_of(error)


def _is_junction(folder: str) -> bool:
    """Windows has a second kind of link."""
    return os.name == "nt" and Path(folder).resolve() != Path(folder)
