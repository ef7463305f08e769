"""A finished PDF as pixels, for the preview and the printer. PDFium must stay on one thread."""

from types import TracebackType
from typing import NamedTuple, Self

import pypdfium2


class Pixels(NamedTuple):
    """Three bytes a pixel: red, green, blue."""

    data: bytes
    width: int
    height: int
    stride: int


class Pages:
    def __init__(self, pdf: bytes) -> None:
        self._document = pypdfium2.PdfDocument(pdf)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._document.close()

    def __len__(self) -> int:
        return len(self._document)

    def render(self, index: int, width: int) -> Pixels:
        page = self._document[index]
        bitmap = page.render(
            scale=width / page.get_width(), rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
        )
        return Pixels(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride)
