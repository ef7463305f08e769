import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QListWidget

from huun.core.reference import Chapter, Paragraph, Topic
from huun.drawing.reference import Reference
from huun.games.registry import GAMES
from huun_desktop.window.reference import ReferenceWindow
from huun_desktop.window.reference_page import Passage
from support import Printout, hero
from support.driver import Driver, settle


@pytest.fixture
def press_f1(qtbot):
    def press(app):
        app.press("F1")
        qtbot.waitUntil(lambda: isinstance(QApplication.activeWindow(), ReferenceWindow))
        return Driver(QApplication.activeWindow())

    return press


def shown(reader):
    settle()
    return [passage.accessibleName() for passage in reader.window.findChildren(Passage) if passage.isVisible()]


def test_the_keyboard_alone_finds_a_rule(launch, press_f1):
    reader = press_f1(launch())
    assert QApplication.activeModalWidget() is None
    assert shown(reader)[:2] == ["Checks", "The check"]
    reader.press("Down")
    assert shown(reader)[0] == "Time and initiative"
    reader.keys("ambush")
    assert shown(reader) == ["Stealth", "Ambush"]
    assert "6 IN less" in reader.find("Ambush").accessibleDescription()
    reader.keys("xyz")
    assert shown(reader) == []
    assert "No rule mentions that. Try a shorter word." in reader.labels()
    reader.press("Esc")
    assert shown(reader)[0] == "Checks"
    reader.press("Esc")
    assert not reader.window.isVisible()


def test_it_follows_the_language_and_keeps_its_place(launch, press_f1):
    app = launch(hero())
    reader = press_f1(app)
    reader.find("Chapters", QListWidget).setCurrentRow(4)
    app.window.switch_language("ru")
    assert shown(reader)[:2] == ["Раны", "Урон"]
    assert reader.window.windowTitle() == "Справочник правил — Неутолимый голод"
    app.menu("Справочник правил")
    assert len(app.window.findChildren(ReferenceWindow)) == 1


def test_it_follows_the_house_rules_of_the_document_in_front(launch, press_f1, user, tmp_path):
    app = launch(hero(house_rules={"base_rating": 12}))
    reader = press_f1(app)
    assert shown(reader) == ["House rules", "At our table"]
    user.paths.append(tmp_path / "screen.pdf")
    reader.click("GM screen")
    assert "base of 12" in Printout(tmp_path / "screen.pdf").text
    app.window.workspace.add(hero())
    assert shown(reader)[0] == "Checks"


def test_another_game_can_be_chosen(launch, press_f1, monkeypatch):
    chapter = Chapter("moves", "Moves", "icon", (Topic("pawn", "Pawn", (Paragraph("One step."),)),))
    monkeypatch.setitem(
        GAMES,
        "chess",
        replace(GAMES["repute"], title="Chess", reference=lambda _: Reference((chapter,), lambda *_: None)),
    )
    reader = press_f1(launch(hero()))
    assert shown(reader)[0] == "Checks"
    reader.choose("Game", "Chess")
    assert shown(reader) == ["Moves", "Pawn"]


def test_the_gm_screen_is_exported_with_no_document_open(launch, user, tmp_path):
    user.paths.append(tmp_path / "screen.pdf")
    launch(language="ru").menu("Экспорт ширмы мастера…")
    assert user.suggested[0].endswith("Ширма мастера.pdf")
    assert "Хасав-Чан-Кавиль" in Printout(tmp_path / "screen.pdf").text
