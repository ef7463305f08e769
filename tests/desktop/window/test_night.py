"""Day, night, and the system's choice."""

import tomllib
from colorsys import rgb_to_hsv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import QLineEdit, QScrollArea

import screenshots
from huun.core.assets import ASSETS
from huun.drawing.palette import _flat, colours_of, night_colours
from huun_desktop.settings import Settings
from huun_desktop.widgets import theme
from support.contrast import contrast
from support.driver import settle
from support.every_page import filled_in


def system_turns(scheme):
    QGuiApplication.styleHints().colorSchemeChanged.emit(scheme)
    settle()


def is_dark(app):
    return app.window.menus.grab().toImage().pixelColor(900, 5).lightness() < 60


def test_the_night_has_every_role_of_the_day_and_no_other():
    day, night = (tomllib.loads((ASSETS / "themes" / f"{name}.toml").read_text("utf-8")) for name in ("day", "night"))
    assert day.keys() == night.keys()
    for game in day:
        roles = dict(_flat(night[game])).keys()
        assert dict(_flat(day[game])).keys() <= roles
        bare = {role.partition(".")[2] if role.startswith(("fill.", "line.", "text.")) else role for role in roles}
        assert bare <= colours_of().keys()


@pytest.mark.parametrize(
    "role", ["tepeu.dark", "hurakan.dark", "kukumatz.dark", "wounds.light.line", "wounds.heavy.line", "wounds.mortal"]
)
def test_gods_and_wounds_keep_their_hues_and_stand_out(role):
    def hue(colour):
        return 360 * rgb_to_hsv(*QColor(colour).getRgbF()[:3])[0]

    for use in ("fill", "line", "text"):
        assert abs((hue(night_colours("shared", use)[role]) - hue(colours_of()[role]) + 180) % 360 - 180) < 15
    assert contrast(night_colours("shared", "line")[role], night_colours("shared", "fill")["paper"]) > 3


def test_it_follows_the_system_until_a_theme_is_chosen_which_is_remembered(launch, tmp_path):
    app = launch()
    assert not is_dark(app)
    system_turns(Qt.ColorScheme.Dark)
    assert is_dark(app)
    app.menu("Day theme")
    system_turns(Qt.ColorScheme.Dark)
    assert not is_dark(app)
    app.menu("Night theme")
    system_turns(Qt.ColorScheme.Light)
    assert is_dark(app)
    theme.set_night(False)
    assert is_dark(launch()) and Settings(tmp_path / "settings.ini").theme == "night"
    app.menu("Theme as in the system")
    assert not is_dark(app)


def test_dusk_may_fall_in_the_middle_of_a_dialog(launch):
    app = launch(filled_in("hunger-encounter")[0])
    app.menu("Add fighters…")
    dialog = app.front
    app.keys("4 spea")
    system_turns(Qt.ColorScheme.Dark)
    app.keys("r")
    assert app.front is dialog and dialog.findChild(QLineEdit).text() == "4 spear"
    assert dialog.grab().toImage().pixelColor(3, 3).lightness() < 60


@pytest.mark.parametrize("fight", [screenshots.first_fight, screenshots.karma_fight])
def test_a_switch_leaves_no_pixel_of_the_other_theme(launch, qtbot, fight):
    app = launch(fight("en"))
    app.turn_to("Fight")

    def seen():
        app.window.view.tabs.setFocus()
        # The log finds its place only once it has been painted.
        app.window.grab()
        qtbot.wait(30)
        return [each.grab().toImage() for each in (app.window.view, app.window.menus)]

    app.find("Log", QScrollArea).verticalScrollBar().setValue(20)
    day = seen()
    app.menu("Night theme")
    switched = seen()
    app.menu("Day theme")
    assert seen() == day != switched
    app.menu("Night theme")
    app.window.switch_language("en")
    seen()
    app.find("Log", QScrollArea).verticalScrollBar().setValue(20)
    assert seen() == switched


def test_paper_is_the_same_at_night_and_at_any_text_size(launch, user, tmp_path):
    app, made = launch(filled_in("repute")[0]), []
    for name in ("day", "night"):
        user.paths += [tmp_path / f"{name}.pdf", tmp_path / f"{name}.png"]
        app.menu("Export PDF…")
        app.menu("Export a page as PNG…")
        if app.front is not app.window:
            app.click("Export PNG…")
        made.append([(tmp_path / f"{name}.{suffix}").read_bytes() for suffix in ("pdf", "png")])
        app.menu("Night theme")
        app.menu("Larger text")
    assert made[0] == made[1]
