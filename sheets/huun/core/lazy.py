"""Things named by `module:attribute` and imported when first needed, so that a start loads only what it uses."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _found(place: str) -> Any:
    module, _, attribute = place.partition(":")
    return getattr(import_module(module), attribute)


def late(place: str) -> Callable[..., Any]:
    """A function that is imported when first called."""
    return lambda *arguments: _found(place)(*arguments)


class Registry(Mapping[str, T]):
    """Its keys cost nothing, and each value an import."""

    def __init__(self, places: dict[str, str]) -> None:
        self._places = places

    def __getitem__(self, key: str) -> T:
        value: T = _found(self._places[key])
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
