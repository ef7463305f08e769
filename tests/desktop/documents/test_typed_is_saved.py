"""What is on the screen is in the document, while the cursor is still in the field."""

import pytest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from huun.core.model import MAX_LINE
from huun.games.karma.model.character import Character
from huun.games.registry import KINDS
from huun.storage import files
from support import SAMPLES, hero
from support.driver import settle
from support.every_page import filled_in, pages

FAUST = files.load(SAMPLES / "faust.huun")


def fields(app):
    found = app.window.view.findChildren(QWidget)
    typed = (each for each in found if isinstance(each, QAbstractSpinBox | QLineEdit | QPlainTextEdit))
    return [each for each in typed if each.isVisible() and not isinstance(each.parent(), QAbstractSpinBox)]


def something_new(field):
    if not isinstance(field, QSpinBox):
        return "Q"
    return str(field.value() - 1 if field.value() > field.minimum() + 1 else min(field.value() + 1, field.maximum()))


@pytest.mark.parametrize("kind", KINDS)
def test_no_field_keeps_what_was_typed_until_it_is_left(launch, kind):
    app, tried, edited = launch(), set(), 0
    for document in filled_in(kind):
        app.window.workspace.add(document)
        for page in pages(app):
            for field in fields(app):
                place = page, field.accessibleName()
                if place in tried or not field.isEnabled() or not field.isVisible():
                    continue
                tried.add(place)
                before = app.data
                field.setFocus()
                field.selectAll()
                app.keys(something_new(field))
                typed = app.data
                app.window.view.tabs.setFocus()
                assert app.data == typed, place
                if typed != before:
                    edited += 1
                    app.document.history.undo()
                    assert app.data == before, f"{place} takes more than one undo"
    assert edited


@pytest.fixture
def typing(launch, tmp_path):
    """Faust's file is open, and the cursor stands after a 7 in “Health now”."""
    app = launch()
    app.path = tmp_path / "faust.huun"
    app.path.write_bytes(files.serialise(FAUST))
    app.window.workspace.open([app.path])
    app.field = app.type("Health now", "7")
    return app


def health(character):
    return KINDS["karma"].derive(character).health_now


@pytest.mark.parametrize("keys", ["Ctrl+S", "Ctrl+W", "Ctrl+Q"])
def test_saving_closing_and_quitting_take_it(typing, user, keys):
    user.answers.append("Save")
    typing.press(keys)
    assert health(files.load(typing.path)) == 7


def test_exporting_takes_it(typing, user, tmp_path):
    user.paths.append(tmp_path / "faust.pdf")
    typing.press("Ctrl+E")
    assert [health(each) for each in files.load_all(tmp_path / "faust.pdf")] == [7]


def test_the_spare_copy_takes_it_and_the_typing_goes_on(typing, qtbot):
    folder = typing.window.workspace.settings.recovery
    qtbot.waitUntil(lambda: any(folder.rglob("*.unsaved")), timeout=10_000)
    assert [health(files.load(path)) for path in folder.rglob("*.unsaved")] == [7]
    assert typing.field.hasFocus() and (typing.field.text(), typing.field.lineEdit().cursorPosition()) == ("7", 1)


def test_a_half_typed_number_gives_way_to_the_one_that_is_saved(typing):
    typing.type("Health now", "-")
    typing.press("Ctrl+S")
    assert (typing.field.text(), health(files.load(typing.path))) == ("7", 7)


@pytest.mark.parametrize(
    ("document", "name", "read"),
    [
        (Character(), "Starting karma", lambda data: data.karma),
        (Character(), "Progress", lambda data: data.skills[0].progress),
        (Character(), "Notes", lambda data: int(data.notes)),
        (filled_in("hunger-foe")[-1], "Part’s armour", lambda data: data.creature.parts[0].armour),
    ],
)
def test_each_visit_to_a_field_is_one_step_of_undo(launch, document, name, read):
    app = launch(document)
    next(page for page in pages(app) if name in [field.accessibleName() for field in fields(app)])
    for number in ("12", "34"):
        app.type(name, number)
        app.window.view.tabs.setFocus()
    app.press("Ctrl+Z")
    assert read(app.data) == 12
    app.press("Ctrl+Z")
    assert app.data == document


def test_too_much_pasted_text_is_explained_in_plain_words(launch):
    app = launch(hero(notes="Kept"))
    QApplication.clipboard().setText("a" * 600_000)
    app.type("Name", "").paste()
    assert f"Name: there is room for only {MAX_LINE} characters" in app.labels()
    app.turn_to("Story")
    app.type("Notes", "").paste()
    settle()
    assert "Notes: there is room for only 500000 characters. Nothing was changed." in app.labels()
    assert app.data.notes == "Kept"
