"""A Windows Python on Linux, in a Russian Wine account whose name has Cyrillic and a space."""

import os
import re
import shutil
import subprocess
from pathlib import Path

# Earlier ones lack bcryptprimitives.dll, which pydantic-core needs.
_OLDEST = 10
_ACCOUNT = "Иван Петров"


def missing() -> list[str]:
    version = subprocess.getoutput("wine --version")
    found = re.search(r"wine-(\d+)", version)
    wine = [] if found and int(found[1]) >= _OLDEST else [f"Wine {_OLDEST} or newer (see packaging/debian13.sh)"]
    needed = ["micromamba", *([] if os.environ.get("DISPLAY") else ["xvfb-run"])]
    locale = [] if "ru_RU.utf8" in subprocess.getoutput("locale -a") else ["the ru_RU.UTF-8 locale"]
    return wine + locale + [program for program in needed if not shutil.which(program)]


def path(file: Path) -> str:
    return "Z:" + str(file).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path) -> None:
        self.python = folder / "python" / "python.exe"
        self._prefix = folder / "prefix"
        # Python and pip would take Linux's paths for their own.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "XDG_"))}
        self._environment = inherited | {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            # Microsoft's C runtime has the complex functions that numpy calls. The rest keeps Wine from offering
            # .NET and a browser, and from adding to the menus of Linux.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "USER": _ACCOUNT,
            # Wine links Documents to the home folder's.
            "HOME": str(folder),
            # Wine writes a shortcut's target in the locale's code page.
            "LC_ALL": "ru_RU.UTF-8",
            "PYTHONUTF8": "1",
        }

    def provide(self) -> None:
        if not self.python.exists():
            create = ("micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--override-channels")
            subprocess.run([*create, "-c", "conda-forge", "-p", self.python.parent, "python=3.11"], check=True)
        done = self._prefix / "ready"
        if not done.exists():
            self.run("wineboot", "--init")
            subprocess.run(["wineserver", "--wait"], env=self._environment, check=True)
            shutil.copyfile(
                self.python.with_name("ucrtbase.dll"), self._prefix / "drive_c/windows/system32/ucrtbase.dll"
            )
            done.touch()

    def run(self, *command: str | Path, building: bool = False) -> None:
        """Only a build sees Python's own libraries, so that a check misses any that the bundle lacks."""
        libraries = (self.python.parent, self.python.parent / "Library/bin") if building else ()
        environment = self._environment | {"WINEPATH": ";".join(map(path, libraries))}
        display = [] if os.environ.get("DISPLAY") else ["xvfb-run", "--auto-servernum", "-s", "-screen 0 1366x768x24"]
        words = [*display, "wine", *(path(word) if isinstance(word, Path) else word for word in command)]
        # Under Wine, Python cannot start with a file or a socket for its output.
        pipe = subprocess.PIPE
        with subprocess.Popen(words, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            for line in process.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, words)
