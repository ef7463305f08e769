"""Qt aborts the process when it cannot reach a display, and blames the wrong library. This looks first."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from huun.core.errors import HuunError
from huun.core.i18n import msg

_X_PLUGIN = "Qt/plugins/platforms/libqxcb.so"


def _in_pyside(name: str) -> Path:
    spec = find_spec("PySide6")
    return Path(spec.origin or "" if spec else "").parent / name


def _answers(display: str) -> bool:
    """Asks through the library that Qt uses, so that remote displays and permissions count the same way."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and could turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(os.fsencode(display), None))
    return not xcb.xcb_connection_has_error(connection)


def check_display() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not sys.platform.startswith("linux") or platform not in ("", "xcb"):
        return
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        return
    if not (display := os.environ.get("DISPLAY")):
        raise HuunError(msg("There is no display to open the window on. See huun --help for the other commands."))
    plugin = _in_pyside(_X_PLUGIN)
    try:
        if plugin.exists():
            ctypes.CDLL(str(plugin))
        answers = _answers(display)
    except OSError as error:
        raise HuunError(msg("The window needs a system library that is missing: {cause}", cause=str(error))) from error
    if not answers:
        raise HuunError(
            msg(
                "The display “{name}” does not answer or refuses access. Check DISPLAY, or see huun --help.",
                name=display,
            )
        )
