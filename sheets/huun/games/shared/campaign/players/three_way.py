"""Merges two edited copies of a sheet, given the one that both began as."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from huun.core.model import KeyPath, Model

M = TypeVar("M", bound=Model)
# Equal for two rows that are one thing, however it has been edited.
RowKey = Callable[[Any], Hashable]
_PROSE = (("story",), ("notes",))


class Difference(Struct, frozen=True):
    """A value that either side has changed. A row that a side lacks is None there."""

    # A row goes by its place in the base, and new ones follow.
    path: KeyPath
    base: Any
    ours: Any
    theirs: Any
    is_conflict: bool
    # The row that the value is in, if it is in one.
    row: Any = None


def _keys(model: Model) -> dict[str, Any]:
    return {**model.__dict__, **(model.model_extra or {})}


def _unlike(one: object, other: object) -> set[str]:
    if not isinstance(one, Model) or not isinstance(other, Model):
        return set()
    first, second = _keys(one), _keys(other)
    return {key for key in first | second if first.get(key) != second.get(key)}


def _paired(base: Sequence[Any], rows: Sequence[Any], key_of: RowKey) -> dict[int, int]:
    """Where each row of the base that is still there now stands."""
    pairs = {n: n for n, (old, new) in enumerate(zip(base, rows, strict=False)) if old == new}
    free = [n for n in range(len(rows)) if n not in pairs]
    tests: tuple[Callable[[Any, Any], bool], ...] = (
        lambda old, new: old == new,
        lambda old, new: key_of(old) == key_of(new),
        lambda old, new: _unlike(old, new) == {"name"} and old.changed(name="") != type(old)(),
    )
    for fits in tests:
        for index, old in enumerate(base):
            if index not in pairs and (found := [n for n in free if fits(old, rows[n])]):
                pairs[index] = min((len(_unlike(old, rows[n])), n) for n in found)[1]
                free.remove(pairs[index])
    return pairs


def _apart(base: Sequence[Any], ours: Sequence[Any], theirs: Sequence[Any]) -> list[Any]:
    """Of like rows, such as darts, nobody can say which was which. So their fates are dealt out not to clash."""
    dealt = list(theirs)
    for index, old in enumerate(base):
        if ours[index] not in (old, dealt[index]):
            spare = [n for n, row in enumerate(base) if row == old and (ours[n] == old or ours[n] != dealt[n])]
            better = [n for wanted in (ours[index], old) for n in spare if dealt[n] == wanted]
            for other in better[:1]:
                dealt[index], dealt[other] = dealt[other], dealt[index]
    return dealt


class _Merge:
    def __init__(self, key_of: RowKey, declined: Collection[KeyPath]) -> None:
        self._key_of, self._declined = key_of, declined
        self.differences: list[Difference] = []

    def _value(self, path: KeyPath, base: Any, ours: Any, theirs: Any, row: Any = None) -> Any:
        if base == ours == theirs:
            return ours
        clash = base not in (ours, theirs) and ours != theirs
        both_wrote_on = clash and path in _PROSE and ours.startswith(base) and theirs.startswith(base)
        self.differences.append(Difference(path, base, ours, theirs, clash and not both_wrote_on, row))
        if theirs == base or path in self._declined:
            return ours
        if both_wrote_on:
            return theirs if theirs.startswith(ours) else f"{ours}\n{theirs.removeprefix(base).lstrip()}"
        return theirs

    def node(self, path: KeyPath, base: Any, ours: Any, theirs: Any) -> Any:
        sides = (base, ours, theirs)
        if base == ours == theirs:
            return ours
        if all(isinstance(side, Model) for side in sides):
            return ours.changed(**self._entries(path, *map(_keys, sides)))
        # Half of one face and half of another would be neither.
        if path != ("face",) and all(isinstance(side, Mapping) for side in sides):
            # No rank and a rank of 0 are the same.
            merged = self._entries(path, *({key: value for key, value in side.items() if value} for side in sides))
            return {key: value for key, value in merged.items() if value is not None}
        if all(isinstance(side, tuple) for side in sides):
            return self._rows(path, *sides)
        return self._value(path, *sides)

    def _entries(self, path: KeyPath, *sides: Mapping[str, Any]) -> dict[str, Any]:
        keys = dict.fromkeys(key for side in sides for key in side)
        return {key: self.node((*path, key), *(side.get(key) for side in sides)) for key in keys}

    def _row(self, path: KeyPath, base: Any, ours: Any, theirs: Any) -> Any:
        if not all(isinstance(side, Model) for side in (base, ours, theirs)):
            return self._value(path, base, ours, theirs)
        old, own, new = map(_keys, (base, ours, theirs))
        keys = sorted(_unlike(base, ours) | _unlike(base, theirs))
        merged = {key: self._value((*path, key), old.get(key), own.get(key), new.get(key), ours) for key in keys}
        return ours.changed(**merged) if merged else ours

    def _rows(self, path: KeyPath, base: Sequence[Any], ours: Sequence[Any], theirs: Sequence[Any]) -> list[Any]:
        in_ours, in_theirs = _paired(base, ours, self._key_of), _paired(base, theirs, self._key_of)
        our_fates = [ours[in_ours[n]] if n in in_ours else None for n in range(len(base))]
        their_fates = _apart(
            base, our_fates, [theirs[in_theirs[n]] if n in in_theirs else None for n in range(len(base))]
        )
        result: dict[int, Any] = {}
        for index, sides in enumerate(zip(base, our_fates, their_fates, strict=True)):
            result[in_ours.get(index, len(ours) + index)] = self._row((*path, index), *sides)
        added = [row for n, row in enumerate(theirs) if n not in in_theirs.values()]
        for index in sorted(set(range(len(ours))) - set(in_ours.values())):
            # What both sides wrote in is one thing, and so are two rows that claim one id.
            row, its_id = ours[index], getattr(ours[index], "id", "")
            twin = next((new for new in added if new == row or (its_id and new.id == its_id)), None)
            if twin is not None:
                added.remove(twin)
            result[index] = self._value((*path, len(base) + index), None, row, twin)
        for index, row in enumerate(added, len(base) + len(ours)):
            result[index] = self._value((*path, index), None, None, row)
        return [result[index] for index in sorted(result) if result[index] is not None]


def merged(
    base: M, ours: M, theirs: M, key_of: RowKey, declined: Collection[KeyPath] = ()
) -> tuple[M, list[Difference]]:
    """Ours with all their changes, but for those at the `declined` paths; and what each side has changed."""
    merge = _Merge(key_of, declined)
    return merge.node((), base, ours, theirs), merge.differences
