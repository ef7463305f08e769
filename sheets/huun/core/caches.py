"""Caches whose entries hold parts of documents, and so must not outlive them for long."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
_CLEARERS: list[Callable[[], None]] = []
T = TypeVar("T")


class Same(Generic[T]):
    """A cache key for a part of a document, which is immutable but cannot be hashed."""

    def __init__(self, value: T) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


def document_cache(size: int) -> Callable[[F], F]:
    """An `lru_cache` that `forget_documents` empties."""

    def decorate(function: F) -> F:
        cached = lru_cache(maxsize=size)(function)
        _CLEARERS.append(cached.cache_clear)
        return cast("F", cached)

    return decorate


def forget_documents() -> None:
    for clear in _CLEARERS:
        clear()
