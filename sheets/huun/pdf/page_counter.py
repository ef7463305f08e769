"""A pen that lays pages out and draws nothing."""

from huun.drawing.palette import INK
from huun.drawing.shapes import Box, Shape
from huun.drawing.surface import Style
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen


class PageCounter(Pen):
    def __init__(self, options: PrintOptions) -> None:
        super().__init__(options, "")
        self.pages = 0

    def new_page(self, bookmark: str = "") -> None:
        super().new_page(bookmark)
        self.pages += 1

    def shape(
        self, shape: Shape, fill: str | None = None, stroke: str | None = None, width: float = 1, dash: float = 0
    ) -> None:
        pass

    def picture(self, name: str, box: Box, colour: str = INK) -> None:
        pass

    def photo(self, jpeg: bytes, box: Box, clip: Shape) -> None:
        pass

    def write(self, x: float, baseline: float, text: str, style: Style) -> None:
        pass
