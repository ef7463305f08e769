"""Builds the Windows installer and the portable zip, on Windows or on Linux under Wine.

python3 packaging/windows.py [FOLDER] [--check]    works in FOLDER/build and leaves the results in FOLDER/dist
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

import wine
from bundle import HERE, VERSION
from start import ROOT


def _makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def _run_here(*command: str | Path, building: bool = False) -> None:
    subprocess.run(command, check=True)


def _wrap(made: Path, installer: Path) -> None:
    values = {
        "VERSION": VERSION,
        "BUNDLE": made / "dist" / "huun",
        "ICONS": made / "build" / "huun" / "icons",
        "OUTPUT": installer,
        # A 64-bit Wine runs no 32-bit installer, and NSIS for Windows makes no other kind.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    _run_here(_makensis() or "", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")


def build(folder: Path, *, check: bool) -> None:
    # Apart from a Linux bundle that is built in the same folder.
    made, dist = folder / "build" / "windows", folder / "dist"
    made.mkdir(parents=True, exist_ok=True)
    dist.mkdir(exist_ok=True)
    run, python = _run_here, Path(sys.executable)
    if sys.platform != "win32":
        system = wine.Wine(made)
        system.provide()
        run, python = system.run, system.python
    run(python, HERE / "bundle.py", made, building=True)
    name = f"huun-{VERSION}-windows-amd64"
    portable, installer = (made / "dist" / f"{name}.zip").replace(dist / f"{name}.zip"), dist / f"{name}-setup.exe"
    _wrap(made, installer)
    for file in (installer, portable):
        print(f"{file}  {file.stat().st_size / 1e6:.0f} MB", flush=True)
    if check:
        run(made / "build/.venv/Scripts/python.exe", HERE / "check_windows.py", installer, portable)


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds the Windows installer and the portable zip.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT, help="gets build/ and dist/")
    parser.add_argument("--check", action="store_true", help="then install, try, upgrade and uninstall it")
    arguments = parser.parse_args()
    if missing := ([] if _makensis() else ["NSIS"]) + ([] if sys.platform == "win32" else wine.missing()):
        print(f"The build needs {', '.join(missing)}.", file=sys.stderr)
        return 1
    try:
        build(arguments.folder.resolve(), check=arguments.check)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
