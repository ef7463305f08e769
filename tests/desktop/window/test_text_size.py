"""Text from 80% to 200%."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit, QWidget

import screenshots
from huun_desktop.settings import Settings
from huun_desktop.widgets import theme
from huun_desktop.widgets.overflow import reveal
from support.every_page import filled_in


def test_the_keys_step_between_the_limits_and_the_size_is_remembered(launch, tmp_path):
    app = launch()
    sizes = []
    for keys in ("Ctrl+-", "Ctrl+-", "Ctrl+-", "Ctrl+0", "Ctrl++", "Ctrl+="):
        app.press(keys)
        sizes.append(app.window.menus.font().pixelSize())
    assert sizes == [round(14 * share) for share in (0.9, 0.8, 0.8, 1, 1.1, 1.25)]
    assert "Text size 125%. Ctrl+0 brings back the usual one." in app.labels()
    theme.apply_theme()
    assert launch().window.menus.font().pixelSize() == 18


@pytest.mark.parametrize("stored", ["0", "5000", "big", "112"])
def test_a_damaged_setting_is_the_usual_one(tmp_path, stored):
    (tmp_path / "s.ini").write_text(f"[view]\ntext_size={stored}\ntheme={stored}\n")
    assert (Settings(tmp_path / "s.ini").text_size, Settings(tmp_path / "s.ini").theme) == (100, "system")


def test_the_sheet_s_own_text_follows(launch, tmp_path):
    def size(percent):
        Settings(tmp_path / "settings.ini").text_size = percent
        return launch(filled_in("hunger")[0]).window.view.findChild(QLineEdit, "name").font().pixelSize()

    assert size(80) < (usual := size(100)) and size(200) == pytest.approx(2 * usual, rel=0.1)


def test_typing_goes_on_at_the_same_letter_and_undo_is_kept(launch):
    app = launch(filled_in("repute")[0])
    name = app.data.name
    app.type("Name", "Arnd").setCursorPosition(2)
    app.press("Ctrl+=")
    app.keys("ma")
    assert app.data.name == "Armand"
    app.press("Ctrl+Z")
    app.press("Ctrl+Z")
    assert app.data.name == name


def test_a_fight_keeps_its_page_and_a_note_half_written_even_behind_another_tab(launch):
    app = launch(fight := screenshots.first_fight("en"))
    app.turn_to("Fight")
    app.type("A note for the log", "The bridge is")
    app.type("Search the library", "jag")
    app.window.workspace.new("repute")
    app.press("Ctrl+-")
    app.press("Ctrl+PgUp")
    assert app.data == fight and not app.document.modified
    assert [app.find(name).text() for name in ("A note for the log", "Search the library")] == ["The bridge is", "jag"]


def test_the_page_scrolls_to_where_the_arrow_keys_lead(launch, tmp_path):
    Settings(tmp_path / "settings.ini").text_size = 200
    app = launch(filled_in("hunger")[0])
    app.find("Melee", QAbstractButton).setFocus()
    for _ in range(6):
        app.press("Down")
        assert not app.window.focusWidget().visibleRegion().isEmpty()
    assert app.find("Name").visibleRegion().isEmpty()


def out_of_reach(window):
    """The controls whose middle no scrolling brings into the window."""
    lost = []
    for widget in window.findChildren(QWidget):
        is_control = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not isinstance(widget, QAbstractScrollArea)
        if is_control and widget.isVisible() and widget.window() is window:
            reveal(widget)
            if widget.visibleRegion().isEmpty():
                lost.append(widget.accessibleName() or widget)
    return lost


@pytest.mark.parametrize("make", [lambda language: screenshots.example("hunger", language), screenshots.first_fight])
def test_at_the_largest_every_control_can_be_reached_in_a_small_window(launch, tmp_path, make):
    Settings(tmp_path / "settings.ini").text_size = 200
    app = launch(make("ru"), language="ru")
    for index in range(app.window.view.tabs.count() - 1):
        app.press(f"Ctrl+{index + 1}")
        assert (index, out_of_reach(app.window)) == (index, [])
    assert app.window.size().toTuple() == (1366, 700)
    app.menu("Домашние правила…")
    assert app.front.screen().availableGeometry().contains(QRect(QPoint(), app.front.size()))
    assert out_of_reach(app.front) == []
