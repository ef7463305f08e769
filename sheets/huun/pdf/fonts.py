"""The embedded fonts, and what to do with a character they lack."""

import unicodedata
from functools import cache, lru_cache
from itertools import chain, groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from huun.core.assets import ASSETS
from huun.drawing.surface import Face

PLACEHOLDER = "◊"
_PLAIN: dict[int, str | int] = {
    # Ligatures are spelt out even where a font has them, so that a search in the PDF finds the word.
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
    # Typographers' hyphens, Word's private bullet, and the emoji that stand for a plain sign.
    **str.maketrans("\u2010\u2011\uf0b7⭐✅❌❗❓", "--•★✓✗!?"),
}


@cache
def font(face: Face) -> TTFont:
    loaded = TTFont(face.value, str(ASSETS / "fonts" / f"{face.value}.ttf"))
    pdfmetrics.registerFont(loaded)
    return loaded


def _has(face: Face, character: str) -> bool:
    return ord(character) in font(face).face.charToGlyph and unicodedata.category(character) != "Cc"


def _glyphs(character: str, face: Face) -> list[tuple[Face, str]]:
    """What sets it: the face itself, another font, or the plain letters that it is a form of. Empty if nothing can."""
    if _has(face, character):
        return [(face, character)]
    if character.isspace():
        return [(face, " ")]
    for other in (Face.TEXT if face in (Face.TEXT, Face.ITALIC) else Face.BOLD, Face.SYMBOLS):
        if _has(other, character):
            return [(other, character)]
    plain = unicodedata.normalize("NFKC", character).translate(_PLAIN)
    parts = [_glyphs(each, face) for each in plain] if plain != character else []
    return list(chain(*parts)) if all(parts) else []


@lru_cache(maxsize=4096)
def runs(text: str, face: Face) -> tuple[tuple[tuple[Face, str], ...], frozenset[str]]:
    """The text split by the font that can set it, and the characters that none can.

    ReportLab would drop those without a word, so a placeholder stands for each.
    """
    chosen, missing = [], set()
    for character in text.translate(_PLAIN):
        if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
            continue  # Joiners, soft hyphens and variation selectors have no shape of their own.
        if glyphs := _glyphs(character, face):
            chosen += glyphs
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
