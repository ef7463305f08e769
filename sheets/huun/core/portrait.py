"""Portraits travel inside the document as a small base64 JPEG."""

import base64
import io
import warnings
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from huun.core.errors import HuunError, Notice
from huun.core.i18n import msg

LONGEST_SIDE = 640
MAX_PIXELS = 120_000_000
# A plain JPEG is read at a fraction of its size. Any other picture is unpacked whole, at four bytes a pixel.
MAX_UNPACKED = 36_000_000
# Huun stores a tenth of this, and an encounter may hold 200 portraits.
MAX_STORED = 4_000_000
SUFFIXES = ("jpg", "jpeg", "png", "webp", "gif", "bmp", "tif", "tiff")
# Named, because Pillow would hand some other formats to outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")

Portrait = Annotated[str, Field(max_length=4_000_000)]


class _TooLargeError(Exception):
    pass


def _small_jpeg(source: Path | io.BytesIO, most: int = MAX_PIXELS) -> bytes:
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore"):
        try:
            opened = Image.open(source, formats=_FORMATS)
        except Image.DecompressionBombError as error:
            raise _TooLargeError(most) from error
        with opened:
            if opened.format not in ("JPEG", "MPO") or opened.info.get("progressive"):
                most = min(most, MAX_UNPACKED // 2 if opened.format == "WEBP" else MAX_UNPACKED)
            if opened.width * opened.height > most:
                raise _TooLargeError(most)
            opened.draft("RGB", (LONGEST_SIDE * 2, LONGEST_SIDE * 2))
            opened.load()
            # Every step below makes a copy, so a large picture is made smaller first.
            step = max(opened.size) // (LONGEST_SIDE * 3)
            ImageOps.exif_transpose(opened, in_place=True)
            if step > 1:
                upright = opened.resize((-(-opened.width // step), -(-opened.height // step)), Image.Resampling.NEAREST)
            else:
                upright = opened.copy()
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
        words = msg("{file} has more than {n} million pixels.", file=path.name, n=error.args[0] // 1_000_000)
        raise HuunError(words) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise HuunError(msg("{file} could not be read as a picture. Try a JPEG or a PNG.", file=path.name)) from error


@lru_cache(maxsize=256)
def portrait_jpeg(stored: str) -> bytes | None:
    """A JPEG that is safe to draw, or None if the stored portrait is absent or damaged."""
    if not stored:
        return None
    try:
        return _small_jpeg(io.BytesIO(base64.b64decode(stored)), MAX_STORED)
    except (_TooLargeError, OSError, ValueError, SyntaxError):
        return None


def portrait_notices(stored: str) -> Iterator[Notice]:
    if stored and portrait_jpeg(stored) is None:
        yield Notice("portrait_damaged", msg("The portrait is damaged and cannot be shown."), "portrait")
