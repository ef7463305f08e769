import ctypes
import plistlib
import sys
import unicodedata
from pathlib import Path
from types import SimpleNamespace

import pytest

from huun.core.i18n import matches, msg, system_language
from huun.games.hunger.rules.ratings import wounds_words
from support import EN, RU, hero


@pytest.mark.parametrize(
    ("n", "english", "russian"),
    [(1, "wound", "рана"), (2, "wounds", "раны"), (5, "wounds", "ран"), (11, "wounds", "ран"), (21, "wounds", "рана")],
)
def test_plurals(n, english, russian):
    assert (EN(wounds_words(n)), RU(wounds_words(n))) == (f"{n} {english}", f"{n} {russian}")


@pytest.mark.parametrize(
    ("one", "other"),
    [("Иш-Уне", "иш–уне"), ("-3", "−3"), ("Ч'ак", "ч’ак"), ("плетеный", "ПЛЕТЁНЫЙ"), ("й", "и\u0306")],
)
def test_search_treats_these_alike(one, other):
    assert matches(one, other) and matches(other, one)


@pytest.mark.parametrize(("one", "other"), [("ambar", "Ámbar"), ("замок", "за\u0301мок"), ("staff", "sta\ufb00")])
def test_search_ignores_accents_and_ligatures(one, other):
    assert matches(one, other) and matches(other, one)


def test_short_i_is_a_letter_and_not_an_accent():
    assert not matches("бои", "бой")


def test_search_needs_every_word_in_any_order():
    assert matches(" щит  плет", "Плетёный щит")
    assert not matches("щит плет", "Деревянный щит")


@pytest.mark.parametrize("minus", "-–−")
def test_any_dash_is_a_minus(minus):
    assert hero(glory=f"{minus}3").glory == -3


def test_decomposed_letters_and_windows_line_ends_are_normalised():
    assert hero(notes=unicodedata.normalize("NFD", "Йёж\r\nдва")).notes == "Йёж\nдва"


def test_the_users_text_is_never_a_template():
    assert EN(msg("{file}: warning: {text}", file="{text}", text="%s {0}")) == "{text}: warning: %s {0}"


@pytest.mark.parametrize(
    ("variables", "language"),
    [({"LANG": "ru_RU.UTF-8"}, "ru"), ({"LANG": "de_DE"}, "en"), ({"LANG": "ru_RU", "LC_ALL": "C"}, "en")],
)
def test_the_system_language(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


@pytest.mark.parametrize(
    ("stored", "lang", "language"),
    [
        (plistlib.dumps({"AppleLanguages": ["ru-RU", "en-GB"]}, fmt=plistlib.FMT_BINARY), "", "ru"),
        (plistlib.dumps({"AppleLanguages": ["en-RU", "ru-RU"]}), "", "en"),
        (plistlib.dumps({"AppleLanguages": ["ru-RU"]}), "en_US.UTF-8", "en"),
        (plistlib.dumps({"AppleLanguages": []}), "", "en"),
        (b"<?xml version='1.0'?><plist><dict>", "", "en"),
        (None, "", "en"),
    ],
    ids=["Russian first", "English first", "LANG wins", "none chosen", "cut off", "no file"],
)
def test_macos_has_a_setting_of_its_own(monkeypatch, tmp_path, stored, lang, language):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    if stored:
        (folder / ".GlobalPreferences.plist").write_bytes(stored)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("LANG", lang)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == language


@pytest.mark.parametrize(("code", "language"), [(0x419, "ru"), (0x409, "en"), (0, "en")])
def test_windows_is_asked_for_the_language_of_its_menus(monkeypatch, code, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, "")
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: code))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == language
