import io
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import start
from huun.cli.commands import COMMANDS

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")


@pytest.fixture
def commands(monkeypatch):
    """What start.py would have run."""
    ran = []

    def succeeds(*command):
        ran.append(" ".join(map(str, command)))
        if "--clear" in command:
            python = start.python_in(command[-1].parent)
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return True

    monkeypatch.setattr(start, "succeeds", succeeds)
    monkeypatch.setenv("LANGUAGE", "en")
    return ran


@pytest.fixture
def built(tmp_path, commands):
    root = tmp_path / "мой huun"
    (root / "packaging").mkdir(parents=True)
    (root / "pyproject.toml").write_text("a")
    (root / "packaging" / "constraints.txt").write_text("b")
    assert start.provide_environment(root, dev=False)
    assert "[dev]" not in commands[-1]
    commands.clear()
    return root


def test_the_test_tools_are_added_once_without_a_rebuild(built, commands):
    assert start.provide_environment(built, dev=False)
    assert commands == []
    assert start.provide_environment(built, dev=True)
    assert commands[-1].endswith("[dev]")
    assert all("constraints.txt" in command for command in commands)
    commands.clear()
    assert start.provide_environment(built, dev=True) and start.provide_environment(built, dev=False)
    assert commands == []


@pytest.mark.parametrize("change", ["pyproject.toml", "packaging/constraints.txt", "moved", "python gone"])
def test_a_stale_environment_is_rebuilt(built, commands, change):
    if change == "moved":
        built = built.rename(built.with_name("elsewhere"))
    elif change == "python gone":
        start.python_in(built).unlink()
    else:
        (built / change).write_text("changed")
    assert start.provide_environment(built, dev=False)
    assert "venv --clear" in commands[0]


@pytest.mark.parametrize("dev", [False, True])
def test_a_failed_build_is_redone_but_failed_test_tools_leave_the_app(built, commands, monkeypatch, capsys, dev):
    if not dev:
        start.python_in(built).unlink()
    working = start.succeeds
    with monkeypatch.context() as offline:
        offline.setattr(start, "succeeds", lambda *command: "pip" not in command and working(*command))
        assert not start.provide_environment(built, dev=dev)
    out, err = capsys.readouterr()
    assert not out and "set-up failed" in err
    commands.clear()
    assert start.provide_environment(built, dev=False)
    assert bool(commands) != dev


@pytest.mark.parametrize(
    ("arguments", "module", "dev"),
    [(["show", "a b.huun"], "huun_desktop", False), (["test", "-q"], "pytest -n auto", True)],
)
def test_arguments_and_the_exit_code_are_passed_on(monkeypatch, tmp_path, arguments, module, dev):
    seen = {}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(start, "loads", lambda library: True)
    monkeypatch.setattr(start, "provide_environment", lambda root, dev: seen.update(dev=dev) or True)
    monkeypatch.setattr(start, "hand_over", lambda command: seen.update(command=command[3:]) or 7)
    assert start.main(arguments) == 7
    assert seen == {"dev": dev, "command": [*module.split(), *arguments[dev:]]}
    assert (Path.cwd(), os.environ["QT_QPA_PLATFORM"]) == ((start.ROOT, "offscreen") if dev else (tmp_path, "xcb"))


@linux_only
def test_libraries_are_needed_only_where_they_are_used(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert not any(start.libraries_for(["--lang", "ru", command]) for command in (*COMMANDS, "--help"))
    assert {"libEGL.so.1", "libxcb-cursor.so.0"} <= set(start.libraries_for(["hero.huun"]))
    assert set(start.libraries_for(["test", "-k", "pdf"])) == set(start.QT_LIBRARIES)


@linux_only
@pytest.mark.parametrize(
    ("debian", "user", "answer", "installed"),
    [
        (True, 0, None, True),
        (True, 1000, "y\n", True),
        (True, 1000, "Да\n", True),
        (True, 1000, "\n", False),
        (True, 1000, None, False),
        (False, 0, None, False),
    ],
)
def test_missing_libraries_are_named_and_installed_with_leave(
    monkeypatch, capsys, commands, debian, user, answer, installed
):
    keyboard = io.StringIO(answer or "y\n")
    keyboard.isatty = lambda: answer is not None
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(start.shutil, "which", lambda program: debian)
    monkeypatch.setattr(start, "loads", lambda library: library != "libEGL.so.1")
    assert start.provide_libraries(start.QT_LIBRARIES) == installed == bool(commands)
    assert capsys.readouterr().err.startswith("Qt needs system libraries that are missing: libEGL.so.1\n")
    if installed:
        assert commands[-1].endswith(" libegl1") and commands[-1].startswith("sudo") == bool(user)


def test_a_missing_venv_module_is_explained(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    monkeypatch.setattr(start, "install_packages", lambda packages: False)
    assert not start.provide_venv_module()
    assert f"python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


@pytest.mark.parametrize(("tag", "words"), [("en_GB", "3.11 or newer"), ("ru_RU.UTF-8", "3.11 или новее")])
def test_an_old_python_is_told_so(tag, words):
    code = "import runpy, subprocess, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])"
    environment = {**os.environ, "LANGUAGE": tag, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run([sys.executable, "-c", code, start.__file__], env=environment, capture_output=True)
    assert done.returncode == 1 and words in done.stderr.decode()


def test_every_dependency_is_pinned_exactly_and_without_an_address():
    lines = (start.ROOT / "packaging" / "constraints.txt").read_text("utf-8").splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[a-z0-9-]+==[\d.]+", pin) for pin in pins)
    settings = tomllib.loads((start.ROOT / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    needed = (*project["dependencies"], *project["optional-dependencies"]["dev"], *settings["build-system"]["requires"])
    assert {re.match(r"[\w-]+", name)[0].lower() for name in needed} <= {pin.partition("==")[0] for pin in pins}
