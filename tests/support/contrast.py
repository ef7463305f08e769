"""WCAG's contrast, and which role is really written on which in a window."""

import re
from collections import Counter

from PySide6.QtGui import QFont, QImage, QPixmap

from huun.drawing import palette
from huun.games.registry import GAMES
from huun_desktop.widgets import surface, theme

AA = 4.5
LOOKS = list(dict.fromkeys(("shared", *GAMES)))
_ROLES = list(palette.colours_of())
_USES = {"text": 0xFD, "fill": 0xFB, "line": 0xF9}
# A pixel of text, and the one to its right. Red tells the use, green the game and blue the role.
_PAIR = re.compile(rb"\xfd([\x01-\x09])(.)\xff([\xfb\xf9])([\x01-\x09])(.)\xff", re.DOTALL)


def luminance(colour):
    shares = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def in_both_themes(game, role, use):
    return palette.colours_of(game)[role], palette.night_colours(game, use)[role]


def _coded(game, use):
    """What can be seen through is left out."""
    day = palette.colours_of(game)
    return {
        role: "#00000000" if len(day[role]) > 7 else f"#{_USES[use]:02X}{LOOKS.index(game) + 1:02X}{index:02X}"
        for index, role in enumerate(_ROLES)
    }


def paint_in_code(monkeypatch):
    """At night each role now has a colour that spells its name, and letters have hard edges."""
    codes, exact_font = {(game, use): _coded(game, use) for game in LOOKS for use in _USES}, theme.exact_font

    def hard(*arguments):
        font = QFont(exact_font(*arguments))
        font.setStyleStrategy(QFont.StyleStrategy.NoAntialias)
        return font

    monkeypatch.setattr(palette, "night_colours", lambda game, use: codes[game, use])
    monkeypatch.setattr(theme, "exact_font", hard)
    monkeypatch.setattr(theme, "_zoom", 0.0)
    monkeypatch.setattr(surface, "_set", surface._set.__wrapped__)
    monkeypatch.setattr(surface, "_KEPT", {})
    # Signs are not text.
    monkeypatch.setattr(surface, "_stamp", lambda *_: QPixmap())
    monkeypatch.setattr(surface, "_icon", surface._icon.__wrapped__)
    # Empty icons share one key, under which a later switch of theme would find a sign for every menu.
    monkeypatch.setattr(surface, "_ICONS", {})


def written_pairs(widget):
    """The game and role of each text in sight, and the game, role and use of what is behind it."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    counts = Counter(_PAIR.findall(bytes(image.constBits())))
    uses = {code: use for use, code in _USES.items()}
    return {
        ((LOOKS[game[0] - 1], _ROLES[text[0]]), (LOOKS[its[0] - 1], _ROLES[ground[0]], uses[use[0]]))
        for (game, text, use, its, ground), count in counts.items()
        # Fewer than a letter's worth is a stem that grazes a line.
        if count >= 7
    }
