"""Builds the wheel, installs it outside the checkout and tries it. Run it with the Python of `.venv`.

It downloads nothing: the new environment borrows this one's dependencies.
"""

import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

import smoke
import start

_WHERE = """
import huun, huun_desktop
from huun.core.assets import ASSETS
print(huun.__path__[0], huun_desktop.__path__[0], ASSETS, sep="\\n")
"""


def _litter(file: Path) -> bool:
    return file.suffix == ".pyc" or file.name.startswith(".")


def _files(folder: Path) -> set[Path]:
    return {file.relative_to(folder) for file in folder.rglob("*") if file.is_file() and not _litter(file)}


def check(folder: Path) -> None:
    pip = (sys.executable, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check")
    alone = ("--no-deps", "--no-index")
    subprocess.run([*pip, "wheel", *alone, "--no-build-isolation", "-w", folder, start.ROOT], check=True)
    python = start.python_in(folder)
    venv.create(folder / ".venv", symlinks=sys.platform != "win32")
    subprocess.run([*pip, "--python", python, "install", *alone, *folder.glob("*.whl")], check=True)
    # Python does not read the .pth files of a folder added this way, so the editable checkout stays out of sight.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder / ".venv")}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    places = subprocess.check_output([python, "-I", "-X", "utf8", "-c", _WHERE], encoding="utf-8").splitlines()
    for place, source in zip(map(Path, places), ("sheets/huun", "desktop/huun_desktop", "assets"), strict=True):
        smoke.expect(place.is_relative_to(packages), f"{source} comes from the wheel, not the checkout")
        missing = ", ".join(sorted(map(str, _files(start.ROOT / source) - _files(place))))
        smoke.expect(not missing, f"the wheel lacks {missing or 'nothing'} of {source}")
    smoke.check(python.with_stem("huun"), thorough=False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        check(Path(temporary).resolve())
