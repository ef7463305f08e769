"""What must hold on every page of the window, for every kind of document."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QAbstractSlider, QApplication, QLineEdit, QScrollBar

from huun.core.i18n import Translator
from huun.games.registry import KINDS
from huun_desktop.widgets import theme
from huun_desktop.widgets.drawn import Steps
from support import EN, hero
from support.driver import settle
from support.page_checks import (
    MARKUP,
    assert_fits,
    assert_ignores_the_wheel,
    assert_no_markup,
    cut_texts,
    missed_by,
    named_controls,
    visible,
)
from support.specimens import SPECIMENS

each_kind = pytest.mark.parametrize("kind", KINDS)


def pages(app, preview=True):
    tabs = app.window.view.tabs
    for index in range(tabs.count() - 1):
        tabs.setCurrentIndex(index)
        settle()
        yield tabs.tabText(index)
    if preview:
        app.preview()
        yield "the preview"


def written(kind, text="Ток"):
    return SPECIMENS[kind].written(lambda: text)


def assert_pages_fit(app, data, preview):
    app.window.workspace.add(data)
    for page in pages(app, preview):
        assert_fits(app.window, (data.name, page))
        assert app.window.size().toTuple() == (1366, 700)
    app.window.workspace.close(app.document)


@each_kind
@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_is_cut_or_needs_sideways_scrolling_at_1366_by_700(launch, qtbot, monkeypatch, kind, language):
    cut, app = cut_texts(monkeypatch), launch(language=language)
    qtbot.waitUntil(lambda: not app.window.workspace.library.is_busy)
    assert_fits(app.window)
    assert_pages_fit(app, written(kind), preview=True)
    # The foes run from people to giants. Russian is the longer language, so it gets both ends.
    examples = KINDS[kind].examples(Translator(language))
    for data in (*examples[:1], *examples[1:][-1:]) if language == "ru" else examples[1:2]:
        assert_pages_fit(app, data, preview=False)
    assert cut == []


SCALES = ["1.25", "1.5", "2"]


@pytest.mark.parametrize("scale", SCALES)
def test_the_layout_holds_on_a_scaled_screen(request, monkeypatch, scale):
    if os.environ.get("QT_SCALE_FACTOR") != scale:
        # Qt reads the scale once, as it starts, so this test runs itself in a new process.
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"{__file__}::{request.node.name}"]
        environment = {**os.environ, "QT_SCALE_FACTOR": scale, "PYTHONIOENCODING": "utf-8"}
        run = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
        assert "1 passed" in run.stdout, run.stdout
        return
    cut, app = cut_texts(monkeypatch), request.getfixturevalue("launch")(language="ru")
    assert app.window.devicePixelRatio() == float(scale)
    # The check itself paints each page.
    app.window.setUpdatesEnabled(False)
    # Every scale gets the hero, and a share of the other kinds.
    for kind in dict.fromkeys(("hunger", *list(KINDS)[SCALES.index(scale) :: len(SCALES)])):
        assert_pages_fit(app, written(kind), preview=kind == "hunger")
    assert cut == []


@pytest.mark.parametrize("size", [(1366, 700), (1920, 1080), (3840, 2160)])
def test_the_whole_sheet_is_in_view_and_grows(launch, qtbot, size):
    crowded = hero("axe", "spear", "dart", "bow", "wooden_shield", "knife", own_skills=[{"id": "a"}, {"id": "b"}])
    app = launch(crowded, size=size)
    qtbot.waitUntil(lambda: theme.zoom() == {1366: 1, 1920: 1.2, 3840: 2}[size[0]])
    for name in ("Tepeu’s patronage", "Kukumatz’s patronage", "Languages rank", "Wounds", "Initiative monitor"):
        steps = app.find(name, Steps)
        assert steps.visibleRegion().boundingRect() == steps.rect()
    assert app.find("Initiative monitor").width() > size[0] * 0.62
    # The side panel may scroll.
    assert [
        bar for bar in visible(app.window, QScrollBar) if app.find("Pages").parent().parent().isAncestorOf(bar)
    ] == []


def test_the_desktops_own_palette_changes_nothing(launch, monkeypatch, user, tmp_path):
    def look(name):
        app, seen = launch(), {}
        # Each game's look, and a sheet, a fight and a campaign.
        for kind in ("hunger", "hunger-encounter", "karma", "repute-campaign"):
            app.window.workspace.add(written(kind))
            user.paths.append(pdf := tmp_path / f"{name} {kind}.pdf")
            app.wait_for_the_pages()
            app.press("Ctrl+E")
            app.window.view.tabs.setFocus()
            seen[kind] = pdf.read_bytes()
            for page in pages(app, preview=kind == "hunger"):
                seen[kind, page] = app.window.view.grab().toImage()
            app.window.workspace.close(app.document)
        return {**seen, "the first screen": app.window.grab().toImage()}

    light = look("light")
    QApplication.setPalette(QPalette(QColor("#303030"), QColor("#202020")))
    monkeypatch.setattr(theme, "_zoom", 0.0)
    assert [where for where, seen in look("dark").items() if seen != light[where]] == []


@each_kind
def test_markup_is_shown_as_typed_and_the_wheel_changes_no_value(launch, kind):
    data = written(kind, MARKUP)
    if kind == "hunger":
        data = data.append(("gear",), {"item": "knife", "slot": "belt", "name": MARKUP})
    app, turned = launch(data), 0
    assert MARKUP in app.window.windowTitle()
    assert app.find("Open documents").tabText(0) == MARKUP.replace("&", "&&")
    assert kind != "hunger" or any(MARKUP in label for label in app.labels())
    for _ in pages(app):
        assert_no_markup(app.window)
        turned += assert_ignores_the_wheel(app, app.window)
    assert turned > 25 or kind != "hunger"


@each_kind
def test_every_control_has_a_name_and_is_reached_by_tab(launch, kind):
    app = launch(written(kind))
    for page in pages(app):
        missed, selected = named_controls(app.window, page), app.document.selected
        # Tab selects each number that it passes, so the check in the side panel is entered with F6.
        for keys in (["Tab"] * (2 * len(missed) + 10), ["F6", "Shift+Tab", *["Tab"] * 25]):
            app.document.select(selected)
            settle()
            missed = missed_by(app, keys, missed)
        assert [widget.accessibleName() for widget in missed] == [], page


def test_the_sheet_is_filled_in_by_keyboard_with_visible_focus(launch):
    app = launch(hero())
    while app.window.focusWidget().accessibleName() != "Melee rank":
        app.press("Tab")
    pips = app.window.focusWidget()
    focused = pips.grab().toImage()
    app.press("Down")
    assert pips.grab().toImage() != focused
    for key in ("3", "Down", "+", "+", "-"):
        app.press(key)
    assert dict(app.data.skills) == {"shooting": 3, "throwing": 1}
    assert isinstance(pips, QAbstractSlider)


def test_any_dash_is_a_minus(launch):
    app = launch(hero())
    for number, minus in enumerate("-–−", 12):
        app.type("Glory", f"{minus}{number}")
        assert app.data.glory == -number
        assert app.find("Glory").findChild(QLineEdit).text()[1:] == str(number)


@pytest.mark.parametrize(("size", "zoom"), [((1366, 700), 1), ((3840, 2160), 2)])
def test_a_tab_holds_its_cross_which_closes_that_document(launch, qtbot, size, zoom):
    app = launch(*KINDS["hunger"].examples(EN)[:3], size=size)
    qtbot.waitUntil(lambda: theme.zoom() == zoom)
    first, _, third = app.window.workspace.documents

    def second_cross():
        return sorted(app.all("Close"), key=lambda cross: cross.parent().x())[1]

    tabs, cross = app.find("Open documents"), second_cross()
    place = cross.rect().translated(cross.mapTo(tabs, QPoint()))
    assert tabs.rect().contains(tabs.tabRect(1))
    assert tabs.tabRect(1).adjusted(0, 2, -6 * zoom, -2).contains(place) and cross.width() == 18 * zoom
    for left in ([first, third], [first]):
        qtbot.mouseClick(second_cross(), Qt.MouseButton.LeftButton)
        assert app.window.workspace.documents == left
