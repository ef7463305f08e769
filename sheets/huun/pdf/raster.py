"""A finished PDF as pixels, for the preview and the printer. PDFium must stay on one thread."""

from contextlib import ExitStack, closing
from typing import NamedTuple

import pypdfium2


class Pixels(NamedTuple):
    """Three bytes a pixel: red, green, blue."""

    data: bytes
    width: int
    height: int
    stride: int


class Pages(ExitStack):
    def __init__(self, pdf: bytes) -> None:
        super().__init__()
        self._document = self.enter_context(closing(pypdfium2.PdfDocument(pdf)))

    def __len__(self) -> int:
        return len(self._document)

    def render(self, index: int, width: int) -> Pixels:
        page = self._document[index]
        bitmap = page.render(
            scale=width / page.get_width(), rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
        )
        return Pixels(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride)
