"""Messages that stay untranslated until a window, a page or a command shows them."""

import gettext
import locale
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import SupportsFloat

from msgspec import Struct

from huun.core.assets import ASSETS

LANGUAGES = {"en": "English", "ru": "Русский"}


class Message(Struct, frozen=True):
    english: str
    args: tuple[tuple[str, object], ...] = ()
    plural: str | None = None
    context: str | None = None


class Joined(Struct, frozen=True):
    parts: tuple["Words", ...]
    separator: str


# A plain string is the user's own text, or needs no translation.
Words = Message | Joined | str


# Most messages have no arguments, and are asked for anew on every edit.
_plain = lru_cache(maxsize=4096)(Message)


def msg(english: str, /, **args: object) -> Message:
    return Message(english, tuple(args.items())) if args else _plain(english)


def msg_n(singular: str, plural: str, n: int, /, **args: object) -> Message:
    return Message(singular, (("n", n), *args.items()), plural)


def msg_in(context: str, english: str, /, **args: object) -> Message:
    """A message whose English is ambiguous without its context."""
    return Message(english, tuple(args.items()), context=context)


def joined(parts: Iterable[Words], separator: str = ", ") -> Words:
    """The parts that are not empty, in a row; an empty string if there are none."""
    kept = tuple(filter(None, parts))
    return Joined(kept, separator) if kept else ""


def either(options: Sequence[Words]) -> Words:
    return msg("{one} or {other}", one=options[0], other=either(options[1:])) if options[1:] else options[0]


def figure(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def signed_or_zero(value: int) -> str:
    return signed(value) if value else "0"


def percent(share: SupportsFloat, places: int = 2) -> Message:
    """Without trailing zeros, and with the language's own decimal mark."""
    whole, _, fraction = f"{float(share) * 100:.{places}f}".partition(".")
    if fraction := fraction.rstrip("0"):
        return msg("{whole}.{fraction}%", whole=whole, fraction=fraction)
    return msg("{whole}%", whole=whole)


_ALIKE = str.maketrans("–—−‑’‘ʼ`´ё", "----'''''е")


def folded(text: str) -> str:
    """The form in which typed text is compared: case, dashes, apostrophes and ё make no difference."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().translate(_ALIKE).split())


# Accents and soft hyphens. The breve of й stays, since that is a letter of its own.
_MARKS = re.compile("(?<!и)\u0306|[\u0300-\u0305\u0307-\u036f\xad]")


def searchable(text: str) -> str:
    """Accents make no difference either. Only for finding: Ana and Aná are still two people."""
    return unicodedata.normalize("NFC", _MARKS.sub("", unicodedata.normalize("NFD", folded(text))))


def matches(query: str, text: str) -> bool:
    haystack = searchable(text)
    return all(word in haystack for word in searchable(query).split())


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("huun", ASSETS / "locale", [language], fallback=language == "en")


class Translator(Struct, frozen=True):
    language: str

    def __call__(self, words: Words) -> str:
        if isinstance(words, str):
            return words
        if isinstance(words, Joined):
            return words.separator.join(map(self, words.parts))
        catalogue, args = _catalogue(self.language), dict(words.args)
        if words.plural and isinstance(n := args["n"], int):
            template = catalogue.ngettext(words.english, words.plural, abs(n))
        elif words.context:
            template = catalogue.pgettext(words.context, words.english)
        else:
            template = catalogue.gettext(words.english)
        return template.format_map({key: self._argument(value) for key, value in args.items()}) if args else template

    def _argument(self, value: object) -> str:
        if isinstance(value, Message | Joined):
            return self(value)
        return figure(value) if isinstance(value, int) else str(value)


def _system_locale() -> str:
    """Such as `ru_RU.UTF-8` or `ru-KZ`. On macOS and Windows it is the language of menus, not that of dates."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        with suppress(Exception):  # Nothing in the system's own file is a reason not to start.
            preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
            return str(preferences["AppleLanguages"][0])
    return ""


def system_language() -> str:
    """For the window and the commands alike."""
    return "ru" if _system_locale().lower().startswith("ru") else "en"
