import re
import sys
import tomllib

import pytest
from PySide6.QtCore import Qt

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


def licence(app, start, among="Whose licence"):
    choice = app.find(among)
    choice.setCurrentIndex(choice.findText(start, Qt.MatchFlag.MatchStartsWith))
    choice.activated.emit(choice.currentIndex())
    return app.find("The licence’s text").toPlainText()


def test_it_shows_the_licences_of_qt_its_insides_and_each_library(launch):
    app = launch()
    app.menu("About Huun")
    app.click("Show the licences")
    assert "which you may replace" in app.find("The licence’s text").toPlainText()
    assert "LESSER GENERAL PUBLIC" in licence(app, "Qt") and "HarfBuzz" in licence(app, "third-party", "Which text")
    assert "NumPy Developers" in licence(app, "numpy") and "Bitstream" in licence(app, "fonts")


def test_a_bundle_shows_the_licences_that_it_carries(launch, monkeypatch, tmp_path):
    (tmp_path / "licences/libffi").mkdir(parents=True)
    (tmp_path / "licences/libffi/COPYING").write_text("<b>Anthony Green</b>")
    (tmp_path / "licences/README.txt").touch()
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    app = launch()
    app.menu("About Huun")
    app.click("Show the licences")
    assert "<b>Anthony Green</b>" in licence(app, "libffi") and app.find("Whose licence").count() == 2
