"""Telling one character from another, across renaming and copies."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import uuid4

from huun.core.i18n import folded
from huun.core.model import CharacterDocument, Document


def new_id() -> str:
    return uuid4().hex


def id_of(document: Document) -> str:
    return document.id if isinstance(document, CharacterDocument) else ""


class Known(NamedTuple):
    """A character of whom a list has no more than this."""

    name: str
    id: str = ""


Someone = CharacterDocument | Known


def are_namesakes(one: Someone, other: Someone) -> bool:
    return folded(one.name) == folded(other.name) != ""


def are_the_same(one: Someone, other: Someone) -> bool:
    """By id if both have one, or else by name."""
    return one.id == other.id if one.id and other.id else are_namesakes(one, other)


def known_as(one: Someone, others: Sequence[Someone]) -> list[int]:
    """The places of those who may be this one. An id outweighs a name, and both together outweigh either."""
    fits = {
        n: (one.id == other.id != "", are_namesakes(one, other))
        for n, other in enumerate(others)
        if are_the_same(one, other)
    }
    best = max(fits.values(), default=None)
    return [n for n, fit in fits.items() if fit == best]
