"""A process that answers the window's questions. A thread would hold the interpreter's lock and make it stutter."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from queue import Empty, SimpleQueue

from huun.core.errors import HuunError
from huun.games.shared.pipes import Errand, Reply, messages
from huun.games.shared.pipes import packed as packed
from huun.games.shared.pipes import unpacked as unpacked
from huun.games.shared.questions import Question, Sharpening
from huun.games.shared.spare_cores import EXTRAS, spare_cores

# Then the extra workers give their memory back.
_IDLE_SECONDS = 60
_Asked = tuple[int, Errand | Question[object] | None]


class _SupersededError(Exception):
    pass


def _messages() -> Iterator[_Asked]:
    with open(0, "rb", buffering=0) as pipe:
        yield from messages(pipe.read)
    # The window is gone, even if it had no time to say so.
    os._exit(0)


def _listen(asked: Iterator[_Asked], inbox: SimpleQueue[_Asked]) -> None:
    for message in asked:
        inbox.put(message)


def _answer(asked: Errand | Question[object], send: Callable[[object], object], wanted: Callable[[], bool]) -> None:
    told = 0.0

    def progress(share: float) -> None:
        nonlocal told
        if not wanted():
            raise _SupersededError
        if share - told >= 0.02:
            send(told := float(share))

    def take(answer: object) -> bool:
        send(Reply(answer))
        return True

    questions = asked.questions if isinstance(asked, Errand) else (asked,)
    EXTRAS.allowed = spare_cores() if isinstance(asked, Errand) and asked.spare_cores else 0
    if not EXTRAS.allowed:
        EXTRAS.dismiss()
    try:
        if isinstance(asked, Errand) and len(questions) == 1 and isinstance(questions[0], Sharpening):
            take(questions[0].sharpen(progress, lambda answer: send(Reply(answer, rough=True))))
        else:
            EXTRAS.in_order(questions, progress, take)
    except HuunError as error:
        send(Reply(refusal=error.words))
    except _SupersededError:
        pass


def _next(inbox: SimpleQueue[_Asked]) -> _Asked:
    try:
        return inbox.get(timeout=_IDLE_SECONDS)
    except Empty:
        EXTRAS.dismiss()
        return inbox.get()


def serve() -> int:
    """Answers each question with shares done, then a `Reply`. Any message cancels the last."""
    if sys.platform != "win32":
        # Not `nice`, which would put an extra worker behind the one that started it.
        os.setpriority(os.PRIO_PROCESS, 0, max(5, os.getpriority(os.PRIO_PROCESS, 0)))
    # The rules' tables are many objects and little garbage.
    gc.set_threshold(100_000)
    # Nothing here multiplies matrices, and each of OpenBLAS's threads takes memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # On Windows, loading numpy's DLLs waits for ever behind a thread that is reading the input (numpy issue 24290).
    import numpy.random  # noqa: F401

    inbox, asked = SimpleQueue[_Asked](), _messages()
    # For the same reason: reading the first question loads its game.
    inbox.put(next(asked))
    threading.Thread(target=_listen, args=(asked, inbox), daemon=True).start()
    # By number, since a frozen windowed app has no sys.stdout.
    with open(1, "wb") as pipe:

        def send(serial: int, content: object) -> None:
            try:
                pipe.write(packed(serial, content))
                pipe.flush()
            except OSError:
                os._exit(0)

        while True:
            serial, question = _next(inbox)
            if question is not None and inbox.empty():
                _answer(question, partial(send, serial), inbox.empty)


if __name__ == "__main__":
    serve()
