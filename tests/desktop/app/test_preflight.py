import ctypes
import os
import socket
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import PySide6
import pytest

from huun.core.errors import HuunError
from huun_desktop.app import preflight
from support import EN

X_PLUGIN = "Qt/plugins/platforms/libqxcb.so"
FIRST_X_PORT = 6000
# X11's answers to a new client: a status, the protocol's version, and so many 4-byte words.
WELCOME = struct.pack("=BxHHH", 1, 11, 0, 8) + struct.pack("=4xII20x", 1 << 21, (1 << 21) - 1)
REFUSAL = struct.pack("=BBHHH", 0, 4, 11, 0, 1) + b"No.\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(("language", "words"), [("en", "There is no display"), ("ru", "диспле")])
def test_no_display_is_a_message_and_not_a_crash(tmp_path, language, words):
    command = [sys.executable, "-m", "huun_desktop", "--lang", language]
    run = subprocess.run(command, env={**os.environ, "HOME": str(tmp_path)}, capture_output=True, timeout=120)
    (line,) = run.stderr.decode().splitlines()
    assert (run.returncode, run.stdout) == (1, b"")
    assert words in line and "huun --help" in line


@pytest.mark.parametrize("setting", ["WAYLAND_DISPLAY=wayland-0", "QT_QPA_PLATFORM=offscreen"])
def test_only_x11_needs_an_x_display(monkeypatch, setting):
    monkeypatch.setenv(*setting.split("="))
    preflight.check_display()
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    with pytest.raises(HuunError):
        preflight.check_display()


def test_the_library_that_is_really_missing_is_named(tmp_path):
    """The system's loader is given a copy of Qt's plugin that asks for a library which nobody has."""
    plugin = tmp_path / "PySide6" / X_PLUGIN
    plugin.parent.mkdir(parents=True)
    (tmp_path / "PySide6/__init__.py").touch()
    real = Path(PySide6.__file__).parent / X_PLUGIN
    plugin.write_bytes(real.read_bytes().replace(b"libQt6XcbQpa.so", b"libNobodyHas.so"))
    places = os.pathsep.join((str(tmp_path), *sys.path))
    environment = {**os.environ, "HOME": str(tmp_path), "DISPLAY": "no such screen", "PYTHONPATH": places}
    command = [sys.executable, "-m", "huun_desktop", "--lang", "en"]
    run = subprocess.run(command, env=environment, capture_output=True, timeout=120)
    (line,) = run.stderr.decode().splitlines()
    assert run.returncode == 1 and "a system library that is missing: libNobodyHas.so.6" in line


def test_a_display_that_cannot_be_reached_is_named(tmp_path):
    environment = {**os.environ, "HOME": str(tmp_path), "DISPLAY": "no such screen"}
    command = [sys.executable, "-m", "huun_desktop", "--lang", "en"]
    run = subprocess.run(command, env=environment, capture_output=True, timeout=120)
    (line,) = run.stderr.decode().splitlines()
    if "system library" in line:
        pytest.skip("this machine has no X libraries to ask with")
    assert run.returncode == 1 and "“no such screen” does not answer" in line


@pytest.fixture
def display(monkeypatch):
    """An X server of the test's own, which greets one client as it is told to, and gives back the connection."""
    try:
        ctypes.CDLL(str(Path(PySide6.__file__).parent / X_PLUGIN))
    except OSError:
        pytest.skip("this machine has no X libraries to ask with")

    def greet(answer):
        connection = connections.enter_context(server.accept()[0])
        connection.recv(4096)
        connection.sendall(answer)
        return connection

    with socket.create_server(("127.0.0.1", 0)) as server, ExitStack() as connections, ThreadPoolExecutor() as pool:
        server.settimeout(90)
        monkeypatch.setenv("DISPLAY", f"127.0.0.1:{server.getsockname()[1] - FIRST_X_PORT}")
        yield partial(pool.submit, greet)


def test_a_display_that_answers_is_accepted_and_kept_open(display):
    greeted = display(WELCOME)
    preflight.check_display()
    # A closed connection would read as empty at once.
    greeted.result().setblocking(False)
    with pytest.raises(BlockingIOError):
        greeted.result().recv(1)


def test_a_display_that_refuses_access_is_named(display):
    display(REFUSAL)
    with pytest.raises(HuunError) as caught:
        preflight.check_display()
    assert f"“{os.environ['DISPLAY']}” does not answer or refuses access" in EN(caught.value.words)
