"""The entry point, each time in a process of its own."""

import os
import subprocess
import sys

import pytest

from huun.storage import files
from support import SAMPLE, Printout, hero


def run(code, *arguments, **environment):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.check_output(command, env={**os.environ, **environment}, text=True, timeout=90).splitlines()


def test_a_program_with_no_console_still_runs_a_batch(tmp_path):
    code = """
import sys
from huun_desktop.launch import main
sys.stdout = sys.stderr = None
sys.exit(main())
"""
    for name in ("Tok", "Balam"):
        (tmp_path / f"{name}.huun").write_bytes(files.serialise(hero(name=name)))
    run(code, "pdf", tmp_path / "Tok.huun", tmp_path / "Balam.huun", "-o", tmp_path / "out.pdf")
    first, _, second, _ = Printout(tmp_path / "out.pdf").pages
    assert "Tok" in first.texts and "Balam" in second.texts


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's bundle sets the loader's path")
@pytest.mark.parametrize(
    ("frozen", "original", "after"), [(True, "own", "own"), (True, None, "unset"), (False, None, "bundle")]
)
def test_other_programs_do_not_inherit_the_bundles_libraries(frozen, original, after):
    code = f"""
import os, sys
from huun_desktop.launch import main
sys.frozen = {frozen}
os.environ["LD_LIBRARY_PATH"] = "bundle"
assert main() == 0
sys.stdout.flush()
os.system("echo ${{LD_LIBRARY_PATH-unset}}")
"""
    saved = {"LD_LIBRARY_PATH_ORIG": original} if original else {}
    assert run(code, "show", SAMPLE, **saved)[-1] == after


def test_a_file_that_the_system_hands_over_is_opened(tmp_path):
    code = """
import os, sys
from pathlib import Path
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from huun_desktop.app import application

def hand_over(workspace, _):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(sys.argv[2]))
    print(ascii([str(document.path) for document in workspace.documents]), flush=True)
    os._exit(0)

application.resume = hand_over
application.run([], "en", application.Settings(Path(sys.argv[1])))
"""
    path = tmp_path / "мой герой.huun"
    path.write_bytes(SAMPLE.read_bytes())
    assert run(code, tmp_path / "settings.ini", path) == [ascii([str(path)])]
