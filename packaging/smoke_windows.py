"""Tries an installed Huun where Windows differs from other systems. check_windows.py runs these."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from huun.games.shared.spare_cores import spare_cores
from huun.storage import files
from huun.storage.long_paths import reachable
from huun.storage.versions import Versions
from huun_desktop.library.actions import to_trash
from smoke import PATIENCE, Copy, expect, soon

assert sys.platform == "win32"

import _winapi  # noqa: E402

_QUERY_LIMITED_INFORMATION = 0x1000
# Runs a command in its own console, and then prints what that console's screen holds.
_READ_CONSOLE = """
import ctypes, msvcrt, os, subprocess, sys
with open(os.open("CONOUT$", os.O_RDWR), "wb", buffering=0) as screen:
    subprocess.run(sys.argv[1:], stdout=screen, stderr=screen, check=True)
    text, count = ctypes.create_unicode_buffer(20_000), ctypes.c_ulong()
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(screen.fileno()))
    ctypes.windll.kernel32.ReadConsoleOutputCharacterW(handle, text, len(text) - 1, 0, ctypes.byref(count))
sys.stdout.buffer.write(text.value.encode())
"""


def _program_of(process: int) -> Path:
    kernel, name, size = ctypes.windll.kernel32, ctypes.create_unicode_buffer(1024), ctypes.c_ulong(1024)
    if handle := kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process):
        kernel.QueryFullProcessImageNameW(handle, 0, name, ctypes.byref(size))
        kernel.CloseHandle(handle)
    return Path(name.value)


def running(folder: Path) -> list[int]:
    """The processes of the programs in it."""
    found, size = (ctypes.c_ulong * 4096)(), ctypes.c_ulong()
    ctypes.windll.psapi.EnumProcesses(found, ctypes.sizeof(found), ctypes.byref(size))
    return [process for process in found[: size.value // 4] if _program_of(process).parent == folder]


def kill(process: int) -> None:
    with suppress(OSError):
        os.kill(process, signal.SIGTERM)


def ends_its_worker(copy: Copy, window: int) -> None:
    home = copy.program.parent
    expect(soon(lambda: copy.remembers("cenote-ambush")), "an encounter opens")
    # By then the start that handed the file over has ended.
    time.sleep(5)
    expect(soon(lambda: len(running(home)) > 1 + bool(spare_cores())), "the window has started its workers")
    kill(window)
    expect(soon(lambda: not running(home)), "every worker ends when its window is killed")


def uses_spare_cores(copy: Copy) -> None:
    if not spare_cores():
        return
    home, seen = copy.program.parent, 0
    with copy.start("design", "cenote-ambush.huun", "--risk", "0.2", "-o", "designed.huun") as designer:
        # An extra worker that failed would only slow the work, so it must be seen, and have nothing to say.
        while designer.poll() is None:
            seen = max(seen, len(running(home)))
            time.sleep(0.5)
        complaints = designer.communicate()[1]
    expect(seen > 1 and not designer.returncode and b"Traceback" not in complaints, f"{seen} processes design a fight")
    expect(soon(lambda: not running(home)), "they end with their command")


def saves_a_held_file(copy: Copy) -> None:
    command, file = ("export", "faust.huun", "-o", "held.csv"), copy.folder / "held.csv"
    file.write_text("old")
    with file.open("rb"), copy.start(*command) as refused:
        complaint = refused.communicate(timeout=PATIENCE)[1].decode()
    whole = file.read_text() == "old" and not any(copy.folder.glob(".huun-*"))
    expect(refused.returncode == 1 and "held.csv" in complaint and whole, "a file that stays held is named, and kept")
    with copy.start(*command) as saving:
        with file.open("rb"):
            while saving.poll() is None and not any(copy.folder.glob(".huun-*")):
                time.sleep(0.01)
            time.sleep(0.4)
        saving.communicate(timeout=PATIENCE)
    expect(saving.returncode == 0 and file.stat().st_size > 100, "a file that is held for a moment is saved")


def saves_a_locked_document(copy: Copy) -> None:
    """The window's own way of saving, in this Python, over a file that is not even shared for reading."""
    file = Path(shutil.copyfile(copy.folder / "faust.huun", copy.folder / "locked.huun"))
    changed = files.load(file).changed(name="Гретхен")
    handle = _winapi.CreateFile(str(file), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    threading.Timer(0.4, _winapi.CloseHandle, [handle]).start()
    Versions(copy.folder / "versions").save(changed, file)
    expect(files.load(file) == changed, "a document that is locked for a moment is saved")


def expands_wildcards(copy: Copy) -> None:
    (copy.folder / "отряд").mkdir()
    for source, name in (("faust", "а [1]"), ("duellist", "б")):
        shutil.copyfile(copy.folder / f"{source}.huun", copy.folder / "отряд" / f"{name}.huun")
    named = copy.run("show", r"отряд\а [1].huun", r"отряд\б.huun", "--json")
    wild = [copy.run("show", pattern, "--json") for pattern in (r"отряд\*.huun", str(copy.folder / "отр?д" / "*"))]
    kinds = [[json.loads(line)["kind"] for line in text.splitlines()] for text in (named, *wild)]
    expect(kinds == [["karma", "repute"]] * 3, "wildcards are expanded")


def writes_cyrillic(copy: Copy) -> None:
    command = ("show", "ix-saknit.huun", "--markdown", "--lang", "ru")
    expect("Иш-Сакнит" in copy.run(*command), "a pipe gets Cyrillic, in UTF-8")
    reader = [sys.executable, "-c", _READ_CONSOLE, str(copy.program), *command]
    own = subprocess.CREATE_NEW_CONSOLE
    screen = subprocess.check_output(reader, cwd=copy.folder, env=copy.environment, creationflags=own, timeout=PATIENCE)
    expect("Иш-Сакнит" in screen.decode(), "a console shows Cyrillic")


def reaches_long_paths(copy: Copy) -> None:
    folder = copy.folder.joinpath(*["очень длинное имя папки"] * 14)
    reachable(folder).mkdir(parents=True)
    shutil.copyfile(copy.folder / "faust.huun", reachable(folder / "faust.huun"))
    for _ in range(2):
        copy.run("pdf", str(folder / "faust.huun"), "-o", str(folder / "faust.pdf"))
    shown = json.loads(copy.run("show", str(folder / "faust.pdf"), "--json"))
    expect(shown["kind"] == "karma", f"a path of {len(str(folder))} characters is read and written")


def uses_the_trash(copy: Copy) -> None:
    """With this Python's Qt, which the bundle has a copy of."""
    file = Path(shutil.copyfile(copy.folder / "faust.huun", copy.folder / "в корзину.huun"))
    moved = to_trash(file)
    expect(moved != file.exists(), "a file goes to the trash" if moved else "with no trash to use, the file is kept")


STEPS = (
    saves_a_held_file,
    saves_a_locked_document,
    expands_wildcards,
    writes_cyrillic,
    reaches_long_paths,
    uses_the_trash,
    uses_spare_cores,
)
