"""Gathers the licence of everything that a bundle carries. A missing one stops the build."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from huun_desktop.window import notices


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


def of_conda(binaries: Iterable[Path], prefix: Path = Path(sys.base_prefix)) -> notices.Notices:
    """conda's Python has its libraries in packages of their own, whose licences stay in conda's cache."""
    carried, parts = set(binaries), {}
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and not carried.isdisjoint(prefix / file for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info/licenses").glob("*")
            plain = {text.name: text for text in texts if text.suffix.lower() not in {".docx", ".rtf"}}
            parts[f"{package['name']} {package['version']}"] = plain
    return parts


def gather(
    folder: Path, system_libraries: Iterable[Path], binaries: Iterable[Path], tools: Iterable[str] = ("pyinstaller",)
) -> list[Path]:
    parts = {
        **notices.installed(),
        **{f"{tool.name} {tool.version}": notices.of_package(tool) for tool in map(distribution, tools)},
        **{library.name: _of_library(library) for library in sorted(system_libraries)},
        **of_conda(binaries),
    }
    if missing := [name for name, texts in parts.items() if not texts]:
        raise SystemExit(f"No licence was found for {', '.join(missing)}.")
    shutil.rmtree(folder, ignore_errors=True)
    for part, texts in parts.items():
        for name, text in texts.items():
            (folder / part / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / part / name)
    listing = "".join(f"  {part}\n" for part in parts)
    (folder / "README.txt").write_text(f"{notices.PREFACE.read_text('utf-8')}\n{listing}", "utf-8")
    return sorted(file for file in folder.rglob("*") if file.is_file())
