"""Qt's SVG renderer is the independent judge of what a drawing looks like."""

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import normalise_svg
from huun.core.assets import ASSETS
from huun.drawing import pictures

SQUARE = 'viewBox="0 0 100 100"'
DRAWINGS = {
    "commas": '<path d="M0,0 L90,10 50,90Z" fill="#c00000"/>',
    "packed": '<path d="M10.5.5L90-5 50 90Z" fill="#c00000"/>',
    "relative": '<path d="m10 10 h60 v40 l-20 30 z m65 60 l20 0 0 20 z"/>',
    "on after a close": '<path d="M10 10 H60 V40 z l0 70 30 0 z" fill="teal"/>',
    "curves": '<path d="M10 50 Q30 0 50 50 T90 50 C90 90 60 90 50 80 S10 90 10 50" fill="teal"/>',
    "arcs": '<path d="M20 50 A30 20 30 1 1 80 50 a10 10 0 0 0 -20 20z" fill="rgb(0,90,200)"/>',
    "shapes": '<rect x="5" y="5" width="40" height="30" rx="9" fill="red"/><circle cx="70" cy="25" r="20"/>'
    '<ellipse cx="30" cy="70" rx="25" ry="12" fill="#08f"/><polygon points="60,60 95,60 80,95" fill="green"/>',
    "transforms": '<g transform="translate(50 10) rotate(40)"><g transform="scale(2) skewX(20)">'
    '<circle cx="12" cy="8" r="9" fill="navy"/></g></g>',
    "scaled line": '<path transform="scale(4)" d="M5 5 20 20" stroke="red" stroke-width="3" stroke-linecap="round"/>',
    "styles": '<style>.a{fill:#0a0}</style><g style="fill:#f80;stroke:none"><rect width="50" height="50"/>'
    '<rect class="a" x="50" y="50" width="40" height="40"/><rect style="display:none" width="99" height="99"/></g>',
    "copies": '<defs><circle id="c" r="20" fill="red"/></defs><use xlink:href="#c" x="30" y="60"/>',
    "holes": '<path fill-rule="evenodd" d="M5 5H95V95H5Z M20 20H80V80H20Z M40 40H60V60H40Z"/>',
}


@pytest.fixture
def art(tmp_path, monkeypatch):
    """Writes a drawing, and gives the name that the reader knows it by."""
    monkeypatch.setattr(pictures, "file_of", lambda name: tmp_path / f"{name}.svg")

    def write(body, page=SQUARE):
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        pictures.file_of(tmp_path.name).write_text(f"<svg {spaces} {page}>{body}</svg>", "utf-8")
        return tmp_path.name

    return write


def converted(name):
    normalise_svg.main(pictures.file_of(name), pictures.file_of(f"{name}-plain"))
    return f"{name}-plain"


def rendered(name):
    image = QImage(200, 200, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        QSvgRenderer(str(pictures.file_of(name))).render(painter)
    return Image.frombytes("RGBA", (200, 200), bytes(image.constBits())).convert("L")


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).histogram()[60:])


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_a_drawing_is_refused_until_it_is_converted_and_then_looks_the_same(art, qapp, capsys, drawing):
    name = art(DRAWINGS[drawing])
    with pytest.raises(ValueError, match=r"Run packaging/normalise_svg\.py"):
        pictures.picture(name)
    plain = converted(name)
    assert pictures.picture(plain) and not capsys.readouterr().err
    assert pixels_apart(rendered(name), Image.new("L", (200, 200), 255)) > 1000
    assert pixels_apart(rendered(name), rendered(plain)) < 40


@pytest.mark.parametrize("size", ["", 'width="40mm" height="20mm"', 'width="100%" height="100%"'])
def test_another_page_is_centred_in_the_square_and_its_lines_are_scaled(art, size):
    name = art(
        '<path d="M10 20 H410 V220" fill="none" stroke="#123" stroke-width="8"/>', f'viewBox="10 20 400 200" {size}'
    )
    assert pictures.picture(converted(name)) == (((((0, 25), (100, 25), (100, 75)),), None, "#112233", 2),)


def test_top_level_groups_keep_their_ids_and_the_callers_colour_stays(art):
    name = converted(
        art(
            '<g id="bow" fill="currentColor"><g id="string"><path d="M0,0 L10,10Z"/></g></g>'
            '<g id="axe" style="stroke:currentColor;fill:none"><line x2="5" y2="6"/></g>'
        )
    )
    assert pictures.picture(f"{name}/bow") == (((((0, 0), (10, 10), ()),), "currentColor", None, 1),)
    assert pictures.picture(f"{name}/axe") == (((((0, 0), (5, 6)),), None, "currentColor", 1),)
    assert len(pictures.picture(name)) == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<text>Huun</text>", "text"),
        ('<linearGradient id="a"/><rect width="9" height="9" fill="url(#a)"/>', "gradients"),
        ('<g opacity="0.5"><rect width="9" height="9"/></g>', "transparency"),
        ('<clipPath id="a"><circle r="5"/></clipPath><rect width="9" height="9" clip-path="url(#a)"/>', "clip-path"),
    ],
)
def test_what_cannot_be_drawn_is_named(art, capsys, body, cause):
    converted(art(body))
    assert cause in capsys.readouterr().err


def test_a_broken_drawing_is_named_and_nothing_is_written(art):
    name = art("<g>")
    with pytest.raises(SystemExit, match="mismatched tag"):
        converted(name)
    assert not pictures.file_of(f"{name}-plain").exists()


@pytest.mark.parametrize("name", sorted(file.stem for file in (ASSETS / "art").glob("*.svg")))
def test_all_of_huuns_art_is_plain(name):
    segments = [segment for part in pictures.picture(name) for outline in part.shape for segment in outline]
    assert segments and {len(segment) for segment in segments} <= {0, 2, 6}
