"""Questions answered side by side, by this process and extra workers. Who answers one never changes its answer."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, TypeVar

from huun.core.errors import HuunError
from huun.core.i18n import Words
from huun.games.shared.pipes import Reply, messages, packed, worker_command
from huun.games.shared.questions import Progress, Question

A = TypeVar("A")
# Each takes as much memory as a forecast does.
MOST_EXTRA = 3
_SERIALS = count(1)


def spare_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(MOST_EXTRA, cores - 1)


class _Extra:
    """A worker. It ends when its input closes, so it cannot outlive this process. Its pipes never block us."""

    def __init__(self) -> None:
        pipe, unseen = subprocess.PIPE, getattr(subprocess, "CREATE_NO_WINDOW", 0)
        # In a session of its own, so that Ctrl+C reaches only the command.
        self.process = subprocess.Popen(
            worker_command(), stdin=pipe, stdout=pipe, creationflags=unseen, start_new_session=True
        )
        self._outbox = SimpleQueue[bytes]()
        self._serial = 0
        self._heard: tuple[int, float | Reply] = (0, 0.0)
        for work, stream in ((self._write, self.process.stdin), (self._read, self.process.stdout)):
            Thread(target=work, args=(stream,), daemon=True).start()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while message := self._outbox.get():
                pipe.write(message)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for message in messages(partial(os.read, pipe.fileno())):
                self._heard = message

    def ask(self, question: Question[object] | None) -> None:
        """In place of the last one."""
        self._serial = next(_SERIALS)
        self._outbox.put(packed(self._serial, question))

    @property
    def news(self) -> float | Reply:
        """The share that is done, until it replies."""
        serial, content = self._heard
        return content if serial == self._serial else 0.0

    def end(self) -> None:
        self._outbox.put(b"")
        self.process.kill()
        self.process.wait()


class _AnsweredError(Exception):
    """By another process."""


class _Sharing:
    """This process works too. When nothing else is left it repeats an extra's question, so none is ever waited for."""

    def __init__(
        self, questions: Sequence[Question[Any]], extras: list[_Extra], progress: Progress, take: Callable[[Any], bool]
    ) -> None:
        self._questions, self._progress, self._take = questions, progress, take
        self._unasked, self._shares = list(range(len(questions))), [0.0] * len(questions)
        self._given: dict[_Extra, int | None] = dict.fromkeys(extras)
        self._replies: dict[int, Reply] = {}
        self._taken = 0
        self._refusal: Words | None = None

    def _note(self, index: int, news: float | Reply) -> None:
        if isinstance(news, Reply):
            self._replies[index] = news
        self._shares[index] = 1.0 if isinstance(news, Reply) else max(news, self._shares[index])

    def _look_round(self) -> None:
        for extra, index in self._given.items():
            if index is not None:
                self._note(index, extra.news)
            if (index is None or index in self._replies) and self._unasked:
                self._given[extra] = index = self._unasked.pop(0)
                extra.ask(self._questions[index])
        while (reply := self._replies.get(self._taken)) and not self._over:
            if reply.answer is None:
                self._refusal, self._taken = reply.refusal, len(self._questions)
                return
            self._taken = self._taken + 1 if self._take(reply.answer) else len(self._questions)
        self._progress(sum(self._shares) / len(self._shares))

    @property
    def _over(self) -> bool:
        return self._taken == len(self._questions)

    def _pulse(self, index: int, share: float) -> None:
        self._note(index, share)
        self._look_round()
        if self._over or index in self._replies:
            raise _AnsweredError

    def run(self) -> None:
        while not self._over:
            unanswered = (n for n in range(len(self._questions)) if n not in self._replies)
            index = self._unasked.pop(0) if self._unasked else next(unanswered, 0)
            try:
                self._pulse(index, 0.0)
                self._note(index, Reply(self._questions[index].work_out(partial(self._pulse, index))))
            except _AnsweredError:
                continue
            except HuunError as error:
                self._note(index, Reply(refusal=error.words))
        if self._refusal is not None:
            raise HuunError(self._refusal)


class Extras:
    """None is started until a command or the window's worker allows it, and there is work for it."""

    def __init__(self) -> None:
        self.allowed = 0
        self._started: list[_Extra] = []
        self._in_use = False

    def _hire(self, wanted: int) -> list[_Extra]:
        for extra in [each for each in self._started if each.process.poll() is not None]:
            extra.end()
            self._started.remove(extra)
        # With fewer, the work only takes longer.
        with suppress(OSError):
            while len(self._started) < wanted:
                self._started.append(_Extra())
        return self._started[:wanted]

    def dismiss(self) -> None:
        while self._started:
            self._started.pop().end()

    @contextmanager
    def for_a_command(self) -> Iterator[None]:
        self.allowed = spare_cores()
        try:
            yield
        finally:
            self.allowed = 0
            self.dismiss()

    def in_order(self, questions: Sequence[Question[A]], progress: Progress, take: Callable[[A], bool]) -> None:
        """`take` is given each answer as soon as those before it are known, and says whether to go on."""
        extras = [] if self._in_use else self._hire(min(self.allowed, max(0, len(questions) - 1)))
        before, self._in_use = self._in_use, self._in_use or bool(extras)
        try:
            _Sharing(questions, extras, progress, take).run()
        finally:
            self._in_use = before
            for extra in extras:
                extra.ask(None)

    def answers(self, questions: Sequence[Question[A]], progress: Progress) -> list[A]:
        found: list[A] = []

        def take(answer: A) -> bool:
            found.append(answer)
            return True

        self.in_order(questions, progress, take)
        return found


EXTRAS = Extras()
