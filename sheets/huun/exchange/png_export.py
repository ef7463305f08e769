"""A printed page as a PNG."""

import io
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from huun.core.errors import HuunError, Notice
from huun.core.i18n import msg
from huun.core.model import Document
from huun.exchange.pdf_export import count_pages, make_pdf
from huun.pdf.options import PrintOptions

if TYPE_CHECKING:
    from huun.pdf.raster import Pixels

# A4 at 200 dots an inch.
PICTURE_WIDTH = 1654


def picture_among(
    documents: Sequence[Document], options: PrintOptions, page: int, progress: Callable[[int, int], None] | None = None
) -> tuple[bytes, tuple[Notice, ...]]:
    """That page of them all, with its warnings. Only the document that it falls in is printed."""
    index = before = 0
    while index < len(documents) - 1 and page > before + 1:
        if page <= (reached := before + count_pages(documents[index], options)):
            break
        index, before = index + 1, reached
        if progress:
            progress(index, len(documents))
    pdf = make_pdf([documents[index]], options)
    return as_png(page_pixels(pdf.data, page, before)), pdf.notices


def page_pixels(pdf: bytes, page: int, before: int = 0) -> "Pixels":
    """Pages count from 1, and `before` of them come before this PDF."""
    from huun.pdf.raster import Pages

    with Pages(pdf) as pages:
        if not 1 <= page - before <= len(pages):
            raise HuunError(msg("There is no page {page}: the last is {n}.", page=page, n=before + len(pages)))
        return pages.render(page - before - 1, PICTURE_WIDTH)


def as_png(pixels: "Pixels") -> bytes:
    from PIL import Image

    image = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data, "raw", "RGB", pixels.stride)
    image.save(data := io.BytesIO(), "PNG", dpi=(200, 200))
    return data.getvalue()
