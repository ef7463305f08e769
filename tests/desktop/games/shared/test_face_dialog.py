import pytest

from huun.core.faces import parts_of
from huun.games.hunger.model.hero import Hero
from huun.games.registry import KINDS


def shown(app):
    return app.find("Portrait").grab().toImage()


@pytest.mark.parametrize(
    ("kind", "feature", "title", "choice"),
    [
        ("hunger", "headdress", "Headdress", "Mask"),
        ("karma", "sign", "Sign", "Wolf"),
        ("karma-foe", "sign", "Sign", "Ogre"),
        ("repute", "crest", "Crest", "None"),
    ],
)
def test_parts_are_picked_in_one_step_of_undo(launch, kind, feature, title, choice):
    app = launch(KINDS[kind].model(id="a"))
    before, picture = app.data, shown(app)
    for name in ("Portrait", "Roll again", "The one before", title, f"{title}: {choice}"):
        app.click(name)
    assert app.data == before
    app.click("OK")
    assert parts_of(app.data) == {**parts_of(before), feature: choice.lower()} and shown(app) != picture
    app.document.history.undo()
    assert app.data == before


def test_cancelling_keeps_the_photo_and_a_beast_has_no_headdress(launch):
    app = launch(Hero(portrait="AAAA"))
    for name in ("Portrait", "Beast", "Beast: Owl"):
        app.click(name)
    assert app.all("Colours") and not app.all("Headdress") and not app.all("Remove the photo")
    app.click("Cancel")
    assert app.data == Hero(portrait="AAAA")


def test_typing_the_name_of_a_hero_from_an_old_file_leaves_the_face_alone(launch):
    app = launch(Hero(name="Ix"))
    before = KINDS["hunger"].emblem(app.data)
    assert app.data.face == {}
    app.type("Name", "Yatzili")
    assert app.data.name == "Yatzili" and KINDS["hunger"].emblem(app.data) == before
