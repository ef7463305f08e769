"""Keeps a document within what a file may hold, edit by edit, without writing it out each time."""

import json
import weakref
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from huun.core.caches import Same, document_cache
from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.core.limits import MAX_BYTES, MAX_RECORDS, MAX_VALUES
from huun.core.model import LONG_LIST, Model

# The deepest indentation, with the quotes, comma and line break around a value.
_PER_LINE = 28
_as_json = json.JSONEncoder(ensure_ascii=False).encode


class Bulk(NamedTuple):
    """Never less than the saved file has."""

    size: int
    values: int
    records: int


_LIMITS = Bulk(MAX_BYTES - 100, MAX_VALUES - 2, MAX_RECORDS)
# An edit shares most of its parts with the document before it.
_KNOWN: dict[int, Bulk] = {}


@cache
def _defaults(model: type[Model]) -> dict[str, object]:
    return {key: field.default for key, field in model.model_fields.items() if key not in model.always_saved}


def _total(parts: list[Bulk], keys: int = 0, records: int = 0) -> Bulk:
    size, values, inner = map(sum, zip((2 * _PER_LINE + keys, 1, records), *parts, strict=True))
    return Bulk(size, values + (not parts), inner)


@lru_cache(maxsize=4096, typed=True)
def _of_short(value: object) -> Bulk:
    return _of_plain(value)


def _of_plain(value: object) -> Bulk:
    return Bulk(len(_as_json(value).encode(errors="backslashreplace")) + _PER_LINE, 1, 0)


def _of_rows(rows: Sequence[object]) -> Bulk:
    return _total([_KNOWN.get(id(row)) or bulk_of(row) for row in rows])


@document_cache(4)
def _of_long(rows: Same[tuple[object, ...]]) -> Bulk:
    return _of_rows(rows.value)


def _of_keys(keys: Mapping[str, object]) -> Bulk:
    return _total([*map(bulk_of, keys.values())], len(json.dumps(list(keys))), 1)


def bulk_of(value: object) -> Bulk:
    if isinstance(value, str):
        return _of_short(value) if len(value) < 100 else _of_plain(value)
    if isinstance(value, (int, float)) or value is None:
        return _of_short(value)
    if isinstance(value, (tuple, list)):
        return _of_long(Same(value)) if isinstance(value, tuple) and len(value) > LONG_LIST else _of_rows(value)
    if not isinstance(value, Model):
        assert isinstance(value, Mapping)
        return _of_keys(value)
    if (key := id(value)) not in _KNOWN:
        usual = _defaults(type(value))
        kept = {name: part for name, part in value.__dict__.items() if part != usual.get(name, {}) and part != {}}
        _KNOWN[key] = _of_keys(kept | (value.model_extra or {}))
        weakref.finalize(value, _KNOWN.pop, key, None)
    return _KNOWN[key]


def check_growth(before: Model, after: Model) -> None:
    """A document that is already too large may still shrink."""
    if any(new > limit and new > old for old, new, limit in zip(bulk_of(before), bulk_of(after), _LIMITS, strict=True)):
        raise HuunError(msg("That would make the document too large to open again. Remove something first."))
