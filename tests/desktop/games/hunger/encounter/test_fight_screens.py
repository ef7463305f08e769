"""What holds on every page must hold in a running fight, and the players' window tells no secrets."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun_desktop.games.hunger.encounter.fight.players_window import PlayersWindow
from huun_desktop.widgets.language import say
from support.driver import settle
from support.fight_table import (
    AMBUSH,
    ARCHERS,
    CHIEF,
    SPEARMEN,
    begin,
    fighter,
    main_button,
    players_window,
    shown,
    throw,
)
from support.page_checks import (
    MARKUP,
    assert_fits,
    assert_ignores_the_wheel,
    assert_no_markup,
    cut_texts,
    missed_by,
    named_controls,
)

LURKING = AMBUSH.put(("fighters", CHIEF, "hidden"), True)
FIGHTS = {
    "melee": LURKING,
    "afar": AMBUSH.changed(distance=25, conditions="hard", fighters=AMBUSH.fighters[: ARCHERS + 1]),
    "forty": AMBUSH.put(("fighters", SPEARMEN, "count"), 33),
    "squads": AMBUSH.changed(squads=True, distance=20),
}


def screens(app, steps):
    """The window after each step of the fight, and then the fight's dialogs."""
    app.mark(say(msg("Wounds")) + ": Йатзили", 6)
    for _step in range(steps):
        main_button(app).click()
        settle()
        yield app.window
    for name in (say(msg("Override")) + ": Йатзили", say(msg("Distance and conditions"))):
        app.click(name)
        yield app.front
        app.click(say(msg("Done")))


@pytest.mark.parametrize(("fight", "language"), [*((fight, "ru") for fight in FIGHTS), ("melee", "en"), ("afar", "en")])
def test_nothing_is_cut_at_1366_by_700(launch, monkeypatch, language, fight):
    app = begin(launch, FIGHTS[fight], language=language)
    players, cut = players_window(app), cut_texts(monkeypatch)
    for screen in screens(app, 8):
        assert_fits(app.window.view if screen is app.window else screen)
        players.grab()
        assert app.window.size().toTuple() == (1366, 700)
    assert cut == []


@pytest.mark.parametrize("fight", ["melee", "squads"])
def test_every_control_has_a_name_is_reached_by_tab_and_ignores_the_wheel(launch, qtbot, fight):
    app = begin(launch, FIGHTS[fight])
    for screen in screens(app, 1):
        qtbot.waitUntil(screen.isActiveWindow)
        before, controls = app.data, named_controls(screen)
        assert missed_by(app, ["Tab"] * (2 * len(controls) + 10), controls) == set()
        assert_ignores_the_wheel(app, screen)
        assert app.data == before


def test_markup_is_shown_as_typed(launch):
    app = begin(launch, AMBUSH.put(("fighters", SPEARMEN, "sheet", "name"), MARKUP))
    assert shown(app, "Who acts") == f"{MARKUP} 1"
    assert sum(assert_no_markup(screen) for screen in screens(app, 1))
    assert MARKUP in app.find("Log").accessibleDescription()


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
