"""The licences of what Huun is built with: a bundle carries a folder of them, and pip keeps each with its package."""

import platform
import re
import sys
import sysconfig
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from huun.core.assets import ASSETS

# For each part, its texts by name.
Notices = dict[str, dict[str, Path]]

PREFACE = ASSETS / "notices" / "README.txt"
_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels name a licence but do not include it.
_QT = {"pyside6-essentials", "shiboken6"}


def _needed_by(name: str) -> dict[str, Distribution]:
    """It and all that it needs, leaving extras out. What is meant for another system is not installed."""
    try:
        package = distribution(name)
    except PackageNotFoundError:
        return {}
    found = {re.sub(r"[-_.]+", "-", package.name).lower(): package}
    for requirement in package.requires or ():
        if not re.search(r"\bextra\s*==", requirement):
            found |= _needed_by(re.split(r"[^\w.-]", requirement)[0])
    return found


def of_package(package: Distribution) -> dict[str, Path]:
    return {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(file.locate())
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _NOTICE.search(file.as_posix())
    }


def _of_python() -> dict[str, Path]:
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return {text.name: text for place in places for text in Path(place).glob("LICENSE*.txt")}


def _texts(folder: Path) -> dict[str, Path]:
    return {text.relative_to(folder).as_posix(): text for text in sorted(folder.rglob("*")) if text.is_file()}


def installed() -> Notices:
    packages = {name: package for name, package in _needed_by("huun").items() if name not in {"huun", *_QT}}
    return {
        "Qt, PySide6": _texts(ASSETS / "notices" / "qt"),
        f"Python {platform.python_version()}": _of_python(),
        "fonts": {text.name: text for text in sorted((ASSETS / "fonts").glob("*.txt"))},
        **{f"{name} {package.version}": of_package(package) for name, package in packages.items()},
    }


def of_this_copy() -> Notices:
    bundle = getattr(sys, "_MEIPASS", None)
    parts = {part.name: _texts(part) for part in Path(bundle, "licences").iterdir()} if bundle else installed()
    return {name: parts[name] for name in sorted(parts, key=str.lower) if parts[name]}
