"""Unsaved work outlives the window."""

import errno
import os
import shutil
import time

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from huun.storage import files
from huun_desktop.app.session import resume
from support import hero
from support.fight_table import begin
from support.specimens import SPECIMENS


@pytest.fixture
def copies(tmp_path):
    return lambda: sorted((tmp_path / "settings.data" / "recovery").glob("*/*.unsaved"))


@pytest.fixture
def restart(launch, copies):
    def again(app):
        """Leaves the copies as a crash would: on disk, and locked by nobody."""
        app.window.workspace.autosave.flush()
        for folder in {copy.parent for copy in copies()}:
            # Windows lets nobody read a locked file.
            shutil.copytree(folder, folder.with_name(f"ended-{folder.name}"), ignore=shutil.ignore_patterns("lock"))
        app.window.workspace.autosave.close()
        app.window.hide()
        fresh = launch()
        resume(fresh.window.workspace)
        return fresh

    return again


def rename(app, name):
    app.document.edit("Name", lambda data: data.changed(name=name))


def opened(launch, path, data):
    files.save(data, path)
    app = launch()
    app.window.workspace.open([path])
    return app


def test_every_kind_comes_back_with_or_without_a_file(launch, restart, tmp_path, copies):
    app, expected = launch(), []
    for kind, specimens in SPECIMENS.items():
        data, path = specimens.written(lambda: "Б’алам"), tmp_path / f"{kind}.huun"
        files.save(data, path)
        for place in (path, None):
            document = app.window.workspace.add(data, place, in_front=False)
            document.edit("Notes", lambda data: data.changed(notes="новое"))
            expected.append((data.changed(notes="новое"), place, True))
    app = restart(app)
    app.click("Restore all")
    found = [(each.data, each.path, each.modified) for each in app.window.workspace.documents]
    assert len(found) == len(expected) == len(copies()) and all(each in found for each in expected)
    assert {files.load(path).name for path in tmp_path.glob("*.huun")} == {"Б’алам"}


def test_a_running_fight_comes_back(launch, restart):
    app = begin(launch)
    app.click("Яш-Шукуб")
    app.click("Attack")
    fight = app.data
    app = restart(app)
    app.click("Restore")
    assert app.data == fight and any(event.what == "attack" for event in app.data.fight.log)


def test_steady_typing_does_not_put_the_copy_off(launch, copies):
    app, until = launch(hero()), time.monotonic() + 90
    app.type("Name", "а")
    while not copies() and time.monotonic() < until:
        app.type("Name", "аб"[len(app.data.name) % 2] * (1 + len(app.data.name) % 2))
        QTest.qWait(30)
    assert files.load(copies()[0]).name in ("а", "бб")


def test_work_on_a_file_that_has_moved_on_opens_apart(launch, restart, tmp_path):
    app = opened(launch, tmp_path / "a.huun", hero(name="Old"))
    rename(app, "Mine")
    files.save(hero(name="Theirs"), tmp_path / "a.huun")
    app = restart(app)
    assert any("a.huun has changed or gone" in label for label in app.labels())
    app.click("Restore")
    assert (app.data.name, app.document.path, app.document.modified) == ("Mine", None, True)


def test_nothing_is_deleted_until_the_user_says_so(launch, restart, user, copies):
    app = launch(hero())
    rename(app, "Mine")
    app = restart(app)
    damaged = copies()[0].with_name("cut.unsaved")
    damaged.write_bytes(b'{"format": 1, "kind')
    os.utime(damaged, (0, 0))
    app.click("Decide later")
    app.menu("Restore unsaved work…")
    assert any("cut.unsaved" in label and "cut off" in label for label in app.labels())
    user.answers += ["Cancel", "Delete"]
    app.click("Delete")
    assert len(copies()) == 2
    app.click("Delete")
    app.click("Decide later")
    assert app.window.close() and copies() == [damaged]


def test_two_running_copies_leave_each_other_alone(launch, restart, copies):
    first = launch(hero())
    rename(first, "First")
    first.window.workspace.autosave.flush()
    second = launch()
    resume(second.window.workspace)
    assert not QApplication.activeModalWidget()
    assert second.window.close() and [files.load(copy).name for copy in copies()] == ["First"]
    restart(first)
    offered, third = QApplication.activeModalWidget(), launch()
    resume(third.window.workspace)
    assert offered and QApplication.activeModalWidget() is offered


@pytest.mark.parametrize(("action", "answer"), [("Close", "Don’t save"), ("Quit", "Don’t save"), ("Quit", "Save")])
def test_an_answered_question_leaves_no_copy(launch, user, tmp_path, copies, action, answer):
    app = opened(launch, tmp_path / "a.huun", hero())
    rename(app, "Mine")
    app.window.workspace.autosave.flush()
    user.answers += ["Cancel", answer]
    app.menu(action)
    assert len(copies()) == 1
    app.menu(action)
    assert copies() == []


def test_a_failing_autosave_is_told_once_and_leaves_the_last_copy_whole(launch, user, copies, monkeypatch, qtbot):
    app, tries = launch(hero()), []
    rename(app, "Kept")
    app.window.workspace.autosave.flush()

    def full(_handle):
        tries.append(1)
        raise OSError(errno.ENOSPC, "")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        rename(app, "Later")
        qtbot.waitUntil(lambda: len(tries) >= 3)
        assert ["the disk is full" in told for told in user.told] == [True]
        assert files.load(copies()[0]).name == "Kept"
    qtbot.waitUntil(lambda: files.load(copies()[0]).name == "Later")


def test_tabs_reopen_and_lost_ones_are_named(launch, user, tmp_path):
    app, paths = launch(), [tmp_path / f"{name}.huun" for name in ("а", "gone", "b", "cut", "c")]
    for path in paths:
        files.save(hero(name=path.stem), path)
    resume(app.window.workspace, paths)
    app.window.view.tabs.setCurrentIndex(1)
    app.window.workspace.open([paths[2]])
    app.window.view.tabs.setCurrentIndex(2)
    assert app.window.close()
    paths[1].unlink()
    paths[3].write_bytes(b"{")
    app = launch()
    resume(app.window.workspace)
    assert [(each.data.name, each.page) for each in app.window.workspace.documents] == [("а", 0), ("b", 2), ("c", 1)]
    assert (app.data.name, app.window.view.tabs.currentIndex()) == ("b", 2)
    assert [("gone.huun" in told, "cut.huun" in told) for told in user.told] == [(True, True)]
    assert paths[3].read_bytes() == b"{" and not paths[1].exists()


@pytest.mark.parametrize("value", ["7", "[[1,2]]", '[[\\"a\\",\\"b\\",1]]', "@Invalid()"])
def test_a_damaged_list_of_tabs_is_passed_over(launch, tmp_path, user, value):
    (tmp_path / "settings.ini").write_text(f'[General]\ntabs="{value}"\n')
    workspace = launch().window.workspace
    resume(workspace)
    assert workspace.documents == user.told == []
