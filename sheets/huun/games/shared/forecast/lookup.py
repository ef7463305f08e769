"""Arrays whose rows are worked out the first time that a simulation needs them."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Build = Callable[[Array], Mapping[str, Array]]

# Fibonacci hashing: the top bits of a key times 2**64 over the golden ratio.
_GOLDEN, _LEAST_BITS = np.uint64(0x9E3779B97F4A7C15), 14
# Slots for each row, at the least. With so many, few keys find their first slot taken.
_SLOTS = 4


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


def _with_room(column: Array, rows: int) -> Array:
    """It doubles, so that a large table is not copied for every few rows."""
    if rows <= len(column):
        return column
    larger = np.empty((2 * rows, *column.shape[1:]), column.dtype)
    larger[: len(column)] = column
    return larger


class Lookup:
    """`build` gives the columns for new keys, whose rows follow those that there are."""

    def __init__(self, build: Build) -> None:
        self._build, self._count = build, 0
        self._columns: dict[str, Array] = {}
        # By row. The last place is never filled: it is the key of an empty slot's row.
        self._keys = np.full(1, -1, np.int64)
        # A hash table of rows, in which a key takes the first empty slot from its own on.
        self._bits, self._slots = _LEAST_BITS, np.full(1 << _LEAST_BITS, -1, np.intp)

    def __getitem__(self, column: str) -> Array:
        return self._columns[column][: self._count]

    def rows(self, keys: Array) -> Array:
        """The keys are 64-bit, and not negative."""
        rows, missing = self._find(keys)
        if len(missing):
            self._add(distinct(keys[missing]))
            rows[missing] = self._find(keys[missing])[0]
        return rows

    def _hashes(self, keys: Array) -> Array:
        mixed = keys.view(np.uint64) * _GOLDEN
        slots: Array = (mixed ^ mixed >> np.uint64(32)) * _GOLDEN >> np.uint64(64 - self._bits)
        return slots.view(np.int64)

    def _find(self, keys: Array) -> tuple[Array, Array]:
        """Their rows, and which of them have none."""
        slots = self._hashes(keys)
        rows = self._slots.take(slots)
        i = doubtful = np.flatnonzero(self._keys.take(rows) != keys)
        if not len(i):
            return rows, i
        while len(i := i[rows[i] >= 0]):
            slots[i] = later = slots[i] + 1 & len(self._slots) - 1
            rows[i] = found = self._slots[later]
            i = i[self._keys[found] != keys[i]]
        return rows, doubtful[rows[doubtful] < 0]

    def _add(self, keys: Array) -> None:
        start, end = self._count, self._count + len(keys)
        for name, block in self._build(keys).items():
            self._columns[name] = _with_room(self._columns.get(name, block[:0]), end)
            self._columns[name][start:end] = block
        self._keys, self._count = _with_room(self._keys, end + 1), end
        self._keys[start:end], self._keys[-1] = keys, -1
        if end * _SLOTS > len(self._slots):
            start, self._bits = 0, (end * _SLOTS).bit_length()
            self._slots = np.full(1 << self._bits, -1, np.intp)
        rows, slots = np.arange(start, end), self._hashes(self._keys[start:end])
        while len(rows):
            empty = self._slots[slots] < 0
            self._slots[slots[empty]] = rows[empty]
            left = self._slots[slots] != rows
            rows, slots = rows[left], slots[left] + 1 & len(self._slots) - 1
