"""Telling one character from another, across renaming and copies."""

from uuid import uuid4

from huun.core.i18n import folded
from huun.core.model import CharacterDocument


def new_id() -> str:
    return uuid4().hex


def are_namesakes(one: CharacterDocument, other: CharacterDocument) -> bool:
    return folded(one.name) == folded(other.name) != ""


def are_the_same(one: CharacterDocument, other: CharacterDocument) -> bool:
    """By id if both have one, or else by name."""
    return one.id == other.id if one.id and other.id else are_namesakes(one, other)
