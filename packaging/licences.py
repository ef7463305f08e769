"""Gathers the licence of everything that a bundle carries. A missing one stops the build."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from huun.core.assets import ASSETS

_TEXTS = Path(__file__).parent / "licence-texts"
_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels name a licence but do not include it.
_QT = {"pyside6-essentials", "shiboken6"}
_PREFACE = """\
Huun carries the software and fonts listed below. Each has a folder here with its licence.
The games and their rules belong to their authors.

Qt and Qt for Python (PySide6, Shiboken6) are copyright The Qt Company Ltd. and other contributors, and are used
unmodified under the GNU Lesser General Public License, version 3. They are separate shared libraries, in the
folders PySide6 and shiboken6, which you may replace with your own builds. The Qt Project publishes their source.
libheif and libde265, which read HEIC photos, are used unmodified under the same licence. They too are separate
shared libraries that you may replace, and the notice under pi-heif says where their source is.
PDFium and the libraries built into it are under pypdfium2. Of PyInstaller, only the launcher is carried.

"""


def _key(package: Distribution) -> str:
    return re.sub(r"[-_.]+", "-", package.name).lower()


def needed_by(name: str) -> dict[str, Distribution]:
    """Directly or not, and leaving extras out."""
    found: dict[str, Distribution] = {}
    for requirement in map(Requirement, distribution(name).requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            found |= {_key(package): package, **needed_by(requirement.name)}
    return found


def _of_package(package: Distribution) -> dict[str, Path]:
    files = {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(file.locate())
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _NOTICE.search(file.as_posix())
    }
    return files | {text.name: text for text in _TEXTS.iterdir() if _key(package) in _QT}


def _of_python() -> dict[str, Path]:
    texts = (Path(place, "LICENSE.txt") for place in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return {text.name: text for text in texts if text.is_file()}


def _of_library(library: Path) -> dict[str, Path]:
    """As the system's package manager keeps it."""
    file = library.resolve()
    if shutil.which("dpkg-query"):
        command = ["dpkg-query", "--search", f"*/{file.parent.name}/{file.name}"]
    elif shutil.which("rpm"):
        command = ["rpm", "--query", "--file", "--queryformat", "%{NAME}", str(file)]
    else:
        command = ["pacman", "-Qoq", str(file)]
    owner = subprocess.check_output(command, text=True).partition(":")[0].strip()
    found = (*Path("/usr/share/doc", owner).glob("copyright"), *Path("/usr/share/licenses", owner).glob("*"))
    return {text.name: text for text in found if text.is_file()}


def gather(folder: Path, system_libraries: Iterable[Path], tools: Iterable[str] = ("pyinstaller",)) -> list[Path]:
    packages = {**needed_by("huun"), **{name: distribution(name) for name in tools}}
    parts = {
        f"python-{platform.python_version()}": _of_python(),
        "fonts": {text.name: text for text in (ASSETS / "fonts").glob("*.txt")},
        **{f"{name}-{package.version}": _of_package(package) for name, package in sorted(packages.items())},
        **{library.name: _of_library(library) for library in sorted(system_libraries)},
    }
    if missing := [name for name, texts in parts.items() if not texts]:
        raise SystemExit(f"No licence was found for {', '.join(missing)}.")
    shutil.rmtree(folder, ignore_errors=True)
    for part, texts in parts.items():
        for name, text in texts.items():
            (folder / part / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / part / name)
    (folder / "README.txt").write_text(_PREFACE + "".join(f"  {part}\n" for part in parts), "utf-8")
    return sorted(file for file in folder.rglob("*") if file.is_file())
