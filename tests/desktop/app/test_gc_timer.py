import subprocess
import sys

# The real start, since the tests' own window is given its collector by a fixture.
PROGRAM = """
import os, sys, threading, weakref
from pathlib import Path
from PySide6.QtCore import QTimer
from huun_desktop.app import application
from huun_desktop.settings import Settings

class Knot:
    def __init__(self):
        self.itself = self

def freed():
    print(threading.current_thread().name, flush=True)
    os._exit(0)

def litter():
    weakref.finalize(Knot(), freed)
    for _ in range(50_000):
        Knot()

def litter_on_a_thread():
    worker = threading.Thread(target=litter, name="worker")
    worker.start()
    worker.join()

application.resume = lambda *_: QTimer.singleShot(0, litter_on_a_thread)
application.run([], "en", Settings(Path(sys.argv[1])))
"""


def test_garbage_made_on_another_thread_is_freed_on_the_windows(tmp_path):
    command = [sys.executable, "-c", PROGRAM, tmp_path / "settings.ini"]
    assert subprocess.check_output(command, text=True, timeout=90).split() == ["MainThread"]
