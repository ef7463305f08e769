"""The window's language. Widgets read it as they are built, and a switch builds them anew."""

import sys
from functools import cache, cmp_to_key, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCollator, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from huun.core.i18n import Translator, Words

if TYPE_CHECKING:
    from _typeshed import SupportsRichComparison

_current = Translator("en")
_qt_own: list[QTranslator] = []


def translator() -> Translator:
    return _current


def say(words: Words) -> str:
    return _current(words)


def alphabetical(words: Words) -> "SupportsRichComparison":
    """A key that sorts as people do: Ámbar, Ana, Guard 2, Guard 10. The window's own alphabet comes first."""
    return _sort_key(_current.language, say(words))


@lru_cache(maxsize=20_000)
def _sort_key(language: str, text: str) -> "SupportsRichComparison":
    if sys.platform == "win32":
        # There Qt's sort keys mix the alphabets up, though its comparison does not.
        return cmp_to_key(_collator(language).compare)(text.strip())
    return _collator(language).sortKey(text.strip())


@cache
def _collator(language: str) -> QCollator:
    # Not the system's locale: under C, Qt compares code points and ignores the numeric mode.
    collator = QCollator(QLocale(language))
    collator.setNumericMode(True)
    return collator


class _Renamed(QTranslator):
    """Qt's file dialog gave two labels an underlined letter, and Qt's own catalogue still has them without."""

    def __init__(self, catalogue: QTranslator) -> None:
        super().__init__()
        labels = ("&Look in:", "Files of &type:")
        self._labels = {label: catalogue.translate("QFileDialog", label.replace("&", "")) for label in labels}

    def isEmpty(self) -> bool:
        return False

    def translate(self, _context: str, text: str, _disambiguation: str | None = None, _n: int = -1) -> str | None:
        return self._labels.get(text) or None


def set_language(language: str) -> None:
    global _current
    _current = Translator(language)
    QLocale.setDefault(QLocale(language))
    while _qt_own:
        QCoreApplication.removeTranslator(_qt_own.pop())
    catalogue = QTranslator()
    if catalogue.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        # The last installed is asked first.
        _qt_own.extend((_Renamed(catalogue), catalogue))
        for each in _qt_own:
            QCoreApplication.installTranslator(each)
