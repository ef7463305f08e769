"""Arrays whose rows are worked out the first time that a simulation needs them."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Build = Callable[[Array], Mapping[str, Array]]

# Fibonacci hashing: the top bits of a key times 2**64 over the golden ratio.
_GOLDEN, _HASH_BITS = np.uint64(0x9E3779B97F4A7C15), 16


def distinct(values: Array) -> Array:
    """Sorted. `np.unique` imports `numpy.ma` at its first call, which takes a tenth of a forecast's time."""
    ordered = np.sort(values)
    found: Array = np.delete(ordered, np.flatnonzero(ordered[1:] == ordered[:-1]))
    return found


def packed(bits: Mapping[str, int], parts: Mapping[str, Array]) -> Array:
    """Keys in which each part takes so many bits."""
    key = np.zeros(len(next(iter(parts.values()))), np.int64)
    for name, width in bits.items():
        key <<= width
        key |= parts[name]
    return key


def unpacked(bits: Mapping[str, int], keys: Array) -> dict[str, Array]:
    """Each part as a column."""
    parts = {}
    for name in reversed(list(bits)):
        keys, parts[name] = keys >> bits[name], (keys & (1 << bits[name]) - 1)[:, None]
    return parts


def one_by_one(build: Callable[[int], Mapping[str, Any]], width: int) -> Build:
    """For a row that ordinary Python works out: each column is a number, or a list that is padded to `width`."""

    def padded(value: Any) -> Any:
        return value + [0] * (width - len(value)) if isinstance(value, list) else value

    def build_all(keys: Array) -> dict[str, Array]:
        rows = [build(int(key)) for key in keys]
        return {name: np.array([padded(row[name]) for row in rows], np.int64) for name in rows[0]}

    return build_all


class Lookup:
    """`build` gives the columns for new keys, whose rows follow those that there are."""

    def __init__(self, build: Build) -> None:
        self._build = build
        self._keys, self._rows = np.array([np.iinfo(np.int64).max]), np.zeros(1, np.intp)
        self._columns: dict[str, Array] = {}
        # Hashing is several times faster than searching, so the latest row of each hash is kept.
        self._recent_rows = np.full(1 << _HASH_BITS, -1, np.intp)
        # By row, and last the key of no row.
        self._keys_by_row = np.array([-1], np.int64)

    def __getitem__(self, column: str) -> Array:
        return self._columns[column]

    def rows(self, keys: Array) -> Array:
        """The keys are 64-bit, and not negative."""
        hashes = (keys.view(np.uint64) * _GOLDEN >> np.uint64(64 - _HASH_BITS)).view(np.int64)
        rows: Array = self._recent_rows[hashes]
        if len(i := np.flatnonzero(self._keys_by_row[rows] != keys)):
            self._recent_rows[hashes[i]] = rows[i] = self._search(keys[i])
        return rows

    def _search(self, keys: Array) -> Array:
        places = self._keys.searchsorted(keys)
        if len(missing := keys[self._keys[places] != keys]):
            self._add(distinct(missing))
            places = self._keys.searchsorted(keys)
        return self._rows[places]

    def _add(self, keys: Array) -> None:
        count, places = len(self._keys) - 1, self._keys.searchsorted(keys)
        for name, block in self._build(keys).items():
            self._columns[name] = np.concatenate((self._columns[name], block)) if count else block
        self._keys_by_row = np.concatenate((self._keys_by_row[:-1], keys, [-1]))
        self._keys = np.insert(self._keys, places, keys)
        self._rows = np.insert(self._rows, places, count + np.arange(len(keys)))
