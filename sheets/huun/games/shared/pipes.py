"""How a worker process is started, and what passes between it and the process that started it."""

import io
import pickle
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from huun.core.i18n import Words
from huun.core.model import CharacterDocument
from huun.games.shared.questions import FORECAST_WORKER, Question

_HEAD = 4


class Errand(Struct, frozen=True):
    """The window's questions, answered in order. A lone one gets its rough answers first."""

    questions: tuple[Question[object], ...]
    # Whether the worker may start others.
    spare_cores: bool


class Reply(Struct, frozen=True):
    """An answer or a refusal. It is the last word on its question, unless it is rough."""

    answer: object = None
    refusal: Words = ""
    rough: bool = False


def worker_command() -> list[str]:
    """A frozen bundle has no modules to run, so its entry point knows a flag."""
    frozen = getattr(sys, "frozen", False)
    return [sys.executable, *([FORECAST_WORKER] if frozen else ["-P", "-m", "huun.games.shared.worker"])]


def _read_only(entries: dict[str, object]) -> object:
    return MappingProxyType(entries)


@lru_cache(maxsize=512)
def _sheet(pickled: bytes) -> object:
    """The rules' caches know a sheet by identity, so one that an edit left alone must arrive as the same object."""
    return pickle.loads(pickled)


class _Pickler(pickle.Pickler):
    def __init__(self, whole: object) -> None:
        self._buffer, self._whole = io.BytesIO(), whole
        super().__init__(self._buffer)

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, CharacterDocument) and value is not self._whole:
            return _sheet, (_Pickler(value).pickled(),)
        return (_read_only, (dict(value),)) if isinstance(value, MappingProxyType) else NotImplemented

    def pickled(self) -> bytes:
        self.dump(self._whole)
        return self._buffer.getvalue()


def packed(serial: int, content: object) -> bytes:
    """Only for the pipes between Huun's own processes."""
    body = _Pickler((serial, content)).pickled()
    return len(body).to_bytes(_HEAD) + body


def unpacked(received: bytearray) -> list[tuple[int, Any]]:
    """Takes the whole messages out of it."""
    messages = []
    while len(received) >= (end := _HEAD + int.from_bytes(received[:_HEAD])):
        messages.append(pickle.loads(received[_HEAD:end]))
        del received[:end]
    return messages


def messages(read: Callable[[int], bytes]) -> Iterator[tuple[int, Any]]:
    """Until the pipe is closed."""
    received = bytearray()
    while chunk := read(1 << 16):
        received += chunk
        yield from unpacked(received)
