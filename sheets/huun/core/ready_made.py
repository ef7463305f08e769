"""Putting what is left of a ready-made document's text into another language.

A file does not say where it came from, so each sheet in it is recognised by what it still has in common with a
ready-made one. A name and the same numbers are not enough: the user may have typed both.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from operator import is_not
from typing import Any, TypeVar

from msgspec import Struct

from huun.core.assets import ASSETS
from huun.core.i18n import LANGUAGES, Message, Translator
from huun.core.model import Model
from huun.core.rule_tables import WORDING

M = TypeVar("M", bound=Model)
# What stands under these keys is a sheet of its own.
_SHEETS = frozenset({"sheet", "sheets", "party", "sent", "encounter"})
# Nobody types so many of the same characters by chance.
_SENTENCE = 40
_ENOUGH = 2
_PLAIN = (str, int, type(None))
# The key of the list that a row is in, the row's own key, and the text or the face's parts under it.
_Trait = tuple[str, str, str | frozenset[tuple[str, str]]]


class _Original(Struct, frozen=True, eq=False):
    """A ready-made sheet."""

    # The English of each text, by its wording in any language.
    english: dict[_Trait, str]
    holds_sheets: bool


def _entries(node: object) -> Mapping[str, Any]:
    return node.__dict__ if isinstance(node, Model) else node if isinstance(node, Mapping) else {}


def _rows(value: object) -> list[Any]:
    rows = value if isinstance(value, (list, tuple)) else (value,)
    return [row for row in rows if not isinstance(row, _PLAIN)]


def _traits(node: object, within: str, sheets: list[object]) -> Iterator[_Trait]:
    """Its texts and its face. The sheets inside it are added to `sheets` instead."""
    for key, value in _entries(node).items():
        if isinstance(value, str):
            if key in WORDING and value:
                yield within, key, value
        elif key == "encounter" and isinstance(node, dict):
            # A ready-made scene's fight is also opened, and printed, by itself, under the scene's name and notes.
            sheets.append({"name": node.get("name"), "notes": node.get("notes"), **value})
        elif key in _SHEETS:
            sheets += _rows(value)
        elif key == "face":
            yield within, key, frozenset((part, id_) for part, id_ in _entries(value).items() if id_)
        elif not isinstance(value, _PLAIN) and value and key not in ("journal", "log"):
            for row in _rows(value):
                yield from _traits(row, key, sheets)


@cache
def _originals() -> dict[_Trait, list[_Original]]:
    """Every ready-made sheet, under each of its traits."""
    found: dict[_Trait, list[_Original]] = defaultdict(list)
    sheets = [json.loads(file.read_bytes()) for file in sorted((ASSETS / "examples").glob("*/*.huun"))]
    languages = [Translator(language) for language in LANGUAGES]
    # The list grows as it is read.
    for sheet in sheets:
        inner: list[object] = []
        traits = set(_traits(sheet, "", inner))
        original = _Original({}, bool(inner))
        sheets += inner
        for within, key, value in traits:
            if isinstance(value, str):
                for text in {say(Message(value, context="examples")) for say in languages}:
                    original.english[within, key, text] = value
                    found[within, key, text].append(original)
            elif value:
                found[within, key, value].append(original)
    return found


def _weight(trait: _Trait) -> int:
    _, key, value = trait
    return 0 if key == "city" else _ENOUGH if isinstance(value, str) and len(value) >= _SENTENCE else 1


class _Rewording:
    def __init__(self, say: Translator) -> None:
        self._say = say
        self._recognised = 0
        # Each text that was replaced, and by what.
        self.replaced: dict[str, str] = {}

    def sheet(self, node: M) -> M:
        before = self._recognised
        node = self._inner_sheets(node)
        scores, outside_rows = Counter[_Original](), Counter[_Original]()
        for trait in dict.fromkeys(_traits(node, "", [])):
            for original in _originals().get(trait, ()):
                scores[original] += _weight(trait)
                outside_rows[original] += 0 if trait[0] else _weight(trait)
        english: dict[_Trait, str] = {}
        # The likest comes last, since two English words may share a translation.
        for original, score in sorted(scores.items(), key=lambda pair: (outside_rows[pair[0]], pair[1])):
            # Ready-made foes or heroes vouch for the title over them.
            if score + (original.holds_sheets and self._recognised > before) >= _ENOUGH:
                # A name, a house or a story can come from one of them only; rows are copied between sheets.
                english = {trait: text for trait, text in english.items() if trait[0]} | original.english
        self._recognised += bool(english)
        return self._texts(node, "", english) if english else node

    def _inner_sheets(self, node: M) -> M:
        return _mapped(node, lambda key, row: self.sheet(row) if key in _SHEETS else self._inner_sheets(row))

    def _texts(self, node: M, within: str, english: dict[_Trait, str]) -> M:
        updates = {}
        for key, text in node.__dict__.items():
            if isinstance(text, str) and (within, key, text) in english:
                said = self._say(Message(english[within, key, text], context="examples"))
                if said != text:
                    updates[key] = self.replaced[text] = said
        node = _mapped(node, lambda key, row: row if key in _SHEETS else self._texts(row, key, english))
        return node.model_copy(update=updates) if updates else node

    def quoted(self, node: M, within: str = "") -> M:
        """A journal, and a fight's log and effects, keep copies of names."""
        node = _mapped(node, lambda key, row: row if key in _SHEETS - {"encounter"} else self.quoted(row, key), ())
        fields, updates = node.__dict__, {}
        if within in ("journal", "details"):
            updates["who"] = ", ".join(self.replaced.get(name, name) for name in fields["who"].split(", "))
        if within in ("journal", "details", "log") and fields["what"] != "note":
            updates["text"] = self.replaced.get(fields["text"], fields["text"])
        if within == "effects" and "name" in fields:
            updates["name"] = self.replaced.get(fields["name"], fields["name"])
        return node.model_copy(update=updates) if any(fields[key] != updates[key] for key in updates) else node


def _mapped(node: M, change: Callable[[str, Any], Model], skipped: tuple[str, ...] = ("journal", "log")) -> M:
    """With each model under it changed. What stays the same stays the same object, so caches still know it."""
    updates: dict[str, object] = {}
    for key, value in node.__dict__.items():
        if key in skipped or isinstance(value, _PLAIN):
            continue
        # Tuples first, since asking pydantic's metaclass is slow.
        if isinstance(value, tuple):
            if value and isinstance(value[0], Model):
                rows = tuple(change(key, row) for row in value)
                if any(map(is_not, rows, value)):
                    updates[key] = rows
        elif isinstance(value, Model) and (new := change(key, value)) is not value:
            updates[key] = new
    return node.model_copy(update=updates) if updates else node


def in_language(document: M, language: str) -> M:
    """For printing. Whatever the user wrote or changed stays exactly as it is."""
    rewording = _Rewording(Translator(language))
    document = rewording.sheet(document)
    return rewording.quoted(document) if rewording.replaced else document
