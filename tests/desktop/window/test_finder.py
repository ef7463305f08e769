"""Ctrl+K."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from huun.core.i18n import LANGUAGES, Translator
from huun.games.registry import GAMES, KINDS
from huun.storage import files
from huun_desktop.widgets import theme
from huun_desktop.window.finder import targets
from huun_desktop.window.finder.matching import find
from huun_desktop.window.reference_page import Passage
from support import EN
from support.every_page import filled_in

RU = Translator("ru")


def seek(app, text):
    app.press("Ctrl+K")
    app.keys(text)
    return app.find("What was found").model().stringList()


def go(app, text):
    seek(app, text)
    app.press("Return")


def test_commands_and_pages_run_by_their_names_in_either_language_or_layout(launch):
    app = launch(filled_in("hunger")[0])
    go(app, "ночная")
    assert theme.is_night()
    go(app, "снаряжение")
    assert app.window.view.tabs.tabText(app.document.page) == "Gear"
    go(app, "вфн еруьу")
    assert not theme.is_night() and not app.all("What was found")


def test_it_opens_a_file_a_ready_made_foe_and_a_tab(launch, tmp_path):
    (tmp_path / "Huun").mkdir()
    files.save(KINDS["karma"].model(name="Zoë Quill"), path := tmp_path / "Huun" / "thief.huun")
    app = launch()
    go(app, "zoe")
    assert app.document.path == path.resolve()
    go(app, "ягуар")
    assert (app.data.kind, app.data.name) == ("hunger-foe", "Jaguar")
    assert seek(app, "thief")[0] == "Zoë Quill, open now"
    app.press("Return")
    assert app.data.name == "Zoë Quill" and len(app.window.workspace.documents) == 2


def test_a_word_inside_a_rule_opens_the_reference_at_that_rule(launch):
    app = launch()
    assert seek(app, "bone dust")[0] == "Poisons, rule"
    app.press("Return")
    [poisons] = [each for each in app.window.findChildren(Passage) if each.accessibleName() == "Poisons"]
    assert poisons.visibleRegion().contains(QPoint(5, 5))


def test_leaving_it_changes_nothing_and_gives_the_cursor_back(launch):
    app = launch(filled_in("repute")[0])
    field = app.type("Name", "Armand")
    field.setCursorPosition(2)
    assert seek(app, "qqqq((") == []
    for keys in ("Down", "Return", "Tab"):
        app.press(keys)
    assert "Nothing found. Try a shorter word." in app.labels()
    app.press("Esc")
    assert field.hasFocus() and (field.text(), field.cursorPosition()) == ("Armand", 2)
    # The same key on a Russian keyboard.
    key = QKeyEvent(QEvent.Type.KeyPress, ord("Л"), Qt.KeyboardModifier.ControlModifier)
    QApplication.sendEvent(app.window.windowHandle(), key)
    assert app.all("What was found")
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(20, 600))
    assert not app.all("What was found") and field.hasFocus()


def test_everything_is_listed_and_found_in_both_languages(launch):
    app = launch(filled_in("hunger")[0])
    window = app.window
    listed = [
        *targets.at_hand(window.workspace, window.menus),
        *targets.further(window.workspace, window.library_actions),
    ]
    names = {(EN(each.title), RU(each.title)) for each in listed}
    topics = [topic for game in GAMES.values() for chapter in game.reference(None).chapters for topic in chapter.topics]
    wanted = [*(topic.name for topic in topics), *(kind.new_title for kind in KINDS.values())]
    assert {(EN(words), RU(words)) for words in wanted} <= names
    actions = [action for menu in window.menus.findChildren(QMenu) for action in menu.actions()]
    offered = {each.text() for each in actions if each.text() and each.isEnabled() and not each.menu()}
    translated = {english for english, russian in names if english != russian}
    assert offered - translated == {"Find anything…", *LANGUAGES.values()}
    for kind in KINDS.values():
        for english, russian in list(zip(kind.examples(EN), kind.examples(RU), strict=True))[-1:]:
            assert english.name in [each.title for each in find(listed, russian.name)]
