"""A real window in a process of its own is killed, logged out of, and made to fail."""

import ast
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from huun.storage import files
from support import hero

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses signals, and a pipe that Qt watches")


class Process(subprocess.Popen):
    def do(self, expression):
        self.stdin.write(expression.encode())
        self.stdin.flush()
        assert select.select([self.stdout], [], [], 90)[0], "the window does not answer"
        return ast.literal_eval(self.stdout.readline().decode())


@pytest.fixture
def start(tmp_path):
    started = []

    def run(*paths):
        command = [sys.executable, Path(__file__).with_name("real_window.py"), tmp_path / "settings.ini", *paths]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        started.append(Process(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment))
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.communicate()


def copies(folder):
    return sorted(files.load(copy).name for copy in folder.glob("settings.data/recovery/*/*.unsaved"))


@pytest.mark.parametrize("end", ["SIGKILL", "SIGTERM", "logout"])
def test_the_next_start_offers_the_work_back(start, tmp_path, qtbot, end):
    path = tmp_path / "a.huun"
    files.save(hero(name="Old"), path)
    window = start(path)
    window.do("app.type('Name', 'Балам').text()")
    window.do("workspace.new('hunger')")
    if end == "SIGKILL":
        window.do("app.type('Name', 'Новый').text()")
        qtbot.waitUntil(lambda: copies(tmp_path) == ["Балам", "Новый"], timeout=90_000)
        window.kill()
    elif end == "SIGTERM":
        window.do("app.type('Name', 'Новый').text()")
        window.terminate()
    else:
        logout = "QApplication.instance().commitDataRequest.emit(None)"
        window.stdin.write(f"app.type('Name', 'Новый'), {logout}, os.kill(os.getpid(), 9)".encode())
        window.stdin.flush()
    assert window.wait(90) == -(signal.SIGTERM if end == "SIGTERM" else signal.SIGKILL)
    assert files.load(path).name == "Old"
    window = start()
    window.do("app.click('Restore all')")
    tabs = window.do("[(each.data.name, each.path and each.path.name) for each in workspace.documents]")
    assert tabs == [("Балам", "a.huun"), ("Новый", None)]
    window.do("workspace.save(workspace.documents[0]), workspace.documents[1].history.setClean(), app.window.close()")
    assert window.wait(90) == 0 and files.load(path).name == "Балам"
    assert list((tmp_path / "settings.data" / "recovery").iterdir()) == []


@pytest.mark.parametrize("place", ["slot", "paint", "thread"])
def test_an_unexpected_error_is_told_once_and_loses_nothing(start, tmp_path, qtbot, place):
    window, log = start(), tmp_path / "settings.data" / "errors.log"
    window.do(f"workspace.new('hunger'), app.type('Name', 'Балам').text(), fail_in({place!r}, app.window)")
    qtbot.waitUntil(lambda: window.do("len(boxes())") > 0, timeout=90_000)
    assert copies(tmp_path) == ["Балам"]
    qtbot.wait(200)
    assert [str(log) in text for text in window.do("[box.text() for box in boxes()]")] == [True]
    window.do(f"boxes()[0].buttons()[0].click(), fail_in({place!r}, app.window)")
    qtbot.wait(200)
    assert window.do("len(boxes()), app.data.name") == (0, "Балам")
    assert log.read_text("utf-8").count("ZeroDivisionError: on purpose") == 1
