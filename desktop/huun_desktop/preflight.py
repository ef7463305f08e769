"""Qt aborts the process when it cannot reach a display, and blames the wrong library. This looks first."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.text import msg


def check_display() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not sys.platform.startswith("linux") or platform not in ("", "xcb"):
        return
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        return
    if not os.environ.get("DISPLAY"):
        raise HuunError(msg("There is no display to open the window on. See huun --help for the other commands."))
    spec = find_spec("PySide6")
    plugin = Path(spec.origin or "").parent / "Qt/plugins/platforms/libqxcb.so" if spec else None
    try:
        if plugin and plugin.exists():
            ctypes.CDLL(str(plugin))
    except OSError as error:
        raise HuunError(msg("The window needs a system library that is missing: {cause}", cause=str(error))) from error
