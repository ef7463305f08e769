"""The embedded fonts, and what to do with a character they lack."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from huun.core.assets import ASSETS
from huun.drawing.surface import Face

PLACEHOLDER = "◊"


@cache
def font(face: Face) -> TTFont:
    loaded = TTFont(face.value, str(ASSETS / "fonts" / f"{face.value}.ttf"))
    pdfmetrics.registerFont(loaded)
    return loaded


def _has(face: Face, character: str) -> bool:
    return ord(character) in font(face).face.charToGlyph and unicodedata.category(character) != "Cc"


@lru_cache(maxsize=4096)
def runs(text: str, face: Face) -> tuple[tuple[tuple[Face, str], ...], frozenset[str]]:
    """The text split by the font that can set it, and the characters that none can.

    ReportLab would drop those without a word, so a placeholder stands for each.
    """
    chosen, missing = [], set()
    for character in text:
        if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
            continue  # Joiners, soft hyphens and variation selectors have no shape of their own.
        if _has(face, character):
            chosen.append((face, character))
        elif character.isspace():
            chosen.append((face, " "))
        elif face not in (Face.TEXT, Face.ITALIC) and _has(Face.BOLD, character):
            chosen.append((Face.BOLD, character))
        else:
            chosen.append((face if _has(face, PLACEHOLDER) else Face.BOLD, PLACEHOLDER))
            missing.add(character)
    grouped = groupby(chosen, key=lambda pair: pair[0])
    return tuple((key, "".join(character for _, character in group)) for key, group in grouped), frozenset(missing)


@lru_cache(maxsize=4096)
def extent(text: str, face: Face) -> tuple[float, int]:
    """The width at size 1, and the number of glyphs."""
    parts = runs(text, face)[0]
    return sum(font(key).stringWidth(part, 1) for key, part in parts), sum(len(part) for _, part in parts)
