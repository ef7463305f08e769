"""A finished PDF as pixels, for the preview and the printer. PDFium must stay on one thread."""

import io
from collections.abc import Sequence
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
        # Or a fillable PDF's ticks would not be drawn.
        self._document.init_forms()
        self._pdf = pdf

    def __len__(self) -> int:
        return len(self._document)

    def size(self, index: int) -> tuple[float, float]:
        """In millimetres."""
        width, height = self._document.get_page_size(index)
        return width * 25.4 / 72, height * 25.4 / 72

    def only(self, indices: Sequence[int]) -> bytes:
        """A PDF of these pages, without the attached files, which tell of the other pages too."""
        from pypdf import PdfWriter

        part = PdfWriter()
        part.append(io.BytesIO(self._pdf), pages=list(indices), import_outline=False)
        part.write(output := io.BytesIO())
        return output.getvalue()

    def render(self, index: int, width: int) -> Pixels:
        page = self._document[index]
        bitmap = page.render(
            scale=width / page.get_width(), rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
        )
        return Pixels(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride)
