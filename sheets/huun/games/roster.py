"""What a game says about its roster: a table with a character in each row."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct, field
from pydantic import ValidationError

from huun.core.errors import HuunError
from huun.core.i18n import LANGUAGES, Translator, Words, folded, joined, msg, msg_in
from huun.core.limits import MAX_LINE
from huun.core.model import Model, spelled
from huun.core.unknown import suggestion

T = TypeVar("T")
# Other headings in common use. They are read and never written, so they need no translation.
_ALSO = {
    "name": ("character", "character name", "npc", "hero", "персонаж", "имя персонажа", "герой"),
    "notes": ("note", "comment", "comments", "remarks", "заметка", "примечание", "примечания", "комментарий"),
    "story": ("background", "предыстория", "биография"),
}


def plain(text: str) -> str:
    """Only the letters and digits, so that `Ball game`, `ball_game` and `BALL-GAME:` are one word."""
    return re.sub(r"[\W_]+", "", folded(text[:200]))


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return text if len(text) <= 40 else text[:39] + "…"


class Vocabulary(Generic[T]):
    """Things by any of their names, in any language. Of two with the same name, the first wins."""

    def __init__(self, things: Iterable[tuple[T, Iterable[Words]]]) -> None:
        self._things: dict[str, T] = {}
        self._spellings: set[str] = set()
        for thing, names in things:
            for name in (Translator(language)(words) for words in names for language in LANGUAGES):
                self._things.setdefault(plain(name), thing)
                self._spellings.add(name.lower())
        self._things.pop("", None)
        self._hints: dict[str, Words] = {}

    def find(self, text: str) -> T | None:
        return self._things.get(plain(text))

    def hint(self, text: str) -> Words:
        # Guessing is slow, and a table with hundreds of unknown words has no mere typos.
        if text not in self._hints and len(self._hints) < 500:
            self._hints[text] = suggestion(text, self._spellings)
        return self._hints.get(text, "")

    def need(self, text: str, choices: Iterable[Words]) -> T:
        if (thing := self.find(text)) is None:
            raise HuunError(msg("“{text}” is not one of: {choices}.", text=quoted(text), choices=joined(choices)))
        return thing


def is_nothing(text: str) -> bool:
    """What people write in a cell that they mean to be empty."""
    return len(text) < 6 and folded(text).strip("-‐‒― ") in ("", "no", "none", "n/a", "na", "null", "нет")


def whole(text: str, low: int, high: int) -> int:
    typed = re.sub("[‐‒―]", "-", folded(unicodedata.normalize("NFKC", text[:40])))
    number = re.fullmatch(r"'?([+-]?) ?([0-9]{1,9}(?:[.,][0-9]*)?(?:e[+-][0-9]{2})?)", typed)
    # `1,000` may be a thousand.
    if number and len(text) <= 40 and not re.search(r"[1-9][.,]000$", typed):
        value = float(number[1] + number[2].replace(",", "."))
        if value.is_integer() and low <= value <= high:
            return int(value)
    raise HuunError(msg("“{text}” is not a whole number from {low} to {high}.", text=quoted(text), low=low, high=high))


class Draft(Struct):
    """A row on its way to being a document: the keys of its file."""

    keys: dict[str, Any] = field(default_factory=dict)
    # About the cell being read.
    warnings: list[Words] = field(default_factory=list)


class Column(Struct, frozen=True):
    id: str
    title: Words
    # Raises HuunError for a bad cell. It never sees an empty one.
    read: Callable[[Draft, str], None]
    # Gives "" or 0 for nothing. A column that no character has anything in is not exported.
    write: Callable[[Any, Translator], str | int]
    aliases: Sequence[Words] = ()
    # Whether several columns may bear this heading, as `Weapon 1` and `Weapon 2` do.
    repeats: bool = False


def text_column(key: str, title: Words, aliases: Sequence[Words] = (), *, prose: bool = False) -> Column:
    def read(draft: Draft, text: str) -> None:
        if not prose and len(text) > MAX_LINE:
            raise HuunError(msg("The text is longer than {n} characters.", n=MAX_LINE))
        draft.keys[key] = text if prose else " ".join(text.split())

    return Column(key, title, read, lambda one, _: getattr(one, key).strip(), (*_ALSO.get(key, ()), *aliases))


def number_reader(key: str, low: int, high: int, group: str = "") -> Callable[[Draft, str], None]:
    """`group` is the key of the file that holds this one, if any does."""

    def read(draft: Draft, text: str) -> None:
        value = 0 if is_nothing(text) else whole(text, low, high)
        if plain(text) in ("na", "null"):
            draft.warnings.append(msg("“{text}” is not a number, so it is read as 0.", text=text))
        holder = draft.keys.setdefault(group, {}) if group else draft.keys
        if value:
            draft.keys.update({group: {key: value, **holder}} if group else {key: value})

    return read


def more_column(model: type[Model], in_columns: Collection[str], more: Callable[[Any], Mapping[str, Any]]) -> Column:
    """As JSON, the keys that have no column, and `more`: what the columns of other keys cannot say."""

    def write(one: Model, _: Translator) -> str:
        unsaid = more(one)
        keys = one.model_dump(exclude_defaults=True, exclude={*in_columns, *unsaid})
        keys |= {key: value for key, value in unsaid.items() if value}
        return json.dumps(keys, ensure_ascii=False) if keys else ""

    def read(draft: Draft, text: str) -> None:
        damaged = msg("This cell is no longer as Huun wrote it. Restore it or clear it.")
        try:
            keys: Any = json.loads(text)
            if not isinstance(keys, dict) or keys.keys() & in_columns:
                raise HuunError(damaged)
            checked = model.model_validate(keys).model_dump(exclude_defaults=True)
        except ValidationError as error:
            raise HuunError(joined((spelled(error.errors()[0]["loc"]), damaged), ": ")) from error
        except (ValueError, RecursionError) as error:
            raise HuunError(damaged) from error
        draft.keys.update(checked)

    return Column("huun", msg_in("roster", "More (for Huun)"), read, write)


def portrait_left_out(one: Any) -> Words:
    return msg("Portraits are not kept in a table.") if one.portrait else ""


class Roster(Struct, frozen=True):
    """It has the columns `name` and `notes`. Cells are read from the last column to the first."""

    columns: Sequence[Column]
    # The kinds that a row can become, the usual one first, each with its words in the preview.
    kinds: Mapping[str, Words]
    # Completes the keys once all the cells are read.
    finish: Callable[[Draft], None]
    summary: Callable[[Any], Words]
    # What a table cannot hold of a character, as a sentence, or "".
    left_out: Callable[[Any], Words]
