import io
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

import start
from huun.cli.commands import COMMANDS
from support import SAMPLE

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


def started(*arguments, folder, root):
    """With this Python in place of the environment, and so nothing to install."""
    code = """
import sys, start
from pathlib import Path
start.ROOT, start.python_in = Path(sys.argv[1]), lambda root: sys.executable
start.provide_libraries = lambda libraries: True
start.provide_environment = lambda root, dev: print("test tools:", dev, file=sys.stderr, flush=True) or True
sys.exit(start.main(sys.argv[2:]))
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "QT_QPA_PLATFORM": "xcb"}
    command = [sys.executable, "-P", "-c", code, root, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=120)


def test_huun_runs_in_the_users_folder_and_its_exit_code_comes_back(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "a b.huun")
    (tmp_path / "huun_desktop.py").write_text("raise SystemExit('a stray module')")
    shown, refused = (
        started("show", name, "--json", folder=tmp_path, root=start.ROOT) for name in ("a b.huun", "none.huun")
    )
    assert (shown.returncode, shown.stderr.split()) == (0, [b"test", b"tools:", b"False"])
    assert json.loads(shown.stdout)["name"] == json.loads(SAMPLE.read_bytes())["name"]
    assert refused.returncode == 1 and b"none.huun" in refused.stderr


def test_the_tests_run_in_the_checkout_in_parallel_and_with_no_display(tmp_path):
    (tmp_path / "checkout").mkdir()
    (tmp_path / "checkout/test_it.py").write_text(
        "import os\n"
        "def test_passes(): assert os.environ['QT_QPA_PLATFORM'] == 'offscreen' and os.environ['PYTEST_XDIST_WORKER']\n"
        "def test_fails(): assert False\n"
        "def test_left_out(): pass\n"
    )
    (tmp_path / "test_elsewhere.py").write_text("def test_stray(): pass")
    arguments = ("-k", "not left_out", "--maxprocesses=1", "-p", "no:pytest-qt")
    done = started("test", *arguments, folder=tmp_path, root=tmp_path / "checkout")
    assert done.returncode == 1 and b"test tools: True" in done.stderr
    assert b"1 failed, 1 passed" in done.stdout and b"test_it.py::test_fails" in done.stdout


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on PATH. It has no package manager until a test puts one there."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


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
    monkeypatch, capfd, programs, debian, user, answer, installed
):
    log = programs / "log"
    log.touch()
    (programs / "env").symlink_to(shutil.which("env", path=os.defpath))
    # Its update fails, as it does when one source is dead.
    scripts = {"apt-get": 'echo "$AS $*" >> "${0%/*}/log"; [ "$2" != update ]', "sudo": 'AS=sudo exec "$@"'}
    for name in scripts if debian else ():
        (programs / name).write_text(f"#!/bin/sh\n{scripts[name]}\n")
        (programs / name).chmod(0o755)
    keyboard = io.StringIO(answer or "y\n")
    keyboard.isatty = lambda: answer is not None
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.delenv("AS", raising=False)
    provided = start.provide_libraries({"libc.so.6": "libc6", "libnobodyhas.so.1": "libnobodyhas1"})
    ran = log.read_text().splitlines()
    assert provided == installed == bool(ran)
    assert capfd.readouterr().err.startswith("Qt needs system libraries that are missing: libnobodyhas.so.1\n")
    if installed:
        assert ran[-1].endswith(" libnobodyhas1") and "libc6" not in ran[-1]
        assert ran[-1].startswith("sudo") == bool(user)


def test_a_missing_venv_module_is_explained_and_nothing_is_built(monkeypatch, capsys, programs, tmp_path):
    (tmp_path / "packaging").mkdir()
    for name in ("pyproject.toml", "packaging/constraints.txt"):
        (tmp_path / name).touch()
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert not start.provide_environment(tmp_path, dev=False)
    assert capsys.readouterr().err.endswith(f" python3.{sys.version_info.minor}-venv.\n")
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(
    ("minor", "tag", "words"), [(10, "en_GB", "3.11 to 3.14"), (15, "ru_RU.UTF-8", "3.11 до 3.14")]
)
def test_a_python_with_no_wheels_is_told_so(minor, tag, words):
    assert ">=3.11,<3.15" in (start.ROOT / "pyproject.toml").read_text("utf-8")
    code = f"import runpy, subprocess, sys; sys.version_info = (3, {minor}, 0); runpy.run_path(sys.argv[1])"
    environment = {**os.environ, "LANGUAGE": tag, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run([sys.executable, "-c", code, start.__file__], env=environment, capture_output=True)
    assert done.returncode == 1 and words in done.stderr.decode()


def test_every_dependency_is_pinned_exactly_and_without_an_address():
    lines = (start.ROOT / "packaging" / "constraints.txt").read_text("utf-8").splitlines()
    pins = [line.partition(";")[0] for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[a-z0-9-]+==[\d.]+", pin) for pin in pins)
    settings = tomllib.loads((start.ROOT / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    needed = (*project["dependencies"], *project["optional-dependencies"]["dev"], *settings["build-system"]["requires"])
    assert {re.match(r"[\w-]+", name)[0].lower() for name in needed} <= {pin.partition("==")[0] for pin in pins}
