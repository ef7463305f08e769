import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from huun_desktop import launch
from smoke import SAMPLES


@pytest.fixture(autouse=True)
def _leave_this_process_as_it_is(monkeypatch):
    monkeypatch.setattr(launch, "gc", Mock())
    monkeypatch.setenv("PYDANTIC_DISABLE_PLUGINS", "__all__")


def test_a_program_with_no_console_still_runs_a_batch(tmp_path, monkeypatch):
    sample = str(SAMPLES / "faust.huun")
    monkeypatch.setattr(sys, "argv", ["huun", "pdf", sample, sample, "-o", str(tmp_path / "out.pdf")])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert launch.main() == 0
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
    sys.stdout.close()
    sys.stderr.close()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's bundle sets the loader's path")
@pytest.mark.parametrize(
    ("frozen", "original", "after"), [(True, "own", "own"), (True, None, None), (False, None, "bundle")]
)
def test_other_programs_do_not_inherit_the_bundles_libraries(monkeypatch, frozen, original, after):
    saved = {"LD_LIBRARY_PATH_ORIG": original} if original else {}
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "bundle", **saved})
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(launch.cli, "run", lambda *_: 0)
    launch.main()
    assert os.environ.get("LD_LIBRARY_PATH") == after


def test_a_file_open_event_names_its_file():
    code = """
from pathlib import Path
from PySide6.QtGui import QFileOpenEvent
from huun_desktop.app.file_open import Application
application, asked, path = Application([]), [], Path("мой герой.huun").absolute()
application.asked_to_open.connect(asked.append)
application.sendEvent(application, QFileOpenEvent(str(path)))
assert asked == [[path]], asked
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
