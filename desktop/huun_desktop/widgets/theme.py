"""Huun's look for Qt's own widgets. It is the same on a light and a dark desktop."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from huun.core.assets import ASSETS
from huun.drawing import palette
from huun.drawing.look import BARK_PAPER, Look
from huun.drawing.surface import Face

TEXT_SIZE = 14

_zoom = 0.0
_look = BARK_PAPER


def zoom() -> float:
    return _zoom


def look() -> Look:
    return _look


def wear(new_look: Look) -> None:
    """Widgets take the look that is worn as they are built."""
    global _look
    _look = new_look


@contextmanager
def wearing(new_look: Look) -> Iterator[None]:
    before = _look
    wear(new_look)
    try:
        yield
    finally:
        wear(before)


def px(size: float) -> int:
    """A length in the window's current zoom, which grows on very large screens."""
    return round(size * _zoom)


@cache
def _family(face: Face) -> str:
    loaded = QFontDatabase.addApplicationFont(str(ASSETS / "fonts" / f"{face.value}.ttf"))
    return QFontDatabase.applicationFontFamilies(loaded)[0]


def font(face: Face, pixels: int) -> QFont:
    """In the look that is worn."""
    face, size = _look.type(face, pixels)
    return exact_font(face, round(size))


@cache
def exact_font(face: Face, pixels: int, tracking: float = 0) -> QFont:
    result = QFont(_family(face))
    result.setPixelSize(max(1, pixels))
    result.setWeight(
        QFont.Weight.Normal
        if face in (Face.TEXT, Face.ITALIC)
        else QFont.Weight.ExtraBold
        if face is Face.DISPLAY
        else QFont.Weight.Bold
    )
    result.setItalic(face is Face.ITALIC)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if tracking:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, tracking * pixels)
    return result


def colour_of(role: str) -> QColor:
    """In the window’s own look."""
    return QColor(BARK_PAPER.colour(role))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(colour_of(palette.GROUND), colour_of(palette.GROUND))
    colours = {
        palette.INK: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        palette.PAPER: (role.Base, role.ToolTipBase),
        palette.GROUND: (role.AlternateBase,),
        palette.LABEL: (role.PlaceholderText,),
        palette.HIGHLIGHT: (role.Highlight, role.Accent),
        palette.ORNAMENT: (role.Link,),
    }
    for colour, roles in colours.items():
        for each in roles:
            result.setColor(each, colour_of(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, colour_of(palette.DISABLED))
    return result


def apply_theme(new_zoom: float = 1.0) -> None:
    global _zoom
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if new_zoom == _zoom:
        return
    if not _zoom:
        application.styleHints().setColorScheme(Qt.ColorScheme.Light)
        application.setPalette(_palette())
        for face in (Face.TEXT, Face.BOLD, Face.ITALIC):
            _family(face)
    _zoom = new_zoom
    application.setFont(font(Face.TEXT, px(TEXT_SIZE)))
    application.setStyleSheet(_style_sheet(BARK_PAPER))


def _style_sheet(of: Look) -> str:
    template = re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", (ASSETS / "window.qss").read_text("utf-8"))
    return Template(template).substitute(
        {role.upper().replace(".", "_"): colour for role, colour in of.colours.items()},
        DARK_ACCENT=QColor(of.colour(palette.ACCENT)).darker(122).name(),
        ART=(ASSETS / "art").as_posix(),
    )


def dress(widget: QWidget, its_look: Look) -> None:
    """Gives Qt's own controls inside the widget a game's colours."""
    widget.setStyleSheet("" if its_look is BARK_PAPER else _style_sheet(its_look))
