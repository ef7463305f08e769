"""What must hold on every page of the window, for every kind of document."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QPalette, QTextDocument, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QWidget,
)

from driver import settle
from huun.art.surface import Surface
from huun.core.text import Translator
from huun.games import KINDS
from huun_desktop.widgets import theme
from huun_desktop.widgets.drawn import Steps
from specimens import SPECIMENS
from support import hero, written_hero

MARKUP = "A&B <b> урон<3"


def pages(app):
    for index in range(app.window.view.tabs.count()):
        app.window.view.tabs.setCurrentIndex(index)
        settle()
        yield app.window.view.tabs.tabText(index)


def visible(app, *kinds):
    return [w for kind in kinds for w in app.window.findChildren(kind) if w.isVisible()]


def examples(language):
    """Of a long list, a few from each end: the foes run from people to giants."""
    lists = (kind.examples(Translator(language)) for kind in KINDS.values())
    return [data for listed in lists for data in (*listed[:4], *listed[4:][-2:])]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_nothing_is_cut_or_needs_sideways_scrolling_at_1366_by_700(launch, monkeypatch, language):
    cut, fitted = [], Surface.fitted

    def spy(*arguments):
        text, style, whole = fitted(*arguments)
        cut.extend([] if whole else [text])
        return text, style, whole

    monkeypatch.setattr(Surface, "fitted", spy)
    app = launch(language=language)
    app.window.grab()
    for data in (*examples(language), *(specimens.written(lambda: "Ток") for specimens in SPECIMENS.values())):
        app.window.workspace.add(data)
        for page in pages(app):
            app.window.grab()
            assert app.window.size().toTuple() == (1366, 700)
            for area in visible(app, QScrollArea):
                assert area.widget().width() <= area.viewport().width(), page
            for widget in visible(app, QPushButton, QLabel, QTabBar):
                if not (isinstance(widget, QLabel) and widget.wordWrap()):
                    assert widget.width() >= widget.sizeHint().width() - 2, (page, widget.accessibleName() or widget)
        # Thirty tabs at once are meant to scroll.
        app.window.workspace.close(app.document)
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
    assert [bar for bar in visible(app, QScrollBar) if app.find("Pages").parent().parent().isAncestorOf(bar)] == []


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_the_layout_holds_on_a_scaled_screen(scale):
    # Qt reads the scale once, as it starts.
    test = f"{__file__}::test_nothing_is_cut_or_needs_sideways_scrolling_at_1366_by_700[ru]"
    environment = {**os.environ, "QT_SCALE_FACTOR": scale}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest", test]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "1 passed" in run.stdout, run.stdout


def test_a_dark_desktop_changes_nothing(launch, monkeypatch, user, tmp_path):
    def look(name):
        app = launch(examples("en")[0])
        user.paths.append(tmp_path / name)
        app.press("Ctrl+E")
        app.window.view.tabs.setFocus()
        return [app.window.centralWidget().grab().toImage() for _ in pages(app)], (tmp_path / name).read_bytes()

    light = look("light.pdf")
    QApplication.setPalette(QPalette(QColor("#303030"), QColor("#202020")))
    monkeypatch.setattr(theme, "_zoom", 0.0)
    assert look("dark.pdf") == light


def test_the_wheel_scrolls_and_changes_no_value(launch):
    before = written_hero(lambda: "Ток")
    app = launch(before)
    turned = 0
    for _ in pages(app):
        for widget in visible(app, QAbstractSpinBox, QComboBox, Steps):
            widget.setFocus()
            for delta in (120, -120):
                spot, none = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
                phase = Qt.ScrollPhase.NoScrollPhase
                event = QWheelEvent(spot, spot, QPoint(), QPoint(0, delta), Qt.MouseButton.NoButton, none, phase, False)
                QApplication.sendEvent(widget, event)
                # An ignored event goes on to the page.
                assert not event.isAccepted()
                assert app.data == before
                turned += 1
    assert turned > 50


def test_markup_is_shown_as_typed(launch):
    app = launch(written_hero(lambda: MARKUP).append(("gear",), {"item": "knife", "slot": "belt", "name": MARKUP}))
    assert MARKUP in app.window.windowTitle()
    assert app.find("Open documents").tabText(0) == MARKUP.replace("&", "&&")
    assert any(MARKUP in label for label in app.labels())
    for _ in pages(app):
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in visible(app, QLabel))
        for widget in visible(app, QWidget):
            if "урон" in widget.toolTip():
                tip = QTextDocument()
                tip.setHtml(widget.toolTip())
                assert MARKUP in tip.toPlainText()


def test_every_control_has_a_name_and_is_reached_by_tab(launch):
    app = launch(written_hero(lambda: "Ток"))
    for page in pages(app):
        controls = {
            widget
            for widget in visible(app, QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled() and not widget.focusProxy()
        }
        assert [widget for widget in controls if not widget.accessibleName()] == [], page
        reached, selected = set(), app.document.selected
        # Tab selects each number that it passes, so the check in the side panel is entered with F6.
        for keys in (["Tab"] * (len(controls) + 1), ["F6", "Shift+Tab", *["Tab"] * 25]):
            app.document.select(selected)
            settle()
            for key in keys:
                app.press(key)
                reached.add(app.window.focusWidget())
        # Qt stops once in a group of exclusive buttons; the arrows reach the others.
        assert {w for w in controls - reached if w.property("role") != "segment"} == set(), page


def test_the_sheet_is_filled_in_by_keyboard_with_visible_focus(launch):
    app = launch(hero())
    while app.window.focusWidget().accessibleName() != "Melee rank":
        app.press("Tab")
    pips = app.window.focusWidget()
    focused = pips.grab().toImage()
    app.press("Down")
    assert pips.grab().toImage() != focused
    for key in ("3", "Down", "Right", "Right", "Left"):
        app.press(key)
    assert dict(app.data.skills) == {"shooting": 3, "throwing": 1}
    assert isinstance(pips, QAbstractSlider)


@pytest.mark.parametrize("minus", ["-", "–", "−"])
def test_any_dash_is_a_minus(launch, minus):
    app = launch(hero())
    app.type("Glory", f"{minus}12")
    assert app.data.glory == -12
    assert app.find("Glory").findChild(QLineEdit).text()[1:] == "12"


@pytest.mark.parametrize(("size", "zoom"), [((1366, 700), 1), ((3840, 2160), 2)])
def test_a_tab_holds_its_cross_which_closes_that_document(launch, qtbot, size, zoom):
    app = launch(*examples("en")[:3], size=size)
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
