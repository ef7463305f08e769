"""A forecast's fights, with rough answers on the way. A throng's are played in parts, which the cores share."""

from collections.abc import Callable, Sequence
from threading import get_ident
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from huun.core.caches import document_cache
from huun.games.shared.forecast.result import CROWD, THRONG, Chances, rough_counts
from huun.games.shared.questions import Progress

F = TypeVar("F", bound=Chances)
F_co = TypeVar("F_co", bound=Chances, covariant=True)
K = TypeVar("K")
T = TypeVar("T")
# A part has at most so many fights, and so many fighters in them all.
_MOST_FIGHTS, PART = 2_500, 250_000


class Playable(Protocol[F_co]):
    def play(self, fights: int, part: int, progress: Progress) -> F_co:
        """Each part has dice of its own."""


class _Part(Struct, Generic[F], frozen=True):
    of: Playable[F]
    fights: int
    number: int

    def work_out(self, progress: Progress) -> F:
        return self.of.play(self.fights, self.number, progress)


class Latest(Generic[K, T]):
    """Keeps one thing that is slow to make, for a key that cannot be hashed. Threads never share it."""

    def __init__(self) -> None:
        self._holder: Callable[[int], list[tuple[K, T]]] = document_cache(1)(lambda _thread: [])

    def get(self, key: K, make: Callable[[], T]) -> T:
        if not (kept := self._holder(get_ident())) or kept[0][0] != key:
            # Both at once would take twice the memory.
            kept.clear()
            kept.append((key, make()))
        return kept[0][1]


def _mean(values: Sequence[Any], fights: Sequence[int]) -> Any:
    """Of shares, wherever they lie in a forecast. All else is as in the first."""
    first = values[0]
    if isinstance(first, float):
        return sum(round(share * count) for share, count in zip(values, fights, strict=True)) / sum(fights)
    if isinstance(first, Chances) or hasattr(first, "shares"):
        return replace(first, **_mean([asdict(each) for each in values], fights))
    if isinstance(first, dict):
        keys = dict.fromkeys(key for each in values for key in each)
        return {key: _mean([each.get(key, 0.0) for each in values], fights) for key in keys}
    if isinstance(first, tuple):
        return tuple(_mean(alike, fights) for alike in zip(*values, strict=True))
    return first


def pooled(parts: Sequence[F]) -> F:
    """As if all their fights had been counted together."""
    fights = [part.fights for part in parts]
    found: F = _mean(parts, fights)
    return replace(found, fights=sum(fights), rounds=dict(sorted(found.rounds.items())))


def played(question: Playable[F], cast: int, fights: int, progress: Progress, show: Callable[[F], object] | None) -> F:
    """The parts depend on the cast and the count alone, and the rough answers that `show` gets change nothing."""
    if cast <= THRONG:
        for count in rough_counts(fights, slow=cast > CROWD):
            if show:
                show(question.play(count, 0, lambda _: progress(0.0)).as_rough())
        return question.play(fights, 0, progress)
    from huun.games.shared.spare_cores import EXTRAS

    size = min(_MOST_FIGHTS, PART // cast)
    first = [_Part(question, count, 0) for count in rough_counts(fights, slow=False) if show]
    parts = [_Part(question, min(size, fights - done), n) for n, done in enumerate(range(0, fights, size))]
    found: list[F] = []

    def take(answer: F) -> bool:
        found.append(answer)
        if show and len(found) < len(first) + len(parts):
            show(pooled(found[len(first) :] or found).as_rough())
        return True

    EXTRAS.in_order([*first, *parts], progress, take)
    return pooled(found[len(first) :])
