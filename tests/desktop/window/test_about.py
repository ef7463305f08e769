import re
import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices

from huun import __version__
from start import ROOT


@pytest.mark.parametrize(
    ("language", "entry", "games", "authors"),
    [
        ("en", "About Huun", ("Insatiable Hunger", "Karma", "Health and Reputation"), "belong to their authors"),
        ("ru", "О программе", ("Неутолимый голод", "Карма", "Здоровье и репутация"), "принадлежат их авторам"),
    ],
)
def test_it_credits_every_game_and_library(launch, language, entry, games, authors):
    app = launch(language=language)
    app.menu(entry)
    text = " ".join(app.labels())
    assert authors in text and all(app.find(game) for game in games)
    assert any(__version__ in child.accessibleName() for child in app.front.children() if child.isWidgetType())
    for needed in tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]:
        assert re.match(r"\w+", needed)[0].lower() in text.lower()


def test_only_a_bundle_offers_its_licences(launch, monkeypatch, tmp_path):
    app, shown = launch(), []
    app.menu("About Huun")
    assert not app.all("Show the licences")
    app.click("Close")
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: shown.append(Path(url.toLocalFile())))
    app.menu("About Huun")
    app.click("Show the licences")
    assert shown == [tmp_path / "licences"]
