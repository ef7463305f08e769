"""Nothing is overwritten unawares, and what is overwritten can be had back."""

import errno
import os
import shutil

import pytest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from huun.core.errors import HuunError
from huun.storage import files, library_files
from support import hero
from support.driver import settle
from support.specimens import SPECIMENS

UNTOUCHABLE = [b'{"format": 99, "kind": "hunger"}', b'{"format": 1, "ki', b"", bytes(64)]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "campaign").mkdir()
    files.save(hero(name="v0"), tmp_path / "campaign" / "a.huun")
    return tmp_path / "campaign" / "a.huun"


@pytest.fixture
def app(launch, path):
    app = launch()
    app.window.workspace.open([path])
    return app


def rename(app, name):
    app.document.edit("Name", lambda data: data.changed(name=name))


def kept(app, path):
    return [files.load(version.file).name for version in app.window.workspace.versions.of(path)]


def swap_unseen(path, old, new):
    """As a syncing program may: the same size and the same time."""
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_ten_earlier_versions_can_be_looked_at_and_restored(app, path):
    for n in (*range(1, 14), 13):
        rename(app, f"v{n}")
        app.press("Ctrl+S")
    assert kept(app, path) == [f"v{n}" for n in range(13, 2, -1)]
    assert list(path.parent.iterdir()) == [path]
    app.menu("Saved versions…")
    app.click("Restore", nth=10)
    assert (app.data.name, files.load(path).name) == ("v3", "v13")
    app.document.history.undo()
    assert (app.data.name, app.document.modified) == ("v13", False)
    app.menu("Saved versions…")
    app.click("Open a copy", nth=2)
    assert (app.data.name, app.document.path) == ("v11", None)


def test_every_way_of_overwriting_keeps_a_version(app, path, user):
    library, other = app.document.library, path.with_name("b.huun")
    library.revise(path, "Back", lambda data: data.changed(name="v1"))
    files.save(hero(name="theirs"), path)
    rename(app, "v2")
    user.answers.append("Replace")
    app.press("Ctrl+S")
    assert kept(app, path) == ["v2", "theirs", "v1", "v0"]
    files.save(hero(name="b0"), other)
    assert (library.is_open(path), library.is_open(other)) == (True, False)
    library.revise(other, "Back", lambda data: data.changed(name="b1"))
    user.paths.append(other)
    app.menu("Save as…")
    assert kept(app, other) == ["v2", "b1", "b0"]


def test_versions_follow_a_rename_but_not_a_copy(app, path):
    rename(app, "v1")
    app.press("Ctrl+S")
    swap_unseen(path, b"v1", b"v2")
    renamed = library_files.rename(path, "Балам")
    app.window.workspace.moved(path, renamed)
    assert kept(app, renamed) == ["v1", "v0"]
    swap_unseen(renamed, b"v2", b"v1")
    assert kept(app, shutil.copy(renamed, path.with_name("copy.huun"))) == []
    assert kept(app, renamed.rename(path.with_name("by hand.huun"))) == ["v1", "v0"]


def test_a_save_goes_through_when_no_version_can_be_kept(app, path, tmp_path):
    (tmp_path / "settings.data").write_text("not a folder")
    rename(app, "v1")
    app.press("Ctrl+S")
    assert files.load(path).name == "v1"
    assert "a.huun is saved, but its earlier version could not be kept." in app.labels()


def test_a_change_is_noticed_by_content_and_both_are_kept(app, path, user):
    rename(app, "touched")
    os.utime(path, (1, 1))
    app.press("Ctrl+S")
    assert user.told == []
    rename(app, "mine")
    swap_unseen(path, b"touched", b"changed")
    user.answers.append("Keep both")
    app.press("Ctrl+S")
    found = {each.name: files.load(each).name for each in path.parent.iterdir()}
    assert found == {"a.huun": "changed", "a (my copy).huun": "mine"}
    assert (app.document.path.name, app.document.modified) == ("a (my copy).huun", False)


def test_a_write_back_builds_on_a_change_that_kept_its_time(app, path):
    swap_unseen(path, b"v0", b"v9")
    app.document.library.revise(path, "Back", lambda data: data.changed(wounds=2))
    assert (files.load(path).name, files.load(path).wounds) == ("v9", 2)


@pytest.mark.parametrize("content", UNTOUCHABLE)
def test_a_newer_or_damaged_file_is_never_overwritten(app, path, user, content):
    path.write_bytes(content)
    app.document.library.revise(path, "Back", lambda data: data.changed(name="mine"))
    user.answers += ["Keep both", "Cancel"]
    app.press("Ctrl+S")
    user.paths.append(path)
    app.menu("Save as…")
    with pytest.raises(HuunError, match=r"a\.huun"):
        app.document.library.revise(path, "Back", lambda data: data.changed(name="again"))
    assert path.read_bytes() == content and files.load(app.document.path).name == "mine"
    assert ["will not write over a.huun" in told for told in user.told] == [True, True]


@pytest.mark.parametrize("fault", ["the disk is full", "the disk is read-only", "no such file or folder"])
def test_a_failed_save_offers_another_place(app, path, user, tmp_path, monkeypatch, fault):
    rename(app, "mine")
    replace = os.replace

    def refuse(draft, target):
        if target == path:
            raise OSError(errno.ENOSPC if "full" in fault else errno.EROFS, "")
        replace(draft, target)

    if "folder" in fault:
        shutil.rmtree(path.parent)
    else:
        monkeypatch.setattr(os, "replace", refuse)
    user.answers.append("Save as…")
    user.paths.append(tmp_path / "elsewhere.huun")
    app.press("Ctrl+S")
    assert fault in user.told[0] and user.suggested == [str(tmp_path / "Huun" / "mine.huun")]
    assert files.load(tmp_path / "elsewhere.huun").name == "mine" and not app.document.modified
    assert "folder" in fault or [files.load(each).name for each in path.parent.iterdir()] == ["v0"]


@pytest.mark.parametrize("kind", SPECIMENS)
def test_text_is_saved_without_leaving_its_field_and_opens_in_the_other_language(launch, user, tmp_path, kind):
    app, path = launch(SPECIMENS[kind].written(lambda: "старое"), language="ru"), tmp_path / "a.huun"
    view = app.window.view
    for page in range(view.tabs.count()):
        view.tabs.setCurrentIndex(page)
        settle()
        fields = [each for each in view.findChildren(QPlainTextEdit) if each.toPlainText() == "старое"]
        fields += [each for each in view.findChildren(QLineEdit) if each.text() == "старое"]
        if field := next((each for each in fields if each.isVisible()), None):
            break
    field.setFocus()
    app.keys("ёж")
    user.paths.append(path)
    app.press("Ctrl+S")
    assert "ёж" in path.read_text("utf-8")
    typed = app.data
    app.press("Ctrl+W")
    app.window.switch_language("en")
    app.window.workspace.open([path])
    assert app.data == typed and not app.document.modified
