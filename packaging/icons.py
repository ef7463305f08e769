"""The app's icon, in the form that each system wants."""

import shutil
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from huun.core.assets import ASSETS

SIZES = (16, 24, 32, 48, 64, 128, 256)
_BARK_PAPER = "#EBDDC0"


def _drawn(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ASSETS / "art/icon.svg")).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def write(folder: Path) -> dict[str, str]:
    """Linux's go into `hicolor`. Returns the others, by `sys.platform`."""
    for size in (*SIZES, 0):
        place = folder / "hicolor" / (f"{size}x{size}" if size else "scalable") / "apps"
        place.mkdir(parents=True, exist_ok=True)
        if size:
            _drawn(size).save(place / "huun.png")
        else:
            shutil.copyfile(ASSETS / "art/icon.svg", place / "huun.svg")
    _drawn(256).save(folder / "huun.ico", sizes=[(size, size) for size in SIZES])
    # The side of the installer's first and last pages, at twice its size for dense screens.
    side = Image.new("RGB", (328, 628), _BARK_PAPER)
    side.paste(icon := _drawn(232), (48, 110), icon)
    side.save(folder / "installer.bmp")
    # The Dock expects a margin.
    docked = Image.new("RGBA", (1024, 1024))
    docked.paste(_drawn(860), (82, 82))
    docked.save(folder / "huun.icns")
    return {"win32": str(folder / "huun.ico"), "darwin": str(folder / "huun.icns")}
