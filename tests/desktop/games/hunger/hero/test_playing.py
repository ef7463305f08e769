"""Playing from the sheet. Expected values come from the book and its rulings."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QPushButton

from huun_desktop.games.shared.rolling import DICE, rolls_of
from support import EN, hero
from support.driver import settle


def total(app):
    return app.find("In all").accessibleDescription()


def pass_days(app, days):
    app.turn_to("Condition")
    app.type("Days to pass", str(days))
    app.click("Pass days")


def test_a_scene_and_the_week_after(launch, user):
    app = launch(hero("axe", skills={"melee": 1}))
    app.turn_to("Blood rites")
    app.click("Bloodletting: +1 level for this scene, up to 3")
    app.turn_to("Sheet")
    app.click("Melee")
    assert app.number("Melee") == "12" and total(app).startswith("60%")

    app.click("Circumstances")
    app.type("Opponent’s rating", "9")
    assert total(app).startswith("44%")
    app.type("What the opponent’s die showed", "5")
    app.type("What your die showed", "7")
    app.press("Return")
    (roll,) = rolls_of(app.document)
    assert app.find("Melee 12 · 7 · Failure") and "the target drops to 5" in EN(roll.details)

    app.turn_to("Condition")
    app.click("Black lily, on a blade")
    app.mark("Wounds", 4)
    app.turn_to("Sheet")
    assert (app.number("Melee"), app.number("Initiative")) == ("7", "5")
    assert "Tepeu’s patronage  +1" in EN(roll.details) and "wounds" not in EN(roll.details)

    app.click("End scene")
    assert (app.data.bloodletting, app.data.poisons, app.number("Melee")) == (None, (), "7")
    assert total(app).startswith("35% to succeed critical")

    app.turn_to("Condition")
    app.click("First aid given")
    assert "Healed in 10 days." in app.labels()
    pass_days(app, 7)
    app.turn_to("Sheet")
    assert (app.data.wounds, app.number("Melee"), user.told) == (2, "9", [])
    app.press("Ctrl+Z")
    assert app.data.wounds == 4


@pytest.mark.parametrize(
    ("wounds", "answer", "after", "days"),
    [
        (4, "Cancel", 4, 0),
        (4, "Let it happen", 6, 2),
        (4, "Give first aid in time", 4, 7),
        (6, "Stabilise", 5, 7),
        (6, "Let it happen", 7, 7),
    ],
)
def test_passing_days_stops_and_asks(launch, user, wounds, answer, after, days):
    app = launch(hero(wounds=wounds, brews=[{}]))
    user.answers.append(answer)
    pass_days(app, 7)
    (question,) = user.told
    assert ("On day 2" if wounds == 4 else "is dying") in question
    assert (app.data.wounds, app.data.brews[0].age, app.document.history.count()) == (after, days, bool(days))


def test_the_essence_undoes_death(launch):
    app = launch(hero(wounds=7))
    app.turn_to("Condition")
    app.click("Sky-stone essence")
    assert app.data.wounds == 6 and not app.find("Stabilised").isChecked()


def test_an_adjustment_is_made_and_removed_in_the_numbers_panel(launch):
    app = launch(hero())
    app.click("Initiative")
    app.click("Adjust by hand")
    app.type("By how much", "−2")
    app.type("Why", "Limp")
    assert app.number("Initiative") == "7" and "Limp" in EN(app.document.view.initiative.terms[-1].label)
    app.click("Melee")
    assert not app.all("Why")
    app.click("Initiative")
    app.click("Remove")
    assert app.data == hero()


def test_a_double_click_rolls_a_rating_and_nothing_else(launch, monkeypatch):
    monkeypatch.setattr(DICE, "choice", lambda faces: faces[0])
    app = launch(hero())
    for name in ("Stealth", "Initiative"):
        app.click(name)
        QTest.mouseDClick(app.find(name, QAbstractButton), Qt.MouseButton.LeftButton)
    assert app.find("Stealth 10 · 1 · Critical success") and len(rolls_of(app.document)) == 1
    assert not app.document.modified


def test_the_log_is_one_click_away_and_in_sight(launch):
    app = launch(hero())
    for die in ("3", "15", "20"):
        app.type("What your die showed", die)
        app.press("Return")
    assert not app.all("Melee 10 · 3 · Success")
    app.click("Roll log")
    assert not app.find("Melee 10 · 3 · Success").visibleRegion().isEmpty()
    app.click("Stealth")
    app.click("Circumstances")
    assert app.all("Tattoo") and app.all("Contrast") and not app.all("Zone")


def test_a_mouse_roll_rings_no_line(launch):
    app = launch(hero())
    for _ in range(2):
        app.click("Roll d20")
        assert app.window.focusWidget() is app.find("Roll d20") and not app.window.focusWidget().ringed
    app.click("Roll log")
    app.click("Clear")
    assert not rolls_of(app.document) and not app.all("Roll log")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_tab_and_switch_fits_a_laptop(launch, language):
    app = launch(hero("axe"), language=language)
    tabs = app.window.view.tabs
    assert tabs.sizeHint().width() <= tabs.width()
    app.click({"en": "Circumstances", "ru": "Обстоятельства"}[language])
    for key in ("attack.axe.melee", "skill.shooting", "skill.command", "skill.tracking"):
        app.document.select(key)
        settle()
        buttons = (button for button in app.window.view.findChildren(QPushButton) if button.isVisible())
        assert [b.text() for b in buttons if b.fontMetrics().horizontalAdvance(b.text()) + 6 > b.width()] == []


def test_enter_rolls_only_in_a_die_field(launch):
    app = launch(hero())
    app.type("Name", "Ix")
    app.press("Return")
    assert not rolls_of(app.document)
