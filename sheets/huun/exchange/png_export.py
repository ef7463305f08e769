"""A printed page as a PNG."""

import io

from huun.core.errors import HuunError
from huun.core.i18n import msg

# A4 at 200 dots an inch.
PICTURE_WIDTH = 1654


def page_png(pdf: bytes, page: int) -> bytes:
    """Pages count from 1."""
    from PIL import Image

    from huun.pdf.raster import Pages

    with Pages(pdf) as pages:
        if not 1 <= page <= len(pages):
            raise HuunError(msg("There is no page {page}: the last is {n}.", page=page, n=len(pages)))
        pixels = pages.render(page - 1, PICTURE_WIDTH)
    image = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data, "raw", "RGB", pixels.stride)
    image.save(data := io.BytesIO(), "PNG", dpi=(200, 200))
    return data.getvalue()
