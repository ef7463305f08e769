"""Huun's look on screen, by day or by night and at any size. Paper knows nothing of it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from huun.core.assets import ASSETS
from huun.drawing import palette
from huun.drawing.look import BARK_PAPER, Look
from huun.drawing.palette import Use
from huun.drawing.surface import Face

TEXT_SIZE = 14

_zoom = 0.0
_text_scale = 1.0
_night = False
_look = BARK_PAPER


def zoom() -> float:
    return _zoom


def text_scale() -> float:
    """The part of the zoom that the user chose: 0.8 to 2."""
    return _text_scale


def is_night() -> bool:
    return _night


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
    """A length in the window's current zoom, which follows the text size and grows on very large screens."""
    return round(size * _zoom)


@cache
def _family(face: Face) -> str:
    file = ASSETS / "fonts" / f"{face.value}.ttf"
    if (loaded := QFontDatabase.addApplicationFont(str(file))) < 0:
        # On Windows, FreeType cannot open a path with letters outside the system's code page.
        loaded = QFontDatabase.addApplicationFontFromData(file.read_bytes())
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


def shade(its_look: Look, role: str, use: Use) -> str:
    """A role's colour on screen just now."""
    if not _night or role[0] == "#":
        return its_look.colour(role)
    return palette.night_colours(its_look.colours.game, use)[role]


def colour_of(role: str, use: Use = "fill") -> QColor:
    """In the window’s own look."""
    return QColor(shade(BARK_PAPER, role, use))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(colour_of(palette.GROUND), colour_of(palette.GROUND))
    colours: dict[tuple[str, Use], tuple[QPalette.ColorRole, ...]] = {
        (palette.INK, "text"): (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        (palette.PAPER, "fill"): (role.Base, role.ToolTipBase),
        (palette.GROUND, "fill"): (role.AlternateBase,),
        (palette.LABEL, "text"): (role.PlaceholderText,),
        (palette.HIGHLIGHT, "fill"): (role.Highlight, role.Accent),
        (palette.ORNAMENT, "text"): (role.Link, role.LinkVisited),
    }
    for colour, roles in colours.items():
        for each in roles:
            result.setColor(each, colour_of(*colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, colour_of(palette.DISABLED, "text"))
    return result


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application


def apply_theme(screen_zoom: float = 1.0, new_text_scale: float = 1.0) -> None:
    """Widgets that are already built keep their sizes."""
    global _zoom, _text_scale
    application, _text_scale = _application(), new_text_scale
    if screen_zoom * _text_scale == _zoom:
        return
    if not _zoom:
        application.setPalette(_palette())
        for face in (Face.TEXT, Face.BOLD, Face.ITALIC):
            _family(face)
    first, _zoom = not _zoom, screen_zoom * _text_scale
    application.setFont(text := font(Face.TEXT, px(TEXT_SIZE)))
    application.setStyleSheet(style_sheet(BARK_PAPER))
    if first:
        # The first style sheet brings back the system's own fonts for menus, lists and messages.
        application.setFont(text)


def set_night(night: bool) -> None:
    """Restyles Qt's own controls where they stand. `lighting` sees to the colours that ours have kept."""
    global _night
    _night = night
    if not _zoom:
        return
    application = _application()
    dressed = [(each, its_look) for each in application.allWidgets() if (its_look := each.property("look"))]
    # Or Qt would hand each control the palette that it had before the style sheet.
    application.setStyleSheet("")
    application.setPalette(_palette())
    for widget, its_look in dressed:
        dress(widget, its_look)
    application.setStyleSheet(style_sheet(BARK_PAPER))


def style_sheet(of: Look) -> str:
    roles = {role.upper().replace(".", "_"): role for role in of.colours}

    def declaration(found: re.Match[str]) -> str:
        name, before, role = found.groups()
        # A border of the background's own colour is a part of the fill.
        is_fill = "background" in name or role.startswith("FILL_")
        use: Use = (
            "fill" if is_fill else "text" if name == "color" or name.endswith(("text-color", "n-color")) else "line"
        )
        return f"{name}:{before}{shade(of, roles[role.removeprefix('FILL_')], use)}"

    sheet = re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", (ASSETS / "window.qss").read_text("utf-8"))
    sheet = sheet.replace("$CONTROLS", (ASSETS / "themes" / ("night" if _night else "day")).as_posix())
    sheet = sheet.replace("$DARK_ACCENT", QColor(shade(of, palette.ACCENT, "fill")).darker(122).name())
    return re.sub(r"(?<=[ {])([a-z-]+):([\w ]+)\$([A-Z_]+)(?=;)", declaration, sheet)


def dress(widget: QWidget, its_look: Look) -> None:
    """Gives Qt's own controls inside the widget a game's colours."""
    widget.setProperty("look", None if its_look is BARK_PAPER else its_look)
    widget.setStyleSheet("" if its_look is BARK_PAPER else style_sheet(its_look))
