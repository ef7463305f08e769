"""Rosters, pictures and stat blocks from the File menu."""

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QScrollArea, QSpinBox, QWidget

from huun.games.registry import KINDS
from huun.storage import files
from support import EN, hero
from support.rosters import read


def previewing(launch, user, tmp_path, table, encoding="utf-8"):
    (path := tmp_path / "cast.csv").write_text(table, encoding)
    user.paths.append(path)
    app = launch()
    app.menu("Import a roster…")
    return app


def library(tmp_path):
    return {path.stem: files.load(path) for path in (tmp_path / "Huun").glob("*.huun")}


def test_the_preview_shows_problems_and_files_only_the_ticked_rows(launch, user, tmp_path):
    app = previewing(launch, user, tmp_path, "Name,Melee\nTok,2\nAkna,9\nBen,1")
    assert "Row 3, column B (Melee): “9” is not a whole number from 0 to 3." in app.labels()
    assert library(tmp_path) == {}
    app.click("Ben")
    app.click("Import: As foes")
    app.click("Import")
    assert [(s.name, s.kind, s.skills["melee"]) for s in library(tmp_path).values()] == [("Tok", "hunger-foe", 2)]


def test_a_bad_row_ticked_anyway_keeps_its_cell_in_the_notes(launch, user, tmp_path):
    app = previewing(launch, user, tmp_path, "Name,Melee\nAkna,9")
    app.click("Akna")
    app.click("Import")
    assert library(tmp_path)["Akna"].notes == "Melee: 9"


def test_a_long_roster_grows_as_it_scrolls_and_is_imported_whole(launch, user, tmp_path):
    app = previewing(launch, user, tmp_path, "Name,Melee\n" + "".join(f"N{n},1\n" for n in range(40)))
    assert "N39" not in app.labels()
    bar = app.front.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())
    app.click("N39")
    app.click("Import")
    assert set(library(tmp_path)) == {f"N{n}" for n in range(39)}


def choose_encoding(app, title):
    box = app.find("Encoding", QComboBox)
    box.setCurrentText(title)
    box.activated.emit(box.currentIndex())
    return box.currentText()


def test_the_preview_names_its_guess_and_reads_again_in_another_encoding(launch, user, tmp_path):
    app = previewing(launch, user, tmp_path, "Name,Melee\nБаатз,1", "mac-cyrillic")
    assert "Баатз" not in app.labels() and any("read as Windows-1251" in label for label in app.labels())
    assert choose_encoding(app, "Mac Cyrillic") == "Mac Cyrillic"
    assert not any("read as" in label for label in app.labels())
    app.click("Import")
    assert set(library(tmp_path)) == {"Баатз"}


def test_an_encoding_that_loses_the_header_is_explained_and_undone(launch, user, tmp_path):
    app = previewing(launch, user, tmp_path, "Имя\nБаатз", "cp1251")
    assert choose_encoding(app, "DOS 866") == "Windows-1251"
    assert "no header row" in user.told[0] and "Баатз" in app.labels()


def test_a_sheet_that_is_not_unicode_opens_with_one_warning(launch, user, tmp_path):
    (path := tmp_path / "a.huun").write_text('{"format": 1, "kind": "hunger", "name": "Иц"}', "cp1251")
    workspace = launch().window.workspace
    workspace.open([path, path])
    (warning,) = user.told
    assert workspace.current.data.name == "Иц" and warning.count("read as Windows-1251") == 1


def test_a_file_that_is_no_roster_is_explained(launch, user, tmp_path):
    app = previewing(launch, user, tmp_path, "just words")
    assert "no header row" in user.told[0] and app.front is app.window


def test_a_roster_of_the_ticked_heroes_and_foes_after_a_failed_write(launch, user, tmp_path):
    app = launch(hero(name="Tok"), hero(name="Ben"), KINDS["hunger-foe"].model(name="Bat"))
    app.menu("Export a roster…")
    app.click("Ben")
    user.paths += [tmp_path / "gone" / "a.xlsx", tmp_path / "a.xlsx"]
    app.click("Export XLSX…")
    assert "Could not write" in user.told[0]
    app.click("Export XLSX…")
    cast, _ = read((tmp_path / "a.xlsx").read_bytes())
    assert [(sheet.name, sheet.kind) for sheet in cast] == [("Tok", "hunger"), ("Bat", "hunger-foe")]


def test_the_chosen_page_becomes_a_picture(launch, user, tmp_path):
    app = launch(hero(name="Tok", notes="A line.\n" * 90))
    for number in (1, 2):
        app.menu("Export a page as PNG…")
        app.find("Page number", QSpinBox).setValue(number)
        user.paths.append(tmp_path / f"{number}.png")
        app.click("Export PNG…")
    with Image.open(tmp_path / "1.png") as first, Image.open(tmp_path / "2.png") as second:
        assert first.width == second.width == 1654 and first.tobytes() != second.tobytes()


def test_a_stat_block_goes_to_the_clipboard_but_an_encounter_does_not(launch, user):
    app = launch(hero(name="Tok", skills={"lore": 3}))
    app.menu("Copy the stat block for chat")
    app.window.workspace.add(KINDS["hunger-encounter"].examples(EN)[0])
    app.menu("Copy the stat block for chat")
    text = QGuiApplication.clipboard().text()
    assert text.startswith("**Tok**\n") and "- **Skills**: Lore 13" in text
    assert "not a character" in user.told[0]


def test_enter_exports_the_characters_of_the_game_in_front(launch, user, tmp_path):
    app = launch(hero(name="Tok"), KINDS["karma"].model(name="Vesna"))
    app.menu("Export a roster…")
    user.paths.append(tmp_path / "a.xlsx")
    QTest.keyClick(app.front, Qt.Key.Key_Return)
    assert [sheet.name for sheet in read((tmp_path / "a.xlsx").read_bytes())[0]] == ["Vesna"]


def test_a_dialog_turns_no_control_into_a_native_window(launch):
    app = launch(hero(name="Tok"))
    app.menu("Export a roster…")
    assert not [each for each in app.window.findChildren(QWidget) if each.windowHandle() and not each.isWindow()]
