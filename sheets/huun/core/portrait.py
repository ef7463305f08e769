"""Portraits travel inside the document as a small base64 JPEG."""

import base64
import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from huun.core.errors import HuunError
from huun.core.text import msg

LONGEST_SIDE = 640
MAX_PIXELS = 120_000_000
SUFFIXES = ("jpg", "jpeg", "png", "webp", "gif", "bmp", "tif", "tiff")
# Named, because Pillow would hand some other formats to outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")

Portrait = Annotated[str, Field(max_length=4_000_000)]


class _TooLargeError(Exception):
    pass


def _small_jpeg(source: Path | io.BytesIO) -> bytes:
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore"):
        try:
            opened = Image.open(source, formats=_FORMATS)
        except Image.DecompressionBombError as error:
            raise _TooLargeError from error
        with opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise _TooLargeError
            opened.draft("RGB", (LONGEST_SIDE * 2, LONGEST_SIDE * 2))
            upright = ImageOps.exif_transpose(opened)
    if upright.mode.startswith("I;16"):
        upright = upright.point(lambda value: value / 256)
    upright = upright.convert("RGBA")
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    result = io.BytesIO()
    flat.save(result, "JPEG", quality=86)
    return result.getvalue()


def import_portrait(path: Path) -> str:
    """The picture upright, scaled down and on white, ready to store."""
    try:
        return base64.b64encode(_small_jpeg(path)).decode("ascii")
    except _TooLargeError as error:
        words = msg("{file} has more than {n} million pixels.", file=path.name, n=MAX_PIXELS // 1_000_000)
        raise HuunError(words) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise HuunError(msg("{file} could not be read as a picture. Try a JPEG or a PNG.", file=path.name)) from error


@lru_cache(maxsize=16)
def portrait_jpeg(stored: str) -> bytes | None:
    """A JPEG that is safe to draw, or None if the stored portrait is absent or damaged."""
    if not stored:
        return None
    try:
        return _small_jpeg(io.BytesIO(base64.b64decode(stored)))
    except (_TooLargeError, OSError, ValueError, SyntaxError):
        return None
