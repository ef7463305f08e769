"""Reading the rule tables and ready-made documents, whose wording is translated like any other message."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import rtoml
from msgspec import Struct

from huun.core.assets import ASSETS
from huun.core.i18n import Message, Words
from huun.core.numbers import Source

WORDING = frozenset(
    {"name", "short", "gloss", "text", "note", "ruler", "drunk_text", "city", "house", "story", "notes", "read_aloud"}
)


class Entry(Struct, frozen=True, kw_only=True):
    """A row of a rule table."""

    id: str
    source: Source
    name: Words = ""
    text: Words = ""
    value: int = 0


E = TypeVar("E", bound=Entry)


def _reworded(node: Any, reword: Callable[[str], object], key: str = "") -> Any:
    if isinstance(node, dict):
        return {name: _reworded(value, reword, name) for name, value in node.items()}
    if isinstance(node, list):
        return tuple(_reworded(value, reword) for value in node)
    return reword(node) if key in WORDING and isinstance(node, str) else node


def _in_context(context: str) -> Callable[[str], Message]:
    return lambda english: Message(english, context=context)


def read_tables(path: Path) -> dict[str, Any]:
    """The tables of a TOML file. A table's name is the context of its messages."""
    tables = rtoml.loads(path.read_text("utf-8"))
    return {name: _reworded(table, _in_context(name)) for name, table in tables.items()}


def read_rules(game: str, name: str) -> dict[str, Any]:
    return read_tables(ASSETS / "rules" / game / f"{name}.toml")


def read_example(path: Path, say: Callable[[Message], str]) -> Any:
    """A ready-made document. Its text becomes the user's own, so it is translated once, here."""
    return _reworded(json.loads(path.read_text("utf-8")), lambda english: say(_in_context("examples")(english)))


def read_examples(kind: str, say: Callable[[Message], str]) -> list[Any]:
    return [read_example(file, say) for file in sorted((ASSETS / "examples" / kind).glob("*.huun"))]


def entries(kind: type[E], table: dict[str, dict[str, Any]]) -> dict[str, E]:
    return {key: kind(id=key, **row) for key, row in table.items()}
