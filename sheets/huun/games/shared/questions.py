"""Slow work that the window hands to its worker process, such as a forecast, and the answers so far."""

from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import Any, Protocol, TypeVar, cast, runtime_checkable

# A frozen program starts itself anew with this flag to make a worker.
FORECAST_WORKER = "--forecast-worker"
# It is told the share that is done, often, and may raise to cancel.
Progress = Callable[[float], object]
A = TypeVar("A")
A_co = TypeVar("A_co", covariant=True)


class Question(Protocol[A_co]):
    """It and its answer can be pickled, and equal questions have one answer. A frozen `msgspec.Struct` will do."""

    def work_out(self, progress: Progress) -> A_co:
        """Never None. A `HuunError` is a refusal, which the user is told."""


@runtime_checkable
class Sharpening(Protocol):
    """A question that has something to show sooner."""

    def sharpen(self, progress: Progress, show: Callable[[Any], object]) -> object:
        """As `work_out`, and shows rough answers on the way, each better than the last."""


def part(progress: Progress, index: int, count: int) -> Progress:
    """For one of so many equal steps."""
    return lambda share: progress((index + share) / count)


class Answers:
    """The latest ones. A seed gives one answer, so the window, an undo and the printed pack can all share them."""

    def __init__(self) -> None:
        # Sheets cannot be hashed.
        self._kept: deque[tuple[Question[Any], object]] = deque(maxlen=96)
        # A pack is printed on another thread.
        self._lock = Lock()

    def keep(self, question: Question[A], answer: A) -> None:
        with self._lock:
            self._kept.appendleft((question, answer))

    def forget(self) -> None:
        with self._lock:
            self._kept.clear()

    def to(self, question: Question[A]) -> A | None:
        with self._lock:
            for index, (asked, answer) in enumerate(self._kept):
                if asked == question:
                    del self._kept[index]
                    # This very object, which will be compared the fastest.
                    self._kept.appendleft((question, answer))
                    return cast("A", answer)
        return None

    def now(self, question: Question[A]) -> A:
        """Works it out in this process, unless it is known."""
        if (answer := self.to(question)) is None:
            self.keep(question, answer := question.work_out(lambda _: None))
        return answer


ANSWERS = Answers()
