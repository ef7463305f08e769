"""The immutable, validating base of everything that is stored in a file."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Self, TypeVar, get_args
from weakref import WeakValueDictionary

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    SerializerFunctionWrapHandler,
    WrapSerializer,
    field_validator,
    model_serializer,
    model_validator,
)
from pydantic_core import CoreSchema, PydanticCustomError

from huun.core.caches import Same, document_cache
from huun.core.features import Feature
from huun.core.i18n import Words, folded
from huun.core.limits import MAX_LINE as MAX_LINE
from huun.core.limits import MAX_MODIFIERS
from huun.core.limits import MAX_PROSE as MAX_PROSE
from huun.core.limits import MAX_ROWS as MAX_ROWS

FORMAT = 2
# Such as a journal. It is not walked again after an edit that left it alone.
LONG_LIST = 200

T = TypeVar("T")
KeyPath = tuple[str | int, ...]


def _clean_id(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def clean_text(value: str) -> str:
    # ReportLab drops the mark of a decomposed й or ё.
    return unicodedata.normalize("NFC", value).replace("\r\n", "\n").replace("\r", "\n")


@dataclass(frozen=True)
class _Within(BeforeValidator):
    low: int = 0
    high: int = 0

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


def within(low: int, high: int) -> BeforeValidator:
    """A whole number in a range, also when typed in quotes or with a typographic minus."""

    def check(value: object) -> int:
        if isinstance(value, str) and len(value) < 100 and re.fullmatch(r"[+-]?\d{1,12}", folded(value)):
            value = int(folded(value))
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
            raise PydanticCustomError("whole_number", "a whole number from {low} to {high}", {"low": low, "high": high})
        return value

    return _Within(check, low=low, high=high)


def _ids_differ(value: object) -> object:
    """`Melee` and `melee` are one id, and neither value may be dropped in silence."""
    if isinstance(value, Mapping) and len(value) > MAX_ROWS:
        raise PydanticCustomError("too_many_entries", "at most {max_length} entries", {"max_length": MAX_ROWS})
    if isinstance(value, Mapping) and len({_clean_id(key) for key in value}) < len(value):
        raise PydanticCustomError("repeated_id", "each id only once")
    return value


ANY_CASE = BeforeValidator(_clean_id)
Id = Annotated[str, Field(max_length=200), ANY_CASE]
Line = Annotated[str, Field(max_length=MAX_LINE), AfterValidator(clean_text)]
Prose = Annotated[str, Field(max_length=MAX_PROSE), AfterValidator(clean_text)]
# Only a list's first bad row is reported: a file could hold half a million mistakes.
Rows = Annotated[tuple[T, ...], Field(max_length=MAX_ROWS, fail_fast=True)]
# A dict inside a frozen model would stay mutable, and undo snapshots share their parts.
ById = Annotated[
    Mapping[Id, T],
    Field(max_length=MAX_ROWS),
    AfterValidator(MappingProxyType),
    BeforeValidator(_ids_differ),
    WrapSerializer(lambda value, handler: handler(dict(value))),
]


def no_entries() -> Any:
    return Field(default_factory=lambda: MappingProxyType({}))


def malformed(code: str, allowed: Words, key: str = "") -> PydanticCustomError:
    """A game's own refusal: what the value must be, and its key if pydantic cannot tell."""
    return PydanticCustomError("malformed", "{code}", {"code": code, "allowed": allowed, "key": key})


def limit_modifiers(count: int) -> None:
    if count > MAX_MODIFIERS:
        raise PydanticCustomError("too_many_modifiers", "at most {limit} modifiers", {"limit": MAX_MODIFIERS})


@cache
def _keys_of(model: type["Model"]) -> tuple[tuple[str, ...], frozenset[str], tuple[str, ...]]:
    """All in order, all as a set, and those that are true or false."""
    fields = model.model_fields
    return (
        tuple(fields),
        frozenset(fields),
        tuple(key for key, field in fields.items() if field.annotation in (bool, bool | None)),
    )


class Model(BaseModel):
    """Unknown keys are kept, so that a save never loses what this version does not understand."""

    model_config = ConfigDict(frozen=True, extra="allow", coerce_numbers_to_str=True, defer_build=True)
    # A file leaves defaults out, but a row without these keys would tell its reader nothing.
    always_saved: ClassVar[tuple[str, ...]] = ()

    # True where a file's keys are the game's ids, which may be typed in any case.
    keys_are_ids: ClassVar[bool] = False

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: object) -> object:
        """Null means the default, and `" true"` is true."""
        if not isinstance(data, dict):
            return data
        _, fields, flags = _keys_of(cls)
        kept = {key: value for key, value in data.items() if value is not None or key not in fields}
        if cls.keys_are_ids and not fields.issuperset(kept):
            _ids_differ(kept)
            kept = {_clean_id(key) if _clean_id(key) in fields else key: value for key, value in kept.items()}
            kept = {key: value for key, value in kept.items() if value is not None or key not in fields}
        for key in flags:
            if isinstance(kept.get(key), str):
                kept[key] = kept[key].strip()
        return kept

    @model_serializer(mode="wrap")
    def _with_always_saved(self, handler: SerializerFunctionWrapHandler) -> Any:
        return {**{key: getattr(self, key) for key in self.always_saved}, **handler(self)}

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """Pydantic copies a default, such as a fighter's empty sheet, and read-only mappings cannot be copied."""
        return self

    def changed(self, /, **updates: object) -> Self:
        """A validated copy; `model_copy` would skip the validation."""
        copy = self.model_validate({**self.__dict__, **(self.model_extra or {}), **updates})
        for key, rows in self.__dict__.items():
            # Pydantic makes every tuple anew, and what is known about a long one goes by its identity.
            if type(rows) is tuple and len(rows) > LONG_LIST and rows == copy.__dict__[key]:
                copy.__dict__[key] = rows
        return copy

    def at(self, path: KeyPath) -> Any:
        node: Any = self
        for step in path:
            node = getattr(node, str(step)) if isinstance(node, Model) else node[step]
        return node

    def put(self, path: KeyPath, value: object) -> Self:
        """A validated copy with `value` at `path`."""
        return self.changed(**{str(path[0]): _put(self.at(path[:1]), path[1:], value)})

    def append(self, path: KeyPath, row: object) -> Self:
        return self.put(path, (*self.at(path), row))

    def remove(self, path: KeyPath) -> Self:
        """Without the row or entry that `path` ends at."""
        rows = self.at(path[:-1])
        if isinstance(rows, Mapping):
            return self.put(path[:-1], {key: value for key, value in rows.items() if key != path[-1]})
        return self.put(path[:-1], tuple(row for index, row in enumerate(rows) if index != path[-1]))

    def unknown_keys(self, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Sequence[str]]]:
        """Each key that no model declares, with the keys that its place does allow."""
        if id(self) in _ALL_KNOWN:
            return
        found: list[tuple[KeyPath, Sequence[str]]] = [
            ((*path, key), _keys_of(type(self))[0]) for key in self.model_extra or ()
        ]
        for key, value in self.__dict__.items():
            if type(value) is tuple:
                if len(value) <= LONG_LIST or not _all_known(Same(value)):
                    for index, row in enumerate(value):
                        if id(row) not in _ALL_KNOWN and isinstance(row, Model):
                            found += row.unknown_keys((*path, key, index))
            # Asking pydantic's metaclass is slow.
            elif type(value) not in _PLAIN and isinstance(value, Model):
                found += value.unknown_keys((*path, key))
        if not found:
            _ALL_KNOWN[id(self)] = self
        yield from found


# An edit shares most of its parts with the document before it, and those need no second look.
_ALL_KNOWN: WeakValueDictionary[int, Model] = WeakValueDictionary()
_PLAIN = frozenset((str, int, bool, type(None)))


def _may_be_a_model(annotation: object) -> bool:
    is_model = isinstance(annotation, type) and issubclass(annotation, Model)
    return is_model or annotation in (object, Any) or any(map(_may_be_a_model, get_args(annotation)))


@cache
def _is_flat(kind: type) -> bool:
    """A model, such as a line of a log, that has no other inside it."""
    return issubclass(kind, Model) and not any(_may_be_a_model(f.annotation) for f in kind.model_fields.values())


@document_cache(4)
def _all_known(rows: Same[tuple[object, ...]]) -> bool:
    if all(map(_is_flat, set(map(type, rows.value)))):
        return not any(map(attrgetter("__pydantic_extra__"), rows.value))
    new = (row for row in rows.value if id(row) not in _ALL_KNOWN and isinstance(row, Model))
    return not any(any(row.unknown_keys()) for row in new)


def _put(node: Any, path: KeyPath, value: object) -> object:
    if not path:
        return value
    if isinstance(node, Model):
        return node.put(path, value)
    step, rest = path[0], path[1:]
    if isinstance(node, Mapping):
        return {**node, step: _put(node.get(step), rest, value)}
    return tuple(_put(row, rest, value) if index == step else row for index, row in enumerate(node))


def spelled(path: KeyPath) -> str:
    """`gear[2].slot`, counting rows from 1 as people do."""
    return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")


class Document(Model):
    """What one `.huun` file holds."""

    format: int = FORMAT
    kind: str
    name: Line = ""
    untitled: ClassVar[Words]

    @property
    def title(self) -> Words:
        return self.name.strip() or self.untitled

    @field_validator("format")
    @classmethod
    def _todays_format(cls, _: int) -> int:
        """The format is the whole file's, whatever a sheet pasted into it says."""
        return FORMAT

    @field_validator("kind", mode="before")
    @classmethod
    def _kind_in_any_case(cls, kind: object) -> object:
        """A sheet inside an encounter names its kind too."""
        return _clean_id(kind)


class CharacterDocument(Document):
    """Each game's own has `house_rules` too."""

    # The same in every copy of one character, whatever they are called.
    id: Line = ""
    # Counts the times that a campaign sent them to their player, so that a returned file says which copy it began as.
    sending: Annotated[int, within(0, 999_999)] = 0
    # The parts of their drawn face or emblem that were picked, and a `seed` for the rest.
    face: ById[Id] = no_entries()
    features: ClassVar[Mapping[str, Feature]]

    @property
    def usual_face(self) -> Mapping[str, str]:
        """The parts that follow from the rest of the sheet, unless others are picked."""
        return {}

    @property
    def rules(self) -> Model:
        rules: Model = self.at(("house_rules",))
        return rules
