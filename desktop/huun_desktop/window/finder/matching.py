"""What the list can lead to, and which of it a query means."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from huun.core.i18n import LANGUAGES, Translator, Words, searchable
from huun.drawing.look import BARK_PAPER, Look

_LATIN, _RUSSIAN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхъфывапролджэячсмитьбюё"
_OTHER_LAYOUT = str.maketrans(_LATIN + _RUSSIAN, _RUSSIAN + _LATIN)


class Target(Struct, frozen=True, kw_only=True):
    title: Words
    # Where it is, or what it is.
    detail: Words
    # A word for its sort: a command, a rule…
    sort: Words
    go: Callable[[], object]
    picture: str
    look: Look = BARK_PAPER
    keys: str = ""
    # Its other names.
    aliases: Sequence[Words] = ()
    # A rule's lines, in each language.
    text: Sequence[Sequence[str]] = ()


_searchable = lru_cache(maxsize=20_000)(searchable)


@lru_cache(maxsize=20_000)
def _spellings(words: Words) -> tuple[str, ...]:
    return tuple(searchable(Translator(language)(words)) for language in LANGUAGES)


def _rank(target: Target, query: str, starts: Sequence[re.Pattern[str]]) -> int | None:
    """The lower, the likelier to be what is meant."""
    words = query.split()
    names = [name.rstrip("…") for each in (target.title, *target.aliases) for name in _spellings(each)]
    if query in names:
        return 0
    if any(all(start.search(name) for start in starts) for name in names):
        return 1 if any(name.startswith(query) for name in names) else 2
    about = " ".join((*names, *_spellings(target.detail), *_spellings(target.sort), target.keys.lower()))
    if all(start.search(about) for start in starts):
        return 3
    if all(word in " ".join(names) for word in words):
        return 4
    for lines in target.text:
        whole = " ".join((about, *map(_searchable, lines)))
        if all(word in whole for word in words) and all(start.search(whole) for start in starts):
            return 5
    return None


def _ranked(targets: Iterable[Target], query: str) -> list[Target]:
    starts = [re.compile(rf"(?<!\w){re.escape(word)}") for word in query.split()]
    ranks = [(rank, target) for target in targets if (rank := _rank(target, query, starts)) is not None]
    return [target for _, target in sorted(ranks, key=lambda pair: pair[0])]


def find(targets: Sequence[Target], typed: str) -> list[Target]:
    """In any language, and even if it was typed in the wrong keyboard layout. Equal matches keep their order."""
    if not (query := searchable(typed)):
        return list(targets)
    return _ranked(targets, query) or _ranked(targets, searchable(typed.lower().translate(_OTHER_LAYOUT)))


def quoted(target: Target, typed: str, language: str) -> str:
    """The place in a rule that the query found, unless it found the rule's name."""
    words = searchable(typed).split()
    if not target.text or all(word in " ".join(_spellings(target.title)) for word in words):
        return ""
    own = target.text[list(LANGUAGES).index(language)]
    for lines in target.text:
        for shown, line in zip(own, lines, strict=False):
            if all(word in _searchable(line) for word in words):
                at = _searchable(shown).find(words[0])
                return shown if at < 50 else "…" + shown[shown.find(" ", at - 35) + 1 :]
    return ""
