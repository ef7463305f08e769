"""A game's look. Everything is drawn in roles of colour and type, and a surface asks the look what they are."""

from collections.abc import Callable
from enum import Enum

from msgspec import Struct

from huun.drawing.palette import Colours, colours_of
from huun.drawing.shapes import Box, Shape, cartouche, polygon, stepped


class Face(Enum):
    TEXT = "FiraSansCondensed_400Regular"
    BOLD = "FiraSansCondensed_700Bold"
    ITALIC = "FiraSansCondensed_400Regular_Italic"
    # Stands for the look's own display face.
    DISPLAY = "Podkova_800ExtraBold"
    TECHNICAL = "Play-Bold"
    ENGRAVED = "OldStandard-Bold"
    # Stars, ticks and arrows on paper, which the others lack.
    SYMBOLS = "DejaVuSans-Symbols"

    @property
    def cap_height(self) -> float:
        return {Face.DISPLAY: 0.6, Face.TECHNICAL: 0.65, Face.ENGRAVED: 0.71}.get(self, 0.69)


def _mound(box: Box) -> Shape:
    steps = ((0, 3), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0), (3, 0), (3, 1), (4, 1), (4, 2), (5, 2), (5, 3))
    return polygon((box.x + x * box.w / 5, box.y + y * box.h / 3) for x, y in steps)


class Look(Struct, frozen=True, eq=False, kw_only=True):
    colours: Colours
    display: Face = Face.DISPLAY
    bullet: Callable[[Box], Shape] = _mound
    # The outline of a number's box; and of a button or a band, given the size of its corners.
    cell: Callable[[Box], Shape] = cartouche
    plate: Callable[[Box, float], Shape] = lambda box, corner: stepped(box, corner / 2, 2)

    def colour(self, role: str) -> str:
        """The art names its own colours, as `#RRGGBB`."""
        return role if role[0] == "#" else self.colours[role]

    def type(self, face: Face, size: float) -> tuple[Face, float]:
        """A display face is scaled to the same height of capitals, so that a layout holds in any look."""
        if face is not Face.DISPLAY or self.display is face:
            return face, size
        return self.display, size * face.cap_height / self.display.cap_height


BARK_PAPER = Look(colours=colours_of())
