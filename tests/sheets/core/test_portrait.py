import pypdfium2
import pytest
from PIL import ExifTags, Image

from huun.core.errors import HuunError
from huun.core.portrait import import_portrait, portrait_jpeg
from huun.games.registry import KINDS
from huun.storage import files
from support import MM, SAMPLE, hero, image_of, printed


def phone_photo(path):
    """Stored on its side: the red left half is the top."""
    image, exif = Image.new("RGB", (6000, 4000), "blue"), Image.Exif()
    image.paste("red", (0, 0, 3000, 4000))
    exif[ExifTags.Base.Orientation] = 6
    image.save(path, "JPEG", exif=exif)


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
