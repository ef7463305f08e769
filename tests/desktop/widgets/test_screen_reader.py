"""What Qt reports to a screen reader."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QComboBox

from huun.games.registry import KINDS
from huun_desktop.games.shared.rolling import rolls_of
from support import EN, fight_table
from support.driver import settle
from support.every_page import filled_in, pages


def labels_of(box):
    related = QAccessible.queryAccessibleInterface(box).relations(QAccessible.RelationFlag.Label)
    return [label.text(QAccessible.Text.Name) for label, _ in related]


def check_drop_downs(window):
    boxes = [box for box in window.findChildren(QComboBox) if box.isVisible()]
    for box in boxes:
        assert box.accessibleName() and labels_of(box) == [box.accessibleName()]
    return len(boxes)


@pytest.mark.parametrize("kind", KINDS)
def test_every_drop_down_has_a_label(launch, kind):
    app = launch(filled_in(kind)[-1])
    # The preview of every kind has one, but an encounter's would wait for its forecast.
    assert sum(check_drop_downs(app.window) for _ in pages(app, preview=KINDS[kind].role != "encounter"))


def test_the_drop_down_of_the_reference_has_a_label(launch):
    app = launch()
    app.press("F1")
    assert check_drop_downs(app.window) == 1


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    return said


@pytest.mark.parametrize("kind", [key for key, kind in KINDS.items() if kind.role == "character"])
def test_a_roll_is_announced(launch, heard, kind):
    app = launch(KINDS[kind].model())
    app.document.activated.emit()
    settle()
    (roll,), (words,) = rolls_of(app.document), heard
    assert words.startswith(f"{EN(roll.title)} · {roll.face} · {EN(roll.verdict)}")


def test_an_attack_in_the_tracker_is_announced_once_and_its_undo_is_not(launch, heard):
    app = fight_table.begin(launch)
    heard.clear()
    fight_table.throw(app, 19)
    app.press("Ctrl+Z")
    (words,) = heard
    assert "19" in words and "miss" in words
