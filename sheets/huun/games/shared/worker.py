"""A process that answers the window's questions. A thread would hold the interpreter's lock and make it stutter."""

import io
import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from queue import SimpleQueue
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from huun.core.errors import HuunError
from huun.core.i18n import Words
from huun.games.shared.questions import Question

_HEAD = 4
_Asked = tuple[int, Question[object] | None]


class Reply(Struct, frozen=True):
    """The last word on a question: one or the other."""

    answer: object = None
    refusal: Words = ""


def _read_only(entries: dict[str, object]) -> object:
    return MappingProxyType(entries)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        return (_read_only, (dict(value),)) if isinstance(value, MappingProxyType) else NotImplemented


def packed(serial: int, content: object) -> bytes:
    """Only for the pipes between the window and its own worker."""
    _Pickler(buffer := io.BytesIO()).dump((serial, content))
    return buffer.tell().to_bytes(_HEAD) + buffer.getvalue()


def unpacked(received: bytearray) -> list[tuple[int, Any]]:
    """Takes the whole messages out of it."""
    messages = []
    while len(received) >= (end := _HEAD + int.from_bytes(received[:_HEAD])):
        messages.append(pickle.loads(received[_HEAD:end]))
        del received[:end]
    return messages


class _SupersededError(Exception):
    pass


def _messages() -> Iterator[_Asked]:
    received = bytearray()
    with open(0, "rb", buffering=0) as pipe:
        while chunk := pipe.read(1 << 16):
            received += chunk
            yield from unpacked(received)
    # The window is gone, even if it had no time to say so.
    os._exit(0)


def _listen(messages: Iterator[_Asked], inbox: SimpleQueue[_Asked]) -> None:
    for message in messages:
        inbox.put(message)


def _answer(question: Question[object], send: Callable[[object], object], wanted: Callable[[], bool]) -> None:
    told = 0.0

    def progress(share: float) -> None:
        nonlocal told
        if not wanted():
            raise _SupersededError
        if share - told >= 0.02:
            send(told := float(share))

    try:
        send(Reply(question.work_out(progress)))
    except HuunError as error:
        send(Reply(refusal=error.words))
    except _SupersededError:
        pass


def serve() -> int:
    """Answers each question with shares done, then a `Reply`. Any message cancels the last."""
    if sys.platform != "win32":
        os.nice(5)
    # On Windows, loading numpy's DLLs waits for ever behind a thread that is reading the input (numpy issue 24290).
    import numpy.random  # noqa: F401

    inbox, messages = SimpleQueue[_Asked](), _messages()
    # For the same reason: reading the first question loads its game.
    inbox.put(next(messages))
    threading.Thread(target=_listen, args=(messages, inbox), daemon=True).start()
    # By number, since a frozen windowed app has no sys.stdout.
    with open(1, "wb") as pipe:

        def send(serial: int, content: object) -> None:
            pipe.write(packed(serial, content))
            pipe.flush()

        while True:
            serial, question = inbox.get()
            if question is not None and inbox.empty():
                _answer(question, partial(send, serial), inbox.empty)
