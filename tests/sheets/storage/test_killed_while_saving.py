"""A process that does nothing but save is killed at seeded moments."""

import os
import random
import signal
import time
from itertools import count

import pytest

from huun.storage import files, versions
from huun.storage.versions import Versions
from support import hero

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
HEROES = [hero(name=f"Балам {n}", notes="ягуар " * 1500 * n) for n in (1, 2, 3)]
WHOLE = [files.serialise(each) for each in HEROES]


def after_each_kill(folder):
    path, store, moments = folder / "hero.huun", Versions(folder / "versions"), random.Random(7)
    store.save(HEROES[0], path)
    for turn in range(60):
        ready, starting = os.pipe()
        if not (child := os.fork()):
            try:
                # On a busy machine no save may finish before the kill, and then nothing would be tried.
                store.save(HEROES[turn % 3], path)
                os.write(starting, b".")
                for step in count(turn + 1):
                    store.save(HEROES[step % 3], path)
            finally:
                os._exit(1)
        os.read(ready, 1)
        time.sleep(moments.uniform(0, 0.03))
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the saver ended by itself"
        os.close(ready)
        os.close(starting)
        yield [path.read_bytes(), *(version.file.read_bytes() for version in store.of(path))]


def test_the_file_and_its_versions_are_whole_after_60_kills(tmp_path):
    found = list(after_each_kill(tmp_path))
    assert len(found) == 60 and all(raw in WHOLE for contents in found for raw in contents)
    assert {contents[0] for contents in found} == set(WHOLE)


def test_the_same_kills_catch_a_naive_write(tmp_path, monkeypatch):
    monkeypatch.setattr(versions, "write_whole", lambda path, raw: path.write_bytes(raw))
    assert any(contents[0] not in WHOLE for contents in after_each_kill(tmp_path))
