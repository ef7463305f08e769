from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from huun_desktop.app import hand_over
from huun_desktop.app.hand_over import HandOver, Receiver

FILES = [Path("герой.huun")]


@pytest.fixture
def first(tmp_path):
    window = HandOver(tmp_path)
    assert not window.send(FILES)
    yield window
    window.release()


def test_the_open_window_takes_the_files_at_once_and_opens_them_when_its_dialog_closes(qtbot, first, tmp_path):
    parent, dialog, opened = QObject(), ["open"], []
    Receiver(parent, first, lambda: dialog, opened.append)
    with ThreadPoolExecutor() as later:
        for _ in range(2):
            sent = later.submit(HandOver(tmp_path).send, FILES)
            qtbot.waitUntil(sent.done)
            assert sent.result() and not opened
    dialog.clear()
    qtbot.waitUntil(lambda: bool(opened))
    assert opened == [[Path.cwd() / "герой.huun"] * 2]


def test_a_window_that_does_not_answer_is_passed_over_and_gets_nothing_later(first, tmp_path, monkeypatch):
    monkeypatch.setattr(hand_over, "PATIENCE_SECONDS", 0.05)
    assert not HandOver(tmp_path).send(FILES) and first.take() == []


def test_a_second_window_takes_over_from_the_first(first, tmp_path):
    second = HandOver(tmp_path)
    assert not second.send([]) and second.held_by_another()
    first.release()
    assert not second.held_by_another() and first.held_by_another()


def test_another_display_has_its_own_window(first, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", "elsewhere:1")
    assert not HandOver(tmp_path).held_by_another()


def test_a_profile_that_cannot_be_written_does_not_stop_a_start(tmp_path):
    (tmp_path / "file").touch()
    assert not HandOver(tmp_path / "file").send(FILES)
