"""Builds Huun, with its own Python, for the system that this runs on.

python3 packaging/bundle.py [FOLDER]    works in FOLDER/build and leaves the results in FOLDER/dist

Linux gets a .tar.gz and a .deb, Windows a .zip and macOS a .dmg. windows.py adds the installer.
"""

import argparse
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import deb
import start

HERE = start.ROOT / "packaging"
VERSION: str = runpy.run_path(str(start.ROOT / "sheets/huun/__init__.py"))["__version__"]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL)


def provide_system() -> bool:
    """PyInstaller loads Qt to ask it for its parts, and reads libraries with objdump."""
    if sys.platform == "linux":
        if not start.provide_libraries({**start.QT_LIBRARIES, **start.XCB_LIBRARIES}):
            return False
        if not shutil.which("objdump") and not start.install_packages(["binutils"]):
            print("The build needs objdump, which comes with binutils.", file=sys.stderr)
            return False
    return start.provide_venv_module()


def provide_environment(build: Path) -> Path:
    """Apart from `.venv`, so that no test tool can end up in the bundle."""
    python = start.python_in(build)
    if not python.exists():
        run(sys.executable, "-I", "-m", "venv", "--clear", python.parent.parent)
    pip = (python, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "-c", HERE / "constraints.txt", "hatchling")
    run(*pip, "-c", HERE / "constraints.txt", "--no-build-isolation", f"{start.ROOT}[bundle]")
    return python


def pack(dist: Path, build: Path) -> list[Path]:
    name = f"huun-{VERSION}-{platform.system().lower().replace('darwin', 'macos')}-{platform.machine().lower()}"
    if sys.platform == "darwin":
        stage, image = build / "dmg", dist / f"{name}.dmg"
        shutil.rmtree(stage, ignore_errors=True)
        shutil.copytree(dist / "Huun.app", stage / "Huun.app", symlinks=True)
        (stage / "Applications").symlink_to("/Applications")
        run("hdiutil", "create", "-ov", "-volname", "Huun", "-srcfolder", stage, "-format", "UDZO", image)
        return [image]
    made = [Path(shutil.make_archive(str(dist / name), "zip" if sys.platform == "win32" else "gztar", dist, "huun"))]
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        made.append(deb.build(dist / "huun", build / "huun" / "icons", build / "deb", dist, VERSION))
    elif sys.platform == "linux":
        print("There is no dpkg-deb here, so no .deb was made.", file=sys.stderr)
    return made


def main() -> int:
    parser = argparse.ArgumentParser(description="Builds Huun, with its own Python, for this system.")
    parser.add_argument("folder", nargs="?", type=Path, default=start.ROOT, help="gets build/ and dist/")
    folder = parser.parse_args().folder.resolve()
    build, dist = folder / "build", folder / "dist"
    if not provide_system():
        return 1
    try:
        options = ("--noconfirm", "--log-level", "WARN", "--workpath", build, "--distpath", dist)
        run(provide_environment(build), "-I", "-m", "PyInstaller", *options, HERE / "huun.spec")
        for file in pack(dist, build):
            print(f"{file}  {file.stat().st_size / 1e6:.0f} MB")
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
