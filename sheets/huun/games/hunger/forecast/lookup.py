"""Arrays whose rows are worked out the first time that a simulation needs them."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Build = Callable[[Array], Mapping[str, Array]]


def one_by_one(build: Callable[[int], Mapping[str, Any]], width: int) -> Build:
    """For a row that ordinary Python works out: each column is a number, or a list that is padded to `width`."""

    def padded(value: Any) -> Any:
        return value + [0] * (width - len(value)) if isinstance(value, list) else value

    def build_all(keys: Array) -> dict[str, Array]:
        rows = [build(int(key)) for key in keys]
        return {name: np.array([padded(row[name]) for row in rows], np.int32) for name in rows[0]}

    return build_all


class Lookup:
    """`build` gives the columns for new keys, whose rows follow those that there are."""

    def __init__(self, build: Build) -> None:
        self._build = build
        self._keys, self._rows = np.array([np.iinfo(np.int64).max]), np.zeros(1, np.intp)
        self._columns: dict[str, Array] = {}

    def __getitem__(self, column: str) -> Array:
        return self._columns[column]

    def rows(self, keys: Array) -> Array:
        places = self._keys.searchsorted(keys)
        if len(missing := keys[self._keys[places] != keys]):
            self._add(np.unique(missing))
            places = self._keys.searchsorted(keys)
        return self._rows[places]

    def _add(self, keys: Array) -> None:
        count, places = len(self._keys) - 1, self._keys.searchsorted(keys)
        for name, block in self._build(keys).items():
            self._columns[name] = np.concatenate((self._columns[name], block)) if count else block
        self._keys = np.insert(self._keys, places, keys)
        self._rows = np.insert(self._rows, places, count + np.arange(len(keys)))
