"""What goes into a bundle, and what stays out."""

import re
import sys
from pathlib import Path, PureWindowsPath

# Huun is offline and has no prompt.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtTest"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "sqlite3", "tkinter", "setuptools", "pkg_resources"),
    *("PIL.ImageTk", "PIL.ImageQt"),
]
# Pillow reads the users' pictures. Qt sees only portraits, stored as JPEG, and the style sheet's SVG.
_PLUGINS = {
    "iconengines": "qsvgicon",
    "imageformats": "qjpeg|qsvg",
    "platforminputcontexts": "compose|ibus",
    "platforms": "qxcb|qwayland|qwindows|qcocoa|qoffscreen",
    # On Linux these two report the desktop's colour scheme. Elsewhere the platform's own plug-in does.
    "platformthemes": "gtk3|xdgdesktopportal",
    "printsupport": "",
    "styles": "",
    "wayland-decoration-client": "",
    "wayland-shell-integration": "xdg-shell",
}
_QT_MODULES = {"Core", "DBus", "Gui", "PrintSupport", "Svg", "WaylandClient", "Widgets", "XcbQpa"}
# What Python itself links to, and the small X helpers that desktops often lack. Fonts, graphics drivers and
# the C++ runtime must be the system's own, since a copy from an older system breaks them on a newer one.
_CARRIED = re.compile(r"lib(python3|ffi|bz2|lzma|expat|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util))\b")
_PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase\.dll", re.IGNORECASE)


def from_system(source: str, kind: str) -> bool:
    return sys.platform == "linux" and kind == "BINARY" and source.startswith(("/lib", "/usr/lib"))


def wanted(name: str, source: str, kind: str) -> bool:
    """Takes one entry of PyInstaller's table of contents. The source of a link is its target in the bundle."""
    if from_system(source, kind):
        return bool(_CARRIED.match(Path(source).name))
    return _used(name) and (kind != "SYMLINK" or _used(source))


def _used(name: str) -> bool:
    path = PureWindowsPath(name).as_posix()
    if not path.startswith("PySide6/"):
        return not _PART_OF_WINDOWS.match(path)
    if plugin := re.search(r"/plugins/([^/]+)/(.+)", path):
        return plugin[1] in _PLUGINS and bool(re.search(_PLUGINS[plugin[1]], plugin[2]))
    if "/translations/" in path:
        return path.endswith("/qtbase_ru.qm")
    if module := re.search(r"/(?:lib)?Qt6?([A-Z]\w+)\.", path):
        return module[1] in _QT_MODULES
    return not path.endswith("opengl32sw.dll")
