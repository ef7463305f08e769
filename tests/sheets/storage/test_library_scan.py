"""Reading a campaign folder."""

import sys

import pytest

from huun.storage import files, library_files
from huun.storage.library import Library
from support import hero


def read(folder, library=None):
    library = library or Library(lambda data: (data.city, ""))
    list(library.listing(folder))
    list(library.checking())
    return library


def titles(library):
    return sorted(card.title for card in library.cards.values())


def link(path, target):
    """On Windows a symbolic link takes a privilege, but a junction to a folder does not."""
    if sys.platform != "win32":
        path.symlink_to(target)
    elif target.is_dir():
        import _winapi

        _winapi.CreateJunction(str(target), str(path))


def test_links_and_hidden_folders_are_not_followed(tmp_path):
    for name in ("in", "in/deep", "in/.git", "out"):
        (tmp_path / name).mkdir()
        files.save(hero(name=name), tmp_path / name / "a.HUUN")
    link(tmp_path / "in" / "away", tmp_path / "out")
    link(tmp_path / "in" / "loop", tmp_path / "in")
    link(tmp_path / "in" / "link.huun", tmp_path / "out" / "a.HUUN")
    (tmp_path / "in" / "folder.huun").mkdir()
    assert titles(read(tmp_path / "in")) == ["in", "in/deep"]


def test_files_written_by_hand_and_odd_names_are_listed(tmp_path):
    (tmp_path / "a.huun").write_text('{"name": "Иш", "kind": "Hunger", "format": 1}', "utf-16")
    files.save(hero(name='Say "hi" \\'), tmp_path / "b.huun")
    files.save(hero(name="я" * 900), tmp_path / "c.huun")
    files.save(hero(name=""), tmp_path / "nameless.huun")
    assert titles(read(tmp_path)) == ['Say "hi" \\', "nameless", "Иш", "я" * 900]


def test_only_changed_files_are_read_again(tmp_path):
    seen = []
    library = Library(lambda data: (seen.append(data.name) or "", ""))
    for name in "ab":
        files.save(hero(name=name), tmp_path / f"{name}.huun")
    edition = read(tmp_path, library).edition
    assert read(tmp_path, library).edition == edition
    files.save(hero(name="changed"), tmp_path / "b.huun")
    assert read(tmp_path, library).edition > edition
    assert sorted(seen) == ["a", "b", "changed"]


def test_a_library_that_is_not_a_folder_says_so(tmp_path):
    (tmp_path / "file").touch()
    assert list(read(tmp_path / "file").closed) == [tmp_path / "file"]
    assert not read(tmp_path / "not made yet").closed


@pytest.mark.parametrize(("name", "expected"), [("Taken", "Taken 2.huun"), ("OWN", "OWN.huun"), ("../x", "x.huun")])
def test_a_rename_stays_in_its_folder_and_replaces_nothing(tmp_path, name, expected):
    (tmp_path / "own.huun").write_text("own")
    (tmp_path / "taken.huun").write_text("taken")
    library_files.rename(tmp_path / "own.huun", name)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"taken.huun": "taken", expected: "own"}


def test_a_name_spelt_as_macos_does_is_taken_too(tmp_path):
    """There, a decomposed й names the same file as a whole one."""
    (tmp_path / "Маи\u0306я.huun").touch()
    assert library_files.free_path(tmp_path, "Майя", "hero").name == "Майя 2.huun"
    (tmp_path / "Ёж.huun").touch()
    assert library_files.free_path(tmp_path, "Е\u0308ж", "hero").name == "Ёж 2.huun"
