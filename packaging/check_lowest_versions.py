"""Installs Huun with the lowest version of each dependency that pyproject.toml allows, and tries it.

python3 packaging/check_lowest_versions.py

It needs the network, and the lowest Python that Huun allows, since old releases have no wheels for a newer one.
"""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

import start

# The tests that lean most on what a library does with awkward input.
TESTS = ("exchange", "core/test_portrait.py", "pdf/test_attachments.py", "storage/test_atomic_write.py")


def lowest(dependencies: list[str]) -> list[str]:
    if unbounded := [dependency for dependency in dependencies if ">=" not in dependency]:
        raise SystemExit(f"No lowest version is declared for {', '.join(unbounded)}.")
    return [dependency.replace(">=", "==") for dependency in dependencies]


def check(folder: Path) -> None:
    pins = lowest(tomllib.loads((start.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])
    print(*pins, flush=True)
    venv.create(folder / ".venv", with_pip=True, symlinks=sys.platform != "win32")
    python, here = start.python_in(folder), start.ROOT / "packaging"
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:")
    steps: list[list[str | Path]] = [
        [*install, *pins, "hypothesis", "pytest", "pytest-qt", start.ROOT],
        [here / "smoke.py", python.with_stem("huun")],
        [here / "window_tour.py"],
        ["-m", "pytest", "-q", *(start.ROOT / "tests/sheets" / name for name in TESTS)],
    ]
    for arguments in steps:
        # -E keeps a PYTHONPATH from bringing other versions in.
        if code := subprocess.call([python, "-E", "-X", "faulthandler", *arguments], cwd=folder):
            raise SystemExit(f"FAILED with the lowest versions: exit code {code}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        check(Path(temporary).resolve())
