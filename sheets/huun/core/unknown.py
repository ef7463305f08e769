"""Warnings about keys and ids that a file has and this version does not know."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import islice

from huun.core.errors import Notice
from huun.core.i18n import Words, joined, msg
from huun.core.model import KeyPath, Model, spelled

# A file may hold thousands of unknown words, and thousands of its own ids to compare them with.
_COMPARED = 200
_NAMED = 50


def closest(word: str, known: Iterable[str]) -> str:
    """The known word that this is likely a slip for, or an empty string."""
    from difflib import get_close_matches

    word = word.strip().lower()[:50]
    letters = set(word)
    plain = ((key.strip().lower(), key) for key in islice(known, _COMPARED) if len(key) < 2 * len(word) + 3)
    near = dict(nlargest(5, plain, key=lambda pair: -len(letters.symmetric_difference(pair[0]))))
    close = [word] if word in near else get_close_matches(word, near, n=1, cutoff=0.7)
    return near[close[0]] if close else ""


def suggestion(word: str, known: Iterable[str]) -> Words:
    close = closest(word, known)
    return msg("Did you mean “{word}”?", word=close) if close else ""


def unknown_id(path: KeyPath, word: str, known: Iterable[str], place: str = "") -> Notice:
    words = msg("“{word}” in {key} is unknown. It is kept, but has no effect.", word=word, key=spelled(path))
    return Notice("unknown_id", joined((words, suggestion(word, known)), " "), place)


def unknown_keys(model: Model) -> Iterator[Notice]:
    found = list(model.unknown_keys())
    for path, known in found[:_NAMED]:
        words = msg("The key “{key}” is unknown. It is kept, but has no effect.", key=spelled(path)[:200])
        yield Notice("unknown_key", joined((words, suggestion(str(path[-1]), known)), " "))
    if found[_NAMED:]:
        yield Notice("unknown_key", msg("More unknown keys, which are kept too: {n}.", n=len(found) - _NAMED))
