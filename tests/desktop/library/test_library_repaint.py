import pytest
from PySide6.QtCore import QEvent, QObject

from huun.games.registry import KINDS
from huun.storage.library_files import file_away
from huun_desktop.widgets.surface import QtSurface
from support import hero
from support.driver import settle


class Painted(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.heights = []
        widget.installEventFilter(self)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.Paint:
            self.heights.append(event.rect().height())
        return False


def test_an_edit_repaints_its_own_row_of_the_library_and_no_other(launch, qtbot):
    app = launch()
    app.window.workspace.open([file_away(hero(name="Tok"), app.window.workspace.settings.library, "")])
    listed = app.find("Library")
    qtbot.waitUntil(lambda: any(row.title == "Tok" for row in listed.rows))
    settle()
    painted = Painted(listed.viewport())
    app.mark("Wounds", 2)
    assert painted.heights == [44]


@pytest.mark.parametrize(
    ("language", "library", "title"),
    [("en", "Library", "HOUSE RULES"), ("ru", "Библиотека", "ДОМАШНИЕ ПРАВИЛА")],
)
def test_the_longest_heading_is_whole_when_folded(launch, qtbot, monkeypatch, language, library, title):
    app = launch(language=language)
    app.window.workspace.new("repute")
    listed, written = app.find(library), []
    qtbot.waitUntil(lambda: bool(listed.rows))
    listed.fold_asked.emit("repute-rules", True)
    settle()
    monkeypatch.setattr(QtSurface, "write", lambda _surface, _x, _y, text, _style: written.append(text))
    listed.grab()
    assert title in written
    assert {KINDS[kind].game for row in listed.rows for kind in getattr(row, "kinds", ())} == {"repute"}
