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


def test_the_next_start_offers_the_work_back_after_a_kill_a_signal_and_a_logout(start, tmp_path, qtbot):
    def restarted(window, ended_by, name):
        assert window.wait(90) == -ended_by and files.load(path).name == "Old"
        window = start()
        window.do("app.click('Restore all')")
        tabs = window.do("[(each.data.name, each.path and each.path.name) for each in workspace.documents]")
        assert tabs == [("Балам", "a.huun"), (name, None)]
        window.do("workspace.switch_to(workspace.documents[1])")
        return window

    files.save(hero(name="Old"), path := tmp_path / "a.huun")
    window = start(path)
    window.do("app.type('Name', 'Балам').text()")
    window.do("workspace.new('hunger'), app.type('Name', 'Новый').text()")
    qtbot.waitUntil(lambda: copies(tmp_path) == ["Балам", "Новый"])
    window.kill()
    window = restarted(window, signal.SIGKILL, "Новый")

    # From here on only the warning itself can have saved the last edit.
    window.do("stop_autosaving(workspace), app.type('Name', 'Второй').text()")
    window.terminate()
    window = restarted(window, signal.SIGTERM, "Второй")

    logout = "QApplication.instance().commitDataRequest.emit(None), os.kill(os.getpid(), 9)"
    window.stdin.write(f"stop_autosaving(workspace), app.type('Name', 'Третий'), {logout}".encode())
    window.stdin.flush()
    window = restarted(window, signal.SIGKILL, "Третий")

    window.do("workspace.save(workspace.documents[0]), workspace.documents[1].history.setClean(), app.window.close()")
    assert window.wait(90) == 0 and files.load(path).name == "Балам"
    assert list((tmp_path / "settings.data" / "recovery").iterdir()) == []


def test_an_unexpected_error_is_told_once_and_loses_nothing(start, tmp_path, qtbot):
    window, log = start(), tmp_path / "settings.data" / "errors.log"
    window.do("workspace.new('hunger'), stop_autosaving(workspace)")

    def wait_for(expression):
        qtbot.waitUntil(lambda: window.do(expression))

    for count, place in enumerate(("slot", "thread", "paint"), 1):
        failure = f"fail_in({place!r}, app.window)"
        window.do(f"forget_errors(workspace), app.type('Name', {place!r}).text(), {failure}")
        wait_for("len(boxes()) > 0")
        assert copies(tmp_path) == [place]
        assert [str(log) in text for text in window.do("[box.text() for box in boxes()]")] == [True]
        window.do(f"boxes()[0].buttons()[0].click(), failures.clear(), {failure}")
        wait_for("len(failures) > 0")
        assert window.do("settle(), len(boxes()), app.data.name") == (None, 0, place)
        assert log.read_text("utf-8").count("ZeroDivisionError: on purpose") == count
