import errno
import os
import sys
import time
from pathlib import Path

import pytest

from huun.core.errors import HuunError
from huun.storage import files
from huun.storage.atomic_write import file_name, write_whole
from huun.storage.versions import Versions
from support import hero

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits, links and modes")
each_writer = pytest.mark.parametrize(
    "write",
    [lambda path: files.save(hero(notes="new" * 9000), path), lambda path: write_whole(path, b"new" * 9000)],
    ids=["save", "export"],
)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_bytes(b"whole")
    return tmp_path / "old"


def assert_untouched(old):
    assert old.read_bytes() == b"whole" and list(old.parent.iterdir()) == [old]


@posix_only
@each_writer
def test_a_write_that_fails_halfway_leaves_the_old_file_whole(old, write):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(HuunError, match=r"Could not write .*old"):
            write(old)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert_untouched(old)


# Root may write anywhere and POSIX locks nothing, so these failures are staged.
@each_writer
@pytest.mark.parametrize(
    ("owner", "step", "code", "cause"),
    [
        (os, "fsync", errno.ENOSPC, "the disk is full"),
        (Path, "replace", errno.EACCES, "open in another program"),
        (Path, "open", errno.EACCES, "may be read-only"),
    ],
    ids=["full disk", "locked file", "read-only folder"],
)
def test_a_failed_write_is_explained_and_the_next_succeeds(old, monkeypatch, write, owner, step, code, cause):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch, pytest.raises(HuunError, match=f"old: .*{cause}"):
        patch.setattr(owner, step, fail)
        write(old)
    assert_untouched(old)
    write(old)
    assert b"newnew" in old.read_bytes()


@pytest.mark.parametrize(("target", "cause"), [("old", "read-only"), (".", "a folder"), ("no/such", "no such")])
def test_a_wrong_target_is_explained(old, target, cause):
    old.chmod(0o444)
    with pytest.raises(HuunError, match=cause):
        write_whole(old.parent / target, b"new")
    assert_untouched(old)


@posix_only
def test_a_link_and_the_files_mode_survive(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old)
    write_whole(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (True, b"new", 0o640)


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ('Иц/Кавиль: "Ягуар"?', "Иц Кавиль Ягуар"),
        ("CON", "_CON"),
        ("lpt1.txt", "_lpt1.txt"),
        ("Aux. Kin", "_Aux. Kin"),
        ("Conan", "Conan"),
        (" nul? ", "_nul"),
        ("C:\\Ёж", "C Ёж"),
        ("я" * 79 + ". я", "я" * 79),
        ("", "hero"),
        (" ..?", "hero"),
        ("a\nb\\c.", "a b c"),
    ],
)
def test_file_names_are_legal_everywhere(name, stem):
    assert file_name(name, "hero", ".huun") == f"{stem}.huun"


@pytest.mark.parametrize("name", ["Иц", "Я" * 500, "a" + "🐆" * 500], ids=["short", "long", "emoji"])
def test_namesakes_get_a_file_each(tmp_path, name):
    for spelling in (name, name, name.upper()):
        write_whole(tmp_path / file_name(spelling, "hero", ".huun", [p.name for p in tmp_path.iterdir()]), b"")
    assert len({path.name.casefold() for path in tmp_path.iterdir()}) == 3


def test_a_save_clears_old_drafts_and_nothing_else(tmp_path):
    names = [".huun-0123456789ab.tmp", ".huun-notes.tmp", ".huun-ba9876543210.tmp"]
    for name, age in zip(names, (3600, 3600, 5), strict=True):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    write_whole(tmp_path / "a", b"a")
    assert {path.name for path in tmp_path.iterdir()} == {"a", *names[1:]}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_the_folder_is_synced_after_the_rename(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append((os.fstat(handle).st_ino, (tmp_path / "a").exists())))
    write_whole(tmp_path / "a", b"a")
    assert synced == [((tmp_path / "a").stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_a_file_that_is_held_for_a_moment_is_saved(old, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "")] * 2, Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    write_whole(old, b"new")
    assert (old.read_bytes(), refusals) == (b"new", [])


def test_a_file_that_cannot_even_be_read_for_a_moment_is_saved_over(tmp_path, monkeypatch):
    (file := tmp_path / "a.huun").write_bytes(files.serialise(hero(name="Old")))
    refusals, open_file = [PermissionError(errno.EACCES, "")] * 3, Path.open

    def held(path, *arguments):
        if path == file and refusals:
            raise refusals.pop()
        return open_file(path, *arguments)

    monkeypatch.setattr(Path, "open", held)
    assert Versions(tmp_path / "versions").save(hero(name="New"), file) and not refusals
    assert files.load(file).name == "New"


@pytest.mark.skipif(sys.platform != "linux", reason="Python sets extended attributes only on Linux")
def test_extended_attributes_survive_and_the_time_moves_on(old):
    try:
        os.setxattr(old, "user.xdg.tags", b"campaign")
    except OSError:
        pytest.skip("this disk has no extended attributes")
    os.utime(old, (1000, 1000))
    write_whole(old, b"new")
    assert os.getxattr(old, "user.xdg.tags") == b"campaign" and old.stat().st_mtime > 1000


@posix_only
def test_macos_flushes_the_drive_for_the_file_and_its_folder(tmp_path, monkeypatch):
    import fcntl

    flushed = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        patch.setattr(fcntl, "fcntl", lambda handle, command: flushed.append((os.fstat(handle).st_ino, command)))
        write_whole(tmp_path / "a", b"a")
    assert flushed == [((tmp_path / "a").stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]
