"""What the first release left on its users' disks, as it wrote it. Its user's library was /home/player/Huun."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from huun.cli import main as cli
from huun.storage import files
from huun.storage.recovery import Leftovers, Recovery, Unsaved, fingerprint
from huun.storage.versions import Versions
from support.random_edits import FROZEN, frozen, frozen_path

RELEASE = FROZEN / "format-1"
HERO_FILE = Path("/home/player/Huun/Иш-Сакнит.huun")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs flock")


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(RELEASE / "profile" / "settings.data", tmp_path / "data"))


def cut_to(now, then):
    """Without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


@pytest.mark.parametrize("path", sorted(RELEASE.glob("*.huun")), ids=lambda path: path.stem)
def test_show_gives_every_key_and_number_that_it_gave(path, capsys):
    then = json.loads((RELEASE / "shown" / f"{path.stem}.json").read_bytes())
    assert cli.run(["show", "--json", "--lang", "en", str(path)], None) == 0
    assert cut_to(json.loads(capsys.readouterr().out), then) == then


def test_a_fight_of_squads_stands_where_it_was_left():
    encounter, then = frozen("hunger-encounter-squads"), json.loads(frozen_path("hunger-encounter-squads").read_bytes())
    fight = encounter.fight
    assert (encounter.squads, fight.round, fight.phase) == (True, 1, "melee")
    assert [state.body.wounds for state in fight.combatants] == [0] * 5 + [1, 1, 1, 1, 3, 0]
    assert [(state.unit, state.advanced) for state in fight.combatants] == [(0, 4)] * 5 + [(1, 0)] * 6
    assert cut_to(json.loads(files.serialise(encounter)), then) == then | {"format": encounter.format}


@pytest.mark.parametrize(
    ("name", "kinds"), [("one", ["repute"]), ("several", ["repute-rules", "karma-rules", "hunger-rules"])]
)
def test_a_pdf_gives_back_its_documents_in_order(name, kinds):
    assert files.load_all(RELEASE / "pdf" / f"{name}.pdf") == list(map(frozen, kinds))


def test_spare_copies_are_offered_with_their_files(stored):
    leftovers = Leftovers(stored / "recovery")
    hero, never_saved = sorted(leftovers.found, key=lambda leftover: leftover.file.name)
    leftovers.release()
    assert (hero.data, hero.path) == (frozen("hunger").changed(wounds=3), HERO_FILE.resolve())
    assert (never_saved.data, never_saved.path) == (frozen("karma"), None)


@pytest.mark.parametrize(("edit", "fits"), [({}, True), ({"player": None, "notes": "Edited since"}, False)])
def test_a_spare_copy_still_knows_the_file_that_it_started_from(stored, tmp_path, edit, fits):
    """Or the work would open as a separate copy. The file is laid out anew, as by a text editor."""
    (path := tmp_path / "a.huun").write_text(json.dumps(json.loads(frozen_path("hunger").read_bytes()) | edit))
    origin = next(stored.rglob("7f3a10.origin"))
    origin.write_text(json.dumps(json.loads(origin.read_bytes()) | {"path": str(path)}))
    leftovers = Leftovers(stored / "recovery")
    leftovers.release()
    assert (fingerprint(files.load(path)) in [leftover.saved for leftover in leftovers.found]) == fits


def lock_as_released(folder):
    import fcntl

    file = (folder / "lock").open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        return None
    return file


@posix_only
def test_the_copies_of_a_release_that_is_still_running_are_left_alone(stored):
    (folder,) = (stored / "recovery").iterdir()
    with lock_as_released(folder):
        assert Leftovers(stored / "recovery").found == []
    assert len(Leftovers(stored / "recovery").found) == 2


@posix_only
def test_a_release_would_leave_our_copies_alone(tmp_path):
    recovery = Recovery(tmp_path)
    recovery.keep({"a": Unsaved(frozen("karma"), None, frozen("karma"))})
    (folder,) = tmp_path.iterdir()
    assert lock_as_released(folder) is None
    recovery.close()
    lock_as_released(folder).close()


def glories(versions):
    return [files.load(version.file).glory for version in versions]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the path resolves to another")
def test_saved_versions_are_found_by_their_files_path(stored):
    assert glories(Versions(stored / "versions").of(HERO_FILE)) == [3, 2, 1]


@pytest.mark.skipif(sys.platform == "win32", reason="the stored versions are filed under a POSIX path")
def test_saved_versions_follow_a_file_that_has_moved(stored, tmp_path):
    moved = Path(shutil.copy(frozen_path("hunger"), tmp_path / "moved.huun"))
    versions = Versions(stored / "versions").of(moved)
    assert glories(versions) == [3, 2, 1] and files.load(versions[0].file) == frozen("hunger")
