import struct
from functools import partial

import pypdfium2
import pytest
from PIL import ExifTags, Image
from PySide6.QtGui import QColorSpace

from huun.core.errors import HuunError
from huun.core.portrait import import_portrait, portrait_jpeg
from huun.games.registry import KINDS
from huun.storage import files
from support import MM, SAMPLE, SAMPLES, hero, image_of, printed


def phone_photo(path, format="JPEG", size=(6000, 4000)):
    """Stored on its side: the red left half is the top."""
    image, exif = Image.new("RGB", size, "blue"), Image.Exif()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[ExifTags.Base.Orientation] = 6
    image.save(path, format, exif=exif)


def mistyped_photo(path):
    """Its XResolution is text."""
    phone_photo(path, size=(96, 64))
    tags = struct.pack(">HHHIHHHHI4sI", 2, 274, 3, 1, 6, 0, 282, 2, 3, b"72", 0)
    with Image.open(path) as image:
        image.copy().save(path, "JPEG", exif=b"Exif\0\0MM\0*\0\0\0\x08" + tags, quality=95)


def heic_photo(path):
    path.write_bytes((SAMPLES / "on-its-side.heic").read_bytes())


def profiled(colour, profile, format):
    return lambda path: Image.new("RGB", (90, 90), colour).save(path, format, icc_profile=profile)


ADOBE_RGB = bytes(QColorSpace(QColorSpace.NamedColorSpace.AdobeRgb).iccProfile().data())


def placed(document):
    """The edges of the first page's only picture, in millimetres from the top left corner."""
    with pypdfium2.PdfDocument(printed(document).data) as pdf:
        page = pdf[0]
        (picture,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        (left, bottom, right, top), height = picture.get_bounds(), page.get_height()
    return left / MM, (height - top) / MM, right / MM, (height - bottom) / MM


def plain(mode, size, colour, format="PNG"):
    return lambda path: Image.new(mode, size, colour).save(path, format)


@pytest.mark.parametrize(
    ("make", "aspect", "top_colour"),
    [
        pytest.param(phone_photo, 2 / 3, (255, 0, 0), id="rotated"),
        pytest.param(mistyped_photo, 2 / 3, (255, 0, 0), id="mistyped EXIF"),
        pytest.param(heic_photo, 2 / 3, (255, 0, 0), id="HEIC"),
        *(
            pytest.param(partial(phone_photo, format=format, size=(96, 64)), 2 / 3, (255, 0, 0), id=format)
            for format in ("AVIF", "TIFF", "PNG", "WEBP")
        ),
        *(
            pytest.param(profiled((170, 110, 74), ADOBE_RGB, format), 1, (190, 110, 70), id=f"Adobe RGB {format}")
            for format in ("JPEG", "PNG", "AVIF")
        ),
        pytest.param(profiled((170, 110, 74), ADOBE_RGB[:99], "JPEG"), 1, (170, 110, 74), id="damaged profile"),
        pytest.param(plain("RGB", (6400, 40), "red"), 160, (255, 0, 0), id="strip"),
        pytest.param(plain("RGB", (10, 6400), "red"), 1 / 640, (255, 0, 0), id="thread"),
        pytest.param(plain("RGBA", (90, 90), (0, 0, 0, 0)), 1, (255, 255, 255), id="transparent"),
        pytest.param(plain("I;16", (90, 90), 32768), 1, (128, 128, 128), id="16-bit"),
        pytest.param(plain("CMYK", (90, 90), (0, 255, 255, 0), "JPEG"), 1, (255, 0, 0), id="CMYK"),
    ],
)
def test_a_portrait_is_upright_small_fitted_and_outlives_its_file(tmp_path, make, aspect, top_colour):
    original, saved = tmp_path / "фото.jpg", tmp_path / "hero.huun"
    make(original)
    files.save(hero(portrait=import_portrait(original)), saved)
    original.unlink()
    reopened = files.load(saved)
    image = image_of(portrait_jpeg(reopened.portrait))
    assert max(image.size) <= 1000 and saved.stat().st_size < 200_000
    assert image.getpixel((image.width * 3 // 4, image.height // 4)) == pytest.approx(top_colour, abs=6)
    left, top, right, bottom = placed(reopened)
    assert (right - left) / (bottom - top) == pytest.approx(aspect, rel=0.02)
    assert 10 < left < right < 36 and 10 < top < bottom < 41


def test_a_portrait_is_upright_on_paper(tmp_path):
    phone_photo(tmp_path / "a.jpg")
    page = printed(hero(portrait=import_portrait(tmp_path / "a.jpg"))).picture()
    assert page.getpixel((23 * MM, 18 * MM)) == pytest.approx((255, 0, 0), abs=9)
    assert page.getpixel((23 * MM, 32 * MM)) == pytest.approx((0, 0, 255), abs=9)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if "portrait" in KINDS[kind].model.model_fields])
@pytest.mark.parametrize("size", [(400, 600), (640, 40)])
def test_every_kind_prints_its_portrait_small_and_unstretched(tmp_path, kind, size):
    plain("RGB", size, "red")(tmp_path / "a.png")
    left, top, right, bottom = placed(KINDS[kind].model(portrait=import_portrait(tmp_path / "a.png")))
    assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.02)
    assert left > 10 and top > 9 and max(right - left, bottom - top) < 50


@pytest.mark.parametrize("content", [b"", SAMPLE.read_bytes(), b"\xff\xd8\xff\xe0\0\x10JFIF", None], ids=range(4))
def test_what_is_not_a_picture_is_refused_by_name(tmp_path, content):
    if content is not None:
        (tmp_path / "face.png").write_bytes(content)
    with pytest.raises(HuunError, match=r"face\.png could not be read"):
        import_portrait(tmp_path / "face.png")


@pytest.mark.parametrize("make", [heic_photo, plain("RGB", (90, 90), "red", "AVIF")], ids=["HEIC", "AVIF"])
def test_a_photo_that_is_cut_off_is_refused_by_name(tmp_path, make):
    make(path := tmp_path / "face")
    whole = path.read_bytes()
    for length in range(12, len(whole) - 20, 23):
        path.write_bytes(whole[:length])
        with pytest.raises(HuunError, match="face could not be read"):
            import_portrait(path)
