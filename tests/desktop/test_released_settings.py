"""The settings file as the first release wrote it."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QWidget

from huun_desktop.settings import PrintChoices, Settings, Tab
from support.random_edits import FROZEN

LIBRARY = Path("/home/player/Huun")
HERO, FORD = LIBRARY / "Иш-Сакнит.huun", LIBRARY / "Брод, ночь.huun"


@pytest.fixture
def settings(tmp_path):
    return Settings(shutil.copytree(FROZEN / "format-1" / "profile", tmp_path / "profile") / "settings.ini")


def test_every_choice_is_remembered(settings, qapp):
    assert (settings.language, settings.recent) == ("ru", [FORD, HERO])
    assert settings.tabs == [Tab(HERO.resolve(), 2, False), Tab(FORD.resolve(), 1, True)]
    assert settings.folds == {"hunger-foe": True, "karma": False}
    assert settings.printing == PrintChoices("en", "letter", ink_saver=True, as_it_stands=True, attach=False)
    assert settings.parts("hunger-encounter", handout=False) == ("overview", "cards")
    assert settings.parts("hunger-encounter", handout=True) == ("tokens",)
    assert (settings.theme, settings.text_size) == ("system", 100)
    window = QWidget()
    assert window.restoreGeometry(settings.geometry) and window.size().toTuple() == (700, 500)


@pytest.mark.skipif(not LIBRARY.is_absolute(), reason="the path has no drive")
def test_the_library_stays_where_it_was(settings):
    assert settings.library == LIBRARY.resolve()


def test_the_spare_copies_and_versions_are_looked_for_where_they_are(settings):
    assert len(list(settings.recovery.glob("*/*.unsaved"))) == 2
    assert len(list(settings.versions.glob("*/*.version"))) == 3


@pytest.mark.parametrize(("variable", "language"), [("ru_RU.UTF-8", "ru"), ("de:ru", "en")])
def test_until_a_language_is_chosen_the_window_follows_the_commands(tmp_path, monkeypatch, variable, language):
    monkeypatch.setenv("LANGUAGE", variable)
    assert Settings(tmp_path / "new.ini").language == language
