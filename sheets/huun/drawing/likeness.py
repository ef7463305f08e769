"""Drawing a character's photo, or else their face or emblem."""

from collections.abc import Iterable

from huun.core.features import NONE
from huun.core.portrait import THUMBNAIL_SIDE, portrait_jpeg, size_of
from huun.drawing.palette import INK
from huun.drawing.pictures import layered
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface

# In heights of the smallest text, which is a measure for both pixels and millimetres.
_SMALL = 5


def drawn_from(file: str, parts: Iterable[tuple[str, str]]) -> str:
    """The name of the picture made of these groups of a file of art, each in its colour."""
    return layered((f"{file}/{part}", colour) for part, colour in parts if not part.endswith(f"-{NONE}"))


def draw_likeness(surface: Surface, box: Box, emblem: str, portrait: str = "") -> None:
    """Fills the largest square in `box`. `emblem` is `Kind.emblem` of the character, and `portrait` is their own."""
    square = box.fitting(1, 1)
    is_small = square.w <= surface.smallest_text * _SMALL
    jpeg = portrait_jpeg(portrait, THUMBNAIL_SIDE) if is_small else portrait_jpeg(portrait)
    if jpeg is None:
        surface.picture(emblem, square)
        return
    inner = square.inset(square.w * 0.02)
    width, height = size_of(jpeg)
    scale = inner.w / min(width, height)
    # A face is usually above the middle of a tall photo.
    spare = Box(0, 0, width * scale - inner.w, height * scale - inner.h)
    whole = Box(inner.x - spare.w / 2, inner.y - spare.h / 4, width * scale, height * scale)
    outline = surface.look.cell(inner)
    surface.photo(jpeg, whole, outline)
    surface.shape(outline, None, INK, square.w * 0.03)
