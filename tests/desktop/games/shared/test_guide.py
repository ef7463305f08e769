"""The steps beside a new sheet, used as a newcomer would."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from huun.games.registry import KINDS
from huun.storage import files
from huun_desktop.games.shared.guide.panel import GuidePanel
from support import EN, hero
from support.driver import settle

NEXT, PRINTING = "Next step", "On to printing"
PLAYS = {
    "hunger": (
        *("A woman’s name", "Copan", NEXT, "Hunter", NEXT, "Tepeu", "Eyes of the night", NEXT, NEXT),
        *("Chimi", "Jaguar", PRINTING),
    ),
    "karma": ("A man’s name", NEXT, "Scout", PRINTING),
    "repute": ("A woman’s name", NEXT, "Courtier", NEXT, "A secret", PRINTING),
}


def new(launch, kind, **how):
    app = launch(**how)
    app.window.workspace.new(kind)
    settle()
    return app


def steps(app):
    panel = app.window.view.findChild(GuidePanel)
    return panel if panel and panel.isVisible() else None


def note(app, nth=-1):
    return app.find("What it does", nth=nth).accessibleDescription()


def point_at(app, name):
    widget = app.find(name)
    QTest.mouseMove(app.window.windowHandle(), widget.mapTo(app.window, widget.rect().center()))
    settle()


def focused(app):
    return app.window.focusWidget().accessibleName()


@pytest.mark.parametrize("kind", PLAYS)
def test_a_few_clicks_lead_from_new_to_a_printed_character(launch, user, tmp_path, kind):
    app = new(launch, kind)
    assert any(label.startswith("unfinished: no name") for label in app.labels())
    for name in PLAYS[kind]:
        app.click(name, within=steps(app))
    assert any(label.endswith("within the rules") for label in app.labels())
    user.paths.append(tmp_path / "first.pdf")
    app.click("Export PDF…", within=steps(app))
    assert files.load_all(tmp_path / "first.pdf") == [app.data]
    assert steps(app) is None


@pytest.mark.parametrize("kind", PLAYS)
def test_every_step_fits_a_small_screen_in_russian(launch, kind):
    panel = steps(new(launch, kind, language="ru"))
    for step in [each for each in panel.findChildren(QAbstractButton) if each.accessibleName().startswith("Шаг ")][:-1]:
        step.click()
        settle()
        assert panel.findChild(QScrollArea).verticalScrollBar().maximum() == 0, step.accessibleName()


def test_a_low_window_scrolls_to_the_open_step_and_keeps_the_way_on_in_sight(launch):
    app = new(launch, "hunger", size=(1000, 560))
    for _ in range(4):
        app.click("Skip for now")
    assert not any(app.find(name).visibleRegion().isEmpty() for name in ("Iguana", "What it does", "Skip for now"))


def test_steps_are_skipped_folded_and_taken_up_where_something_is_missing(launch):
    app = new(launch, "hunger")
    app.keys("Ana")
    app.click("Skip for now")
    app.mark("Melee rank", 3)
    assert app.find("Step 2: Skills").accessibleDescription() == "12 points to spend"
    app.click("Step 4: Gear")
    assert app.all("Search the catalogue")
    app.click("Fold the steps away")
    assert steps(app) is None and app.all("Roll d20")
    assert "unfinished: 12 points to spend, no gear" in app.labels()
    app.click("Steps")
    app.window.switch_language("ru")
    assert app.all("Воин", within=steps(app)) and app.all("Ближний бой")


def test_rolling_a_check_brings_the_side_panel_back(launch):
    app = new(launch, "hunger")
    app.press("Ctrl+R")
    assert steps(app) is None and app.all("Roll d20")


def test_a_skill_says_what_it_is_for_with_the_steps_open_or_not(launch):
    app = new(launch, "hunger")
    point_at(app, "Stealth rank")
    assert note(app).startswith("Stealth\nHide, creep up") and note(app).endswith("Rank +1 costs 1 point.")
    app.mark("Stealth rank", 2)
    assert note(app).endswith("Rank +3 costs 3 points.")
    app.click("Fold the steps away")
    app.find("Stealth rank").setFocus()
    app.press("Down")
    assert "Tracking. Follow the trail of a beast or a person. Rank +1 costs 1 point." in app.labels()


def test_gear_is_previewed_by_mouse_and_by_keyboard_without_being_taken(launch):
    app = launch(hero(), KINDS["karma"].model())
    app.turn_to("Gear")
    app.find("Buy: Light leather").setFocus()
    assert "Absorption 0 → 2" in note(app) and not app.data.gear
    app.window.workspace.switch_to(app.window.workspace.documents[0])
    app.turn_to("Gear")
    point_at(app, "Add: Macuahuitl")
    assert "strike 9" in note(app) and not app.data.gear
    app.click("Add: Macuahuitl")
    assert note(app) == ""
    app.press("Down")
    assert "strike 9 → 10" in note(app)
    for _ in range(10):
        app.press("Down")
    assert focused(app) == "Add: Euatl" and not app.window.focusWidget().visibleRegion().isEmpty()
    assert "Every skill −1" in note(app)


@pytest.mark.parametrize("kind", PLAYS)
def test_random_fills_an_unfinished_sheet_and_leaves_a_finished_one_alone(launch, kind):
    app = new(launch, kind)
    title = "Random hero" if kind == "hunger" else "Random character"
    app.keys("Ana")
    first = app.document
    app.click(title)
    filled = first.data
    assert app.document is first and filled.name == "Ana"
    app.click(title)
    assert first.data == filled and app.document is not first and app.data.id not in ("", filled.id)
    assert steps(app) is None and any(label.endswith("within the rules") for label in app.labels())


def test_random_takes_the_steps_that_were_skipped(launch):
    app = new(launch, "hunger")
    for name in ("A man’s name", "Step 2: Skills", "Priest"):
        app.click(name)
    before = app.data
    app.click("Random hero")
    assert (app.data.name, app.data.skills, app.data.gear) == (before.name, before.skills, before.gear)
    assert app.data.city and app.data.patronage.kukumatz == 1 and app.data.gifts and app.data.spirit


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        ("hunger", ("Shooting rank", "Awareness rank", "Manipulation rank")),
        ("karma", ("Level: Strength", "Level: Agility", "Level: Endurance")),
        ("karma", ("Health", "Attack")),
        ("repute", ("Daring without conditions", "Mastery without conditions")),
        ("repute", ("Health: points lost", "Reputation: points lost")),
        ("repute", ("Lost grip", "Rogue")),
    ],
)
def test_the_side_arrows_cross_the_columns_and_change_nothing(launch, kind, row):
    app = launch(example := KINDS[kind].examples(EN)[0])
    app.find(row[0]).setFocus()
    for key, names in (("Right", row[1:]), ("Left", row[-2::-1])):
        for name in names:
            # Karma's values have their prices between them.
            for _ in range(3 if row[0] == "Health" else 1):
                app.press(key)
            assert focused(app) == name
    assert app.data == example
