"""Slow work goes on in a thread, and the window takes events meanwhile."""

from threading import Event

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from huun.storage import files
from huun_desktop.printing import output
from huun_desktop.printing.preview import PageStack
from huun_desktop.widgets import progress
from support import Printout, hero


@pytest.fixture
def held(monkeypatch):
    """Makes a function wait until the event is set, and the window not wait for it at all."""
    monkeypatch.setattr(progress, "QUICK", 0)
    monkeypatch.setattr(progress, "PATIENCE", 0)
    gate = Event()

    def hold(owner, name):
        work = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: gate.wait(60) and work(*arguments))
        return gate

    yield hold
    gate.set()


def test_a_slow_preview_ends_on_the_last_edit(launch, held):
    app, gate = launch(hero(name="First")), held(output, "make_pdf")
    app.turn_to("Print preview")
    for name in ("Second", "Third"):
        app.document.edit("Name", lambda data, name=name: data.changed(name=name))
    assert app.is_preparing_pages() and "Preparing the pages…" in app.labels()
    gate.set()
    app.wait_for_the_pages()
    assert "Third" in Printout(app.window.findChild(PageStack).pdf).text


def test_a_cancelled_export_writes_nothing(launch, held, user, tmp_path):
    app = launch(hero())
    held(output, "make_pdf")
    user.paths.append(tmp_path / "hero.pdf")
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().reject())
    output.export(app.window, app.window.workspace, app.document)
    assert not list(tmp_path.glob("*.pdf")) and not user.told


def test_a_large_file_is_saved_even_if_its_bar_is_closed(launch, held, monkeypatch, tmp_path):
    monkeypatch.setattr(files, "LARGE", 10)
    files.save(hero(name="Before"), path := tmp_path / "hero.huun")
    app = launch()
    app.window.workspace.open([path])
    app.document.edit("Name", lambda data: data.changed(name="After"))
    gate, buttons = held(files, "savable"), []

    def close_the_bar():
        buttons.append(QApplication.activeModalWidget().findChildren(QPushButton))
        QApplication.activeModalWidget().reject()
        QTimer.singleShot(50, gate.set)

    QTimer.singleShot(0, close_the_bar)
    assert app.window.workspace.save(app.document)
    assert buttons == [[]] and not app.document.modified and '"After"' in path.read_text("utf-8")


def test_a_tab_behind_keeps_its_search_through_a_change_of_theme(launch):
    app = launch(hero(name="Behind"))
    app.turn_to("Gear")
    app.type("Search the catalogue", "macua")
    app.window.workspace.add(hero(name="In front"))
    app.window.lighting.choose("night")
    app.window.workspace.cycle(1)
    assert app.find("Search the catalogue").text() == "macua"


def test_a_tab_that_changed_behind_a_change_of_theme_keeps_the_change(launch):
    app = launch(hero(glory=1))
    behind = app.document
    app.window.workspace.add(hero())
    app.window.lighting.choose("night")
    behind.edit("Glory", lambda data: data.changed(glory=5))
    app.window.workspace.cycle(1)
    assert behind.data.glory == 5
