"""Warnings about keys and ids that a file has and this version does not know."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from huun.core.errors import Notice
from huun.core.model import KeyPath, Model, spelled
from huun.core.text import Words, joined, msg


def suggestion(word: str, known: Iterable[str]) -> Words:
    close = get_close_matches(word.strip().lower()[:50], list(known), n=1, cutoff=0.7)
    return msg("Did you mean “{word}”?", word=close[0]) if close else ""


def unknown_id(path: KeyPath, word: str, known: Iterable[str], place: str = "") -> Notice:
    words = msg("“{word}” in {key} is unknown. It is kept, but has no effect.", word=word, key=spelled(path))
    return Notice("unknown_id", joined((words, suggestion(word, known)), " "), place)


def unknown_keys(model: Model) -> Iterator[Notice]:
    for path, known in model.unknown_keys():
        words = msg("The key “{key}” is unknown. It is kept, but has no effect.", key=spelled(path))
        yield Notice("unknown_key", joined((words, suggestion(str(path[-1]), known)), " "))
