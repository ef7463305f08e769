import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from huun.core.errors import HuunError
from huun_desktop.app import preflight
from support import EN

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


def test_the_library_that_is_really_missing_is_named(monkeypatch):
    def load(path):
        assert path.endswith("libqxcb.so")
        raise OSError("libxcb-icccm.so.4: cannot open shared object file")

    monkeypatch.setenv("DISPLAY", "never opened")
    monkeypatch.setattr(preflight.ctypes, "CDLL", load)
    with pytest.raises(HuunError) as caught:
        preflight.check_display()
    assert "libxcb-icccm.so.4" in EN(caught.value.words)


def test_a_display_that_cannot_be_reached_is_named(tmp_path):
    environment = {**os.environ, "HOME": str(tmp_path), "DISPLAY": "no such screen"}
    command = [sys.executable, "-m", "huun_desktop", "--lang", "en"]
    run = subprocess.run(command, env=environment, capture_output=True, timeout=120)
    (line,) = run.stderr.decode().splitlines()
    if "system library" in line:
        pytest.skip("this machine has no X libraries to ask with")
    assert run.returncode == 1 and "“no such screen” does not answer" in line


def test_a_display_that_answers_is_accepted_and_kept_open(monkeypatch):
    xcb = Mock(**{"xcb_connect.return_value": 1, "xcb_connection_has_error.return_value": 0})
    monkeypatch.setenv("DISPLAY", "a mock")
    monkeypatch.setattr(preflight.ctypes, "CDLL", lambda _: xcb)
    preflight.check_display()
    xcb.xcb_connect.assert_called_once_with(b"a mock", None)
    xcb.xcb_disconnect.assert_not_called()
