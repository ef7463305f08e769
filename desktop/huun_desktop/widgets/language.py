"""The window's language. Widgets read it as they are built, and a switch builds them anew."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from huun.core.text import Translator, Words, msg

_current = Translator("en")
_qt_own: list[QTranslator] = []


def translator() -> Translator:
    return _current


def say(words: Words) -> str:
    return _current(words)


def _(english: str, /, **args: object) -> str:
    return _current(msg(english, **args))


def set_language(language: str) -> None:
    global _current
    _current = Translator(language)
    QLocale.setDefault(QLocale(language))
    while _qt_own:
        QCoreApplication.removeTranslator(_qt_own.pop())
    catalogue = QTranslator()
    if catalogue.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(catalogue)
        _qt_own.append(catalogue)
