import gc
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from huun.games.hunger.forecast import rehearsal
from huun_desktop.app.gc_timer import collect_between_events
from huun_desktop.games.shared import forecaster
from huun_desktop.library import actions as library_actions
from huun_desktop.library.list_view import LibraryList
from huun_desktop.settings import Settings
from huun_desktop.widgets import progress, theme
from huun_desktop.window.main_window import MainWindow
from support.driver import Driver, settle


@pytest.fixture(autouse=True)
def desktop(monkeypatch, tmp_path):
    """Stands for the system's trash, which is `trash` unless that is None, and its file manager."""
    system = SimpleNamespace(trash=tmp_path / "trash", shown=[])

    def to_trash(path):
        if system.trash:
            system.trash.mkdir(exist_ok=True)
            path.rename(system.trash / path.name)
        return bool(system.trash)

    monkeypatch.setattr(library_actions, "to_trash", to_trash)
    monkeypatch.setattr(library_actions, "show_folder", lambda folder: system.shown.append(folder) or True)
    return system


@pytest.fixture(autouse=True)
def forecasts_held(monkeypatch):
    """Every open encounter would start a process. A test module that wants that overrides this fixture."""
    monkeypatch.setattr(forecaster, "_SETTLE_MS", 3_600_000)


@pytest.fixture(autouse=True)
def unrehearsed(monkeypatch):
    """Every small fight would be played thousands of times as it starts."""
    monkeypatch.setattr(rehearsal, "MOST_FIGHTERS", 0)


@pytest.fixture(autouse=True)
def threads_awaited(monkeypatch):
    """Whether a bar comes up would otherwise depend on the machine's speed."""
    monkeypatch.setattr(progress, "QUICK", 90)
    monkeypatch.setattr(progress, "PATIENCE", 0.5)


@pytest.fixture
def user(monkeypatch):
    """Stands at the system's dialogs: gives the queued `paths` and `answers`, and keeps what it was `told`."""
    person = SimpleNamespace(paths=[], answers=[], told=[], suggested=[])

    def pick(_parent, _title, start, _filter):
        person.suggested.append(start)
        return str(person.paths.pop(0)), ""

    def answer(box):
        assert box.textFormat() == Qt.TextFormat.PlainText
        person.told.append(box.text())
        buttons = {button.text(): button for button in box.buttons()}
        (buttons[person.answers.pop(0)] if len(buttons) > 1 else box.buttons()[0]).click()

    monkeypatch.setattr(QFileDialog, "getSaveFileName", pick)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", pick)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *arguments: ([pick(*arguments)[0]], ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *arguments: pick(*arguments, "")[0])
    monkeypatch.setattr(QMessageBox, "exec", answer)
    return person


@pytest.fixture
def launch(qtbot, tmp_path, user):
    windows, thresholds = [], gc.get_threshold()

    def start(*documents, language="en", size=(1366, 700)):
        # The library is then the folder Huun beside the settings.
        window = MainWindow(Settings(tmp_path / "settings.ini"), language)
        windows.append(window)
        collect_between_events(window)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        # The library and the side panel follow the first frame by a moment.
        qtbot.waitUntil(lambda: window.findChild(LibraryList) is not None)
        for document in documents:
            window.workspace.add(document)
        settle()
        return Driver(window)

    yield start
    while modal := QApplication.activeModalWidget():
        modal.close()
    documents = [document for window in windows for document in window.workspace.documents]
    for window in windows:
        window.hide()
        window.workspace.autosave.close()
        window.deleteLater()
    settle()
    for document in documents:
        document.deleteLater()
    settle()
    gc.set_threshold(*thresholds)
    if theme.is_night():
        theme.set_night(False)
    if theme.text_scale() != 1:
        theme.apply_theme()
