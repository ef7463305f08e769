"""Caches whose entries hold parts of documents, and so must not outlive them for long."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])
_CLEARERS: list[Callable[[], None]] = []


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
