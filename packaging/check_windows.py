"""Installs Huun in this Windows account, tries it, upgrades it and removes it. `windows.py --check` runs this.

python packaging/check_windows.py INSTALLER PORTABLE    with a Python that has Huun installed
"""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import smoke
from huun import __version__
from smoke import expect, soon

assert sys.platform == "win32"

import winreg  # noqa: E402

import smoke_windows  # noqa: E402

_LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Huun"
_TYPE = r"Software\Classes\.huun"
_HOME = Path(os.environ["LOCALAPPDATA"], "Programs", "Huun")
_SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Huun.lnk")


def _registered(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None


def _quietly(program: Path) -> int:
    return subprocess.call([program, "/S"], timeout=600)


def _show_wine_the_file_type() -> None:
    """Windows lays a user's file types over the machine's. Wine's shell reads only the machine's."""
    if hasattr(ctypes.windll.ntdll, "wine_get_version"):
        for key in (".huun", rf"{_registered(_TYPE)}\shell\open\command"):
            winreg.SetValue(winreg.HKEY_CLASSES_ROOT, key, winreg.REG_SZ, _registered(rf"Software\Classes\{key}") or "")


def opens_on_a_double_click(copy: smoke.Copy, installer: Path) -> None:
    _show_wine_the_file_type()
    os.environ["HUUN_SETTINGS"] = str(copy.settings)
    try:
        os.startfile(_SHORTCUT)
        expect(soon(copy.settings.exists), "the Start menu's entry opens the window")
        (window,) = smoke_windows.running(_HOME)
        os.startfile(copy.folder / "faust.huun")
        handed = soon(lambda: copy.remembers("faust") and smoke_windows.running(_HOME) == [window])
        expect(handed, "a double click opens a file in that window")
        expect(_quietly(installer) == 2 and any(_HOME.glob("_internal/*")), "an upgrade leaves an open Huun alone")
        os.startfile(copy.folder / "cenote-ambush.huun")
        smoke_windows.ends_its_worker(copy, window)
    finally:
        del os.environ["HUUN_SETTINGS"]
        for process in smoke_windows.running(_HOME):
            smoke_windows.kill(process)


def upgrades(installer: Path) -> None:
    (stale := _HOME / "_internal" / "of-an-older-version.dll").touch()
    expect(_quietly(installer) == 0 and not stale.exists(), "an upgrade replaces the old version's files")
    smoke.check(_HOME / "huun-window.exe", thorough=False)


def uninstalls() -> None:
    from huun_desktop.settings import Settings

    places = (Settings().library, Settings().recovery.parent, _HOME)
    kept = [place / f"kept-{os.getpid()}.huun" for place in places]
    for file in kept:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    _quietly(_HOME / "uninstall.exe")
    gone = soon(lambda: not _registered(_LISTING, "DisplayName")) and not _registered(_TYPE) and not _SHORTCUT.exists()
    expect(gone and list(_HOME.iterdir()) == kept[-1:], "the uninstaller removes the program, its entry and file type")
    expect(all(file.exists() for file in kept), "it leaves documents alone, even one beside the program")
    for file in kept:
        file.unlink()
    _HOME.rmdir()


def check(installer: Path, portable: Path) -> None:
    expect(not _registered(_LISTING, "DisplayName"), "this account has no Huun that the check would remove")
    try:
        expect(
            _quietly(installer) == 0 and _registered(_LISTING, "DisplayVersion") == __version__, f"Huun is in {_HOME}"
        )
        smoke.check(_HOME / "huun.exe")
        with smoke.fresh(_HOME / "huun.exe") as copy:
            for step in smoke_windows.STEPS:
                step(copy)
            opens_on_a_double_click(copy, installer)
        upgrades(installer)
    finally:
        uninstalls()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        shutil.unpack_archive(portable, folder)
        smoke.check(Path(folder, "huun", "huun.exe"), thorough=False)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    check(*map(Path, sys.argv[1:]))
