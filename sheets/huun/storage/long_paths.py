"""Unless its owner has lifted the limit, Windows refuses a plain path of 260 characters or more."""

import ntpath
import os
import sys
from pathlib import Path

# Leaves room for a draft's name beside the file.
_SAFE = 230


def extended(path: str) -> str:
    """The form that has no limit. Windows does not tidy it, so it is tidied here."""
    if path.startswith(("\\\\?\\", "\\\\.\\")):
        return path
    full = ntpath.abspath(path)
    return "\\\\?\\UNC" + full[1:] if full.startswith("\\\\") else "\\\\?\\" + full


def reachable(path: Path) -> Path:
    """For the system's calls. Messages and settings keep the path as the user knows it."""
    if sys.platform == "win32" and len(str(path.absolute())) > _SAFE:
        return Path(extended(str(path)))
    return path


def real(path: Path) -> Path:
    """With links followed. Some virtual drives cannot say where a file is, nor can Wine for a long path."""
    path = reachable(path)
    try:
        return reachable(Path(os.path.realpath(path)))
    except OSError:
        if path.is_symlink():
            raise
        return path
