"""What holds on every page must hold in a running fight, and the players' window tells no secrets."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocument, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLabel, QPushButton, QScrollArea, QWidget

from driver import settle
from fight_table import AMBUSH, ARCHERS, CHIEF, SPEARMEN, begin, fighter, main_button, players_window, shown, throw
from huun.art.surface import Surface
from huun_desktop.games.hunger.encounter.players_window import PlayersWindow
from huun_desktop.widgets.drawn import Steps
from huun_desktop.widgets.language import _

MARKUP = "A&B <b> урон<3"
LURKING = AMBUSH.put(("fighters", CHIEF, "hidden"), True)
FIGHTS = {
    "melee": LURKING,
    "afar": AMBUSH.changed(distance=25, conditions="hard", fighters=AMBUSH.fighters[: ARCHERS + 1]),
    "forty": AMBUSH.put(("fighters", SPEARMEN, "count"), 33),
    "squads": AMBUSH.changed(squads=True, distance=20),
}


def visible(within, *kinds):
    return [widget for kind in kinds for widget in within.findChildren(kind) if widget.isVisible()]


def screens(app, steps):
    """The window after each step of the fight, and then the fight's dialogs."""
    app.mark(_("Wounds") + ": Йатзили", 6)
    for _step in range(steps):
        main_button(app).click()
        settle()
        yield app.window
    for name in (_("Override") + ": Йатзили", _("Distance and conditions")):
        app.click(name)
        yield app.front
        app.click(_("Done"))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("fight", FIGHTS)
def test_nothing_is_cut_at_1366_by_700(launch, monkeypatch, language, fight):
    def spy(*arguments):
        text, style, whole = fitted(*arguments)
        cut.extend([] if whole else [text])
        return text, style, whole

    cut, fitted = [], Surface.fitted
    app = begin(launch, FIGHTS[fight], language=language)
    players = players_window(app)
    monkeypatch.setattr(Surface, "fitted", spy)
    for screen in screens(app, 8):
        page = app.window.view if screen is app.window else screen
        page.grab()
        players.grab()
        assert app.window.size().toTuple() == (1366, 700)
        for area in visible(page, QScrollArea):
            assert area.widget().width() <= area.viewport().width()
        for widget in visible(page, QPushButton, QLabel):
            if not (isinstance(widget, QLabel) and widget.wordWrap()):
                assert widget.width() >= widget.sizeHint().width() - 2, widget.text()
    assert cut == []


@pytest.mark.parametrize("fight", ["melee", "squads"])
def test_every_control_has_a_name_is_reached_by_tab_and_ignores_the_wheel(launch, qtbot, fight):
    app = begin(launch, FIGHTS[fight])
    for screen in screens(app, 1):
        qtbot.waitUntil(screen.isActiveWindow)
        before, reached = app.data, set()
        controls = {
            widget
            for widget in visible(screen, QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled() and not widget.focusProxy()
        }
        assert [widget for widget in controls if not widget.accessibleName()] == []
        for _press in range(len(controls) + 1):
            app.press("Tab")
            reached.add(screen.focusWidget())
        assert {widget for widget in controls - reached if widget.property("role") != "segment"} == set()
        for widget in visible(screen, QAbstractSpinBox, QComboBox, Steps):
            spot, keys, phase = QPointF(5, 5), Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
            event = QWheelEvent(spot, spot, QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, keys, phase, False)
            QApplication.sendEvent(widget, event)
            assert not event.isAccepted()
        assert app.data == before


def test_markup_is_shown_as_typed(launch):
    app = begin(launch, AMBUSH.put(("fighters", SPEARMEN, "sheet", "name"), MARKUP))
    assert shown(app, "Who acts") == f"{MARKUP} 1"
    tips = []
    for screen in screens(app, 1):
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in visible(screen, QLabel))
        tips += [widget.toolTip() for widget in visible(screen, QWidget) if "урон" in widget.toolTip()]
    assert tips and MARKUP in app.find("Log").accessibleDescription()
    for tip in tips:
        text = QTextDocument()
        text.setHtml(tip)
        assert MARKUP in text.toPlainText()


def test_the_players_see_the_same_whether_or_not_hidden_foes_exist_and_act(launch):
    def seen(window):
        settle()
        words = [(w.accessibleName(), w.accessibleDescription()) for w in (window, *window.findChildren(QWidget))]
        return window.grab().toImage(), window.windowTitle(), words

    heroes, spearman = AMBUSH.fighters[:4], AMBUSH.fighters[SPEARMEN].changed(count=1)
    plain = AMBUSH.changed(fighters=[*heroes, spearman])
    # Namesakes of the one in sight, listed before him and tied with him, and a rival for his token's letter.
    lurkers = (spearman.changed(count=2, hidden=True), spearman.changed(hidden=True).put(("sheet", "name"), "Колдун"))
    secret = plain.changed(name="Trap", notes="They flee at dawn", fighters=[*heroes, *lurkers, spearman])
    expected = seen(players_window(begin(launch, plain)))
    app = begin(launch, secret)
    window = players_window(app)
    for deed in (lambda: throw(app, 20), lambda: app.click("3  reaction"), lambda: app.click("0  pass")):
        assert seen(window) == expected
        deed()
    assert [fighter(app, n).initiative for n in (4, 5)] == [3, 6] and fighter(app, 6).passed
    assert seen(window) == expected
    app.click("Show to the players: Колдун")
    assert seen(window)[0] != expected[0] and app.all("Колдун", within=window)


def test_a_hidden_actor_is_revealed_from_the_panel(launch):
    app = begin(launch, LURKING)
    assert not app.all("Show to the players")
    app.choose("Who acts", "Вожак")
    app.click("Show to the players")
    assert not fighter(app, 9).hidden and shown(app, "Who acts") == "Вожак"


def test_the_players_window_follows_the_language_and_closes_with_its_document(launch, user):
    app = begin(launch)
    window = players_window(app)
    english = window.windowTitle(), window.grab().toImage()
    app.window.switch_language("ru")
    settle()
    assert "игрок" in window.windowTitle() and window.grab().toImage() != english[1]
    app.window.switch_language("en")
    settle()
    assert (window.windowTitle(), window.grab().toImage()) == english
    user.answers.append("Don’t save")
    app.window.workspace.close(app.document)
    settle()
    assert app.window.findChild(PlayersWindow) is None


def test_the_monitor_painted_lane_by_lane_is_the_same_as_painted_whole(launch):
    app = begin(launch, FIGHTS["forty"])
    monitor = app.find("Initiative monitor")
    corner = monitor.mapTo(app.window, QPoint())
    for key in "6631006":
        app.press(key)
        painted = monitor.screen().grabWindow(app.window.winId(), *corner.toTuple(), *monitor.size().toTuple())
        whole = app.window.grab(monitor.rect().translated(corner))
        assert painted.toImage().convertToFormat(whole.toImage().format()) == whole.toImage()
