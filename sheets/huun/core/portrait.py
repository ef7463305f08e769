"""Portraits travel inside the document as a small base64 JPEG."""

import base64
import contextlib
import io
import struct
import warnings
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from huun.core.errors import HuunError, Notice
from huun.core.i18n import msg

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

LONGEST_SIDE = 640
# For a list or a token. A JPEG is read at this quarter of its size several times faster.
THUMBNAIL_SIDE = 160
MAX_PIXELS = 120_000_000
# A plain JPEG is read at a fraction of its size. Any other picture is unpacked whole, at four bytes a pixel.
MAX_UNPACKED = 36_000_000
# WebP and AVIF take more memory, and an iPhone's largest photo has 48 million pixels.
_MAX_UNPACKED_OF = {"WEBP": 18_000_000, "AVIF": 18_000_000, "HEIF": 50_000_000}
# Huun stores a tenth of this, and an encounter may hold 200 portraits.
MAX_STORED = 4_000_000
SUFFIXES = ("jpg", "jpeg", "png", "heic", "heif", "avif", "webp", "gif", "bmp", "tif", "tiff")
# Named, because Pillow would hand some other formats to outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_UNREADABLE = (OSError, ValueError, SyntaxError, TypeError, EOFError, RuntimeError, struct.error)

Portrait = Annotated[str, Field(max_length=4_000_000)]


class _TooLargeError(Exception):
    pass


def _orientation(picture: "Picture") -> object:
    from PIL import ExifTags

    with contextlib.suppress(*_UNREADABLE):  # Damaged EXIF is no reason to refuse a photo.
        return picture.getexif().get(ExifTags.Base.Orientation)
    return None


def _in_srgb(picture: "Picture", profile: bytes | None) -> "Picture":
    if profile:
        from PIL import ImageCms

        with contextlib.suppress(ImageCms.PyCMSError, *_UNREADABLE):  # Viewers pass over a damaged profile too.
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            mode = {"GRAY": "L", "CMYK": "CMYK"}.get(source.profile.xcolor_space, "RGB")
            if (mode == "CMYK") == (picture.mode == "CMYK"):
                transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
                return transform.apply(picture.convert(mode))
    return picture.convert("RGB")


def _small_jpeg(
    source: Path | io.BytesIO, most: int, formats: tuple[str, ...] = _FORMATS, side: int = LONGEST_SIDE
) -> bytes:
    from PIL import ExifTags, Image, ImageOps

    with warnings.catch_warnings(action="ignore"):
        try:
            opened = Image.open(source, formats=formats)
        except Image.DecompressionBombError as error:
            raise _TooLargeError(most) from error
        with opened:
            if opened.format not in ("JPEG", "MPO") or opened.info.get("progressive"):
                most = min(most, _MAX_UNPACKED_OF.get(opened.format or "", MAX_UNPACKED))
            if opened.width * opened.height > most:
                raise _TooLargeError(most)
            least = side * 2 if side == LONGEST_SIDE else side * 2 // 3
            opened.draft("RGB", (least, least))
            opened.load()
            # Every step below makes a copy, so a large picture is made smaller first.
            step = max(opened.size) // (LONGEST_SIDE * 3)
            if step > 1:
                small = opened.resize((-(-opened.width // step), -(-opened.height // step)), Image.Resampling.NEAREST)
            else:
                small = opened.copy()
            orientation, profile = _orientation(opened), opened.info.get("icc_profile")
    if small.mode.startswith("I;16"):
        small = small.point(lambda value: value / 256)
    small = small.convert("CMYK" if small.mode == "CMYK" else "RGBA")
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", small.size, "white")
    flat.paste(_in_srgb(small, profile), mask=small.convert("RGBA"))
    # Pillow writes a picture's tags anew as it turns it, and fails on a mistyped one. This picture has no others.
    flat.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(flat, in_place=True)
    result = io.BytesIO()
    flat.save(result, "JPEG", quality=86)
    return result.getvalue()


def import_portrait(path: Path) -> str:
    """The picture upright, scaled down and on white, ready to store."""
    from pi_heif import register_heif_opener

    register_heif_opener()
    try:
        return base64.b64encode(_small_jpeg(path, MAX_PIXELS, (*_FORMATS, "AVIF", "HEIF"))).decode("ascii")
    except _TooLargeError as error:
        words = msg("{file} has more than {n} million pixels.", file=path.name, n=error.args[0] // 1_000_000)
        raise HuunError(words) from error
    except _UNREADABLE as error:
        raise HuunError(msg("{file} could not be read as a picture. Try a JPEG or a PNG.", file=path.name)) from error


@lru_cache(maxsize=256)
def portrait_jpeg(stored: str, side: int = LONGEST_SIDE) -> bytes | None:
    """A JPEG that is safe to draw, or None if the stored portrait is absent or damaged."""
    if not stored:
        return None
    try:
        return _small_jpeg(io.BytesIO(base64.b64decode(stored)), MAX_STORED, side=side)
    except (_TooLargeError, *_UNREADABLE):
        return None


@lru_cache(maxsize=256)
def size_of(jpeg: bytes) -> tuple[int, int]:
    """The width and height of what `portrait_jpeg` gave."""
    from PIL import Image

    with Image.open(io.BytesIO(jpeg), formats=("JPEG",)) as picture:
        return picture.size


def portrait_of(document: object) -> str:
    """Empty for a document that is not a character."""
    stored = getattr(document, "__dict__", {}).get("portrait", "")
    return str(stored)


def portrait_notices(stored: str) -> Iterator[Notice]:
    if stored and portrait_jpeg(stored) is None:
        yield Notice("portrait_damaged", msg("The portrait is damaged and cannot be shown."), "portrait")
