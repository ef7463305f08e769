"""What a newcomer leans on: the New menu, the focus, hints, drops and the progress bar."""

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from huun.games.registry import KINDS
from huun.storage import files
from huun_desktop.library.list_view import LibraryList
from huun_desktop.printing import output as printing
from huun_desktop.widgets import progress
from support import hero
from support.fight_table import AMBUSH, begin


def cancel_when(monkeypatch, moment):
    """Presses Cancel once the bar has come to it."""
    monkeypatch.setattr(progress, "PATIENCE", 0)
    step = progress.Progress.step

    def watched(self, *arguments):
        dialog = QApplication.activeModalWidget()
        if dialog and (bar := dialog.findChild(QProgressBar)) and moment(bar):
            dialog.reject()
        step(self, *arguments)

    monkeypatch.setattr(progress.Progress, "step", watched)


def test_enter_starts_a_hero_and_takes_what_the_catalogue_found(launch):
    app = launch()
    app.press("Return")
    app.turn_to("Gear")
    app.type("Search the catalogue", "macua")
    app.press("Return")
    assert [thing.item for thing in app.data.gear] == ["macuahuitl"]


def test_the_new_menu_makes_every_kind_and_the_shortcut_follows_the_game(launch):
    app = launch()
    menu = app.find("New").defaultAction().menu()
    menu.aboutToShow.emit()
    for action in menu.actions():
        action.trigger()
    assert sorted(document.kind.id for document in app.window.workspace.documents) == sorted(KINDS)
    app.window.workspace.new("karma-rules")
    app.press("Ctrl+N")
    assert app.document.kind.id == "karma"


def test_a_new_document_takes_the_typing_from_the_library(launch):
    app = launch(hero(name="Tok"))
    app.window.findChild(LibraryList).setFocus()
    app.press("Ctrl+N")
    app.keys("Akna")
    assert app.data.name == "Akna"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_two_menus_share_a_letter(launch, language):
    app = launch(language=language)
    for kind in ("hunger", "hunger-foe", "hunger-encounter", "karma"):
        app.window.workspace.new(kind)
        letters = [action.text().partition("&")[2][0].lower() for action in app.window.menus.actions()]
        assert len(set(letters)) == 5


def test_the_library_scrolls_to_the_open_document(launch, qtbot, tmp_path):
    (tmp_path / "Huun").mkdir()
    for n in range(30):
        files.save(hero(name=f"H{n:02}"), tmp_path / "Huun" / f"{n}.huun")
    app = launch()
    library = app.window.findChild(LibraryList)
    qtbot.waitUntil(lambda: "H29" in library.model().stringList())

    def in_view(text):
        index = library.model().index(library.model().stringList().index(text))
        return library.viewport().rect().contains(library.visualRect(index))

    assert not in_view("Foes")
    app.window.workspace.new("hunger-foe")
    assert in_view("Foes") and not in_view("H03")
    app.window.workspace.new("karma")
    assert in_view("Characters") and "H03" not in library.model().stringList()
    app.window.workspace.open([tmp_path / "Huun" / "3.huun"])
    assert in_view("H03")


def test_the_hint_follows_the_page(launch):
    app = launch(AMBUSH)
    assert not any("Ctrl+R attacks" in label for label in app.labels())
    app.press("F5")
    assert any("Ctrl+R attacks" in label for label in app.labels())


def test_a_cancelled_import_of_a_dropped_table_goes_on_without_doubles(launch, tmp_path, monkeypatch):
    (table := tmp_path / "cast.CSV").write_text("Name\n" + "".join(f"N{n}\n" for n in range(9)), "utf-8")
    files.save(hero(name="Tok"), tmp_path / "tok.huun")
    app = launch()
    app.drop(table, tmp_path / "tok.huun")
    assert app.data.name == "Tok"
    cancel_when(monkeypatch, lambda bar: (bar.value(), bar.maximum()) == (3, 9))
    app.click("Import")
    assert len(list((tmp_path / "Huun").glob("*.huun"))) == 4
    app.click("Import")
    assert sorted(path.stem for path in (tmp_path / "Huun").glob("*.huun")) == [f"N{n}" for n in range(9)]


def test_an_export_waits_for_its_forecast_and_can_be_cancelled(launch, user, monkeypatch):
    # A distance that no other test has asked the forecast about.
    app = begin(launch, AMBUSH.changed(distance=37))
    cancel_when(monkeypatch, lambda _bar: True)
    printing.export(app.window, app.window.workspace, app.document)
    assert user.suggested == [] and QApplication.activeModalWidget() is None


def test_a_foe_may_carry_a_house_shield(launch):
    pavise = {"id": "pavise", "name": "Pavise", "group": "shield", "cover": -4}
    app = launch(hero(house_rules={"items": [pavise]}))
    app.click("Circumstances")
    app.choose("Foe’s shield", "Pavise")
    app.press("Ctrl+R")
    assert any(each.accessibleName().startswith("Melee 6 ·") for each in app.window.findChildren(QWidget))


def test_the_file_dialog_is_wholly_in_russian(launch):
    launch(language="ru")
    for label in ("&Look in:", "Files of &type:"):
        assert not QCoreApplication.translate("QFileDialog", label).isascii()
    assert QCoreApplication.translate("QFileDialog", "no such text") == "no such text"
