import base64
import io
from itertools import product

import pytest
from PIL import Image

from huun.core.faces import first_id, keeping_face, parts_of, rolled_again, with_own_face
from huun.core.i18n import Translator
from huun.core.identity import new_id
from huun.drawing import pictures
from huun.drawing.likeness import draw_likeness
from huun.drawing.shapes import Box
from huun.games.hunger.encounter import start
from huun.games.hunger.encounter.players_view import PlayersView
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.registry import KINDS
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen
from huun.pdf.raster import Pages
from huun.storage import files
from huun.storage.library import Library

EN, RU = Translator("en"), Translator("ru")
CHARACTERS = ("hunger", "karma", "repute")
face = KINDS["hunger"].emblem


def photo(colour, size=(60, 60)):
    output = io.BytesIO()
    Image.new("RGB", size, colour).save(output, "JPEG")
    return base64.b64encode(output.getvalue()).decode()


def printed(emblem, portrait="", **options):
    """At two pixels to a unit of the art, with a margin of 20 pixels."""
    pen = Pen(PrintOptions(**options), "")
    pen.new_page()
    draw_likeness(pen, Box(10, 10, 100, 100), emblem, portrait)
    with Pages(pen.finish()) as pages:
        pixels = pages.render(0, round(pen.page.w * 2))
    image = Image.frombytes("RGB", (pixels.width, pixels.height), pixels.data, "raw", "RGB", pixels.stride)
    return image.crop((0, 0, 240, 240))


@pytest.mark.parametrize("kind", CHARACTERS)
def test_every_part_can_be_drawn_stays_in_its_square_and_changes_the_picture(kind):
    model = KINDS[kind].model
    for key, feature in model.features.items():
        base = {"field": "pale", "colour": "red"} if key == "second" else {}
        names = {KINDS[kind].emblem(model(id="a", face={**base, key: choice})) for choice in feature.choices}
        # A second colour that is the same as the first gives way to black.
        assert len(names) == len(feature.choices) - (key == "second")
        strokes = {stroke for name in names for stroke in pictures.picture(name)}
        assert not [stroke for stroke in strokes if pictures.CURRENT in (stroke.fill, stroke.stroke)]
        ends = [n for stroke in strokes for outline in stroke.shape for segment in outline for n in segment[-2:]]
        assert min(ends) >= 0 and max(ends) <= pictures.SIZE, key


def test_every_paint_fits_every_profile():
    for profile, paint in product(Hero.features["profile"].choices, Hero.features["paint"].choices):
        assert pictures.picture(face(Hero(face={"profile": profile, "paint": paint})))


@pytest.mark.parametrize("kind", CHARACTERS)
def test_a_party_seldom_has_two_alike(kind):
    assert len({KINDS[kind].emblem(KINDS[kind].model(id=str(n))) for n in range(30)}) == 30


def test_the_faces_of_existing_files_never_change():
    """These stand for the files that people already have."""
    found = [" ".join(parts_of(KINDS[kind].model(name="Ix-Saknit")).values()) for kind in CHARACTERS]
    assert found == [
        "noble turban lily obsidian whole mosaic none clay dusk none",
        "gate shield lines violet",
        "cup fess red green silver ribbon scrolls",
    ]


def test_a_face_outlasts_a_new_name_a_first_id_and_a_save():
    own = Hero(id=new_id(), name="Ix")
    assert keeping_face(own, own.changed(name="Ixc")).face == {} and face(own.changed(name="Ixc")) == face(own)
    old = Hero(name="Ix")
    renamed = keeping_face(old, old.changed(name="Ixc"))
    assert face(files.parse(files.serialise(renamed))) == face(old) != face(Hero(name="Ixc"))
    assert face(old.changed(id=first_id(old, new_id()))) == face(old)
    assert first_id(old, new_id()) != first_id(old, new_id())
    assert b"face" not in files.serialise(old)


def test_rolling_forgets_the_picks_and_new_foes_differ():
    picked = Hero(face={"headdress": "mask"})
    assert parts_of(picked)["headdress"] == "mask" != parts_of(rolled_again(picked))["headdress"]
    assert len({face(with_own_face(Foe())) for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("bacab", "is_right"),
    [
        ("hobnil", lambda r, g, b: r > 170 and max(g, b) < 70),
        ("tziknal", lambda r, g, b: min(r, g, b) > 225),
        ("chimi", lambda r, g, b: max(r, g, b) < 80),
        ("htsanek", lambda r, g, b: min(r, g) > 190 and b < 90),
    ],
)
def test_body_and_face_are_painted_in_the_bacabs_colour(bacab, is_right):
    parts = {"collar": "none", "paint": "jaw", "profile": "noble", "headdress": "cloth", "colours": "jade"}
    shoulder, jaw = (20 + 2 * 48, 20 + 2 * 88), (20 + 2 * 60, 20 + 2 * 73)
    painted = printed(face(Hero(face=parts, tattoos=[{"bacab": bacab}])))
    assert is_right(*painted.getpixel(shoulder)) and is_right(*painted.getpixel(jaw))
    assert not is_right(*printed(face(Hero(face=parts))).getpixel(shoulder))


@pytest.mark.parametrize("kinds", [("hunger", "hunger-foe"), ("karma", "karma-foe"), ("repute",)])
def test_each_ready_made_character_has_a_picture_of_their_own_in_either_language(kinds):
    english, russian = ([KINDS[k].emblem(one) for k in kinds for one in KINDS[k].examples(say)] for say in (EN, RU))
    assert english == russian and len(set(english)) == len(english)


@pytest.mark.parametrize("kind", [*CHARACTERS, "hunger-foe", "karma-foe"])
def test_the_ink_saver_leaves_a_line_drawing(kind):
    emblem = KINDS[kind].emblem(KINDS[kind].examples(EN)[0])
    full, saved = (printed(emblem, ink_saver=on).convert("L").resize((1, 1), Image.BOX) for on in (False, True))
    assert 5 < 255 - saved.getpixel((0, 0)) < (255 - full.getpixel((0, 0))) * 0.55


def test_a_photo_fills_the_square_and_a_damaged_one_gives_way_to_the_face():
    emblem = face(Hero(id="a"))
    wide = printed(emblem, photo("#00C000", (300, 60)))
    assert wide.getpixel((120, 35))[1] == pytest.approx(0xC0, abs=6) and wide.getpixel((10, 120)) == (255, 255, 255)
    assert printed(emblem, "AAAA").tobytes() == printed(emblem).tobytes()


@pytest.mark.parametrize("kind", CHARACTERS)
def test_an_unknown_part_is_kept_with_a_warning(kind):
    model = KINDS[kind].model
    key = next(iter(model.features))
    odd = model(id="a", face={key: "../icon", "nose": "long"})
    assert KINDS[kind].emblem(odd) == KINDS[kind].emblem(model(id="a"))
    assert [notice.code for notice in KINDS[kind].derive(odd).notices].count("unknown_id") == 2
    assert files.parse(files.serialise(odd)).face == odd.face


def test_players_see_the_faces_and_photos_only_of_those_in_sight():
    hero, secret = Hero(id="a", name="Ix", portrait=photo("green")), photo("red")
    rows = [
        Fighter(side="heroes", sheet=hero),
        Fighter(side="foes", hidden=True, sheet=Foe(name="Guard", face={"beast": "bat"}, portrait=secret)),
        Fighter(side="foes", sheet=Foe(name="Guard")),
    ]
    encounter = Encounter(fighters=rows)
    encounter = encounter.changed(fight=start.open_fight(encounter))
    seen = [(token.emblem, token.portrait) for token in PlayersView(encounter).scene().tokens]
    assert seen == [(face(hero), hero.portrait), (face(rows[2].sheet), "")]
    moved = PlayersView(encounter.changed(fighters=[rows[2], rows[0], rows[1]])).scene()
    assert [token.portrait for token in moved.tokens] == [hero.portrait, ""]


def test_the_library_reads_a_photo_only_when_it_is_shown(tmp_path):
    path, library = tmp_path / "a.huun", Library(lambda data: ("", face(data)))
    path.write_bytes(files.serialise(Hero(portrait=photo("green"))))
    list(library.listing(tmp_path))
    list(library.checking())
    (card,) = library.cards.values()
    assert photo("green") not in repr(card) and card.photo() == photo("green")
    path.write_bytes(files.serialise(Hero(portrait=photo("red", (90, 90)))))
    list(library.listing(tmp_path))
    list(library.checking())
    path.unlink()
    assert [card.photo() for card in library.cards.values()] == [""]
