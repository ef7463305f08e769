"""Preparing and running an evening in the window."""

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget, QWidget

from huun.games.hunger.model.campaign import Campaign
from support.driver import settle
from support.fight_table import players_window
from support.page_checks import MARKUP, assert_no_markup

PARTY = [{"id": "a", "name": "Ana", "skills": {"stealth": 3}}, {"id": "e", "name": MARKUP}]
FIGHT = {"fighters": [{"count": 2, "sheet": {"kind": "hunger-foe", "name": "Raider"}}]}


def evening(launch, *scenes):
    data = {"name": "Rains", "house_rules": {"base_rating": 10}, "party": PARTY}
    app = launch(Campaign.model_validate({**data, "evenings": [{"scenes": scenes}] if scenes else []}))
    app.turn_to("Evening")
    return app


def names(app):
    return [[scene.name for scene in each.scenes] for each in app.data.evenings]


def test_scenes_are_added_dragged_moved_by_keys_ticked_and_removed(launch):
    app = evening(launch)
    for add, name in (("Plan the first evening", "A"), ("Add a scene", "B"), ("Add a scene", "C")):
        app.click(add)
        app.keys(name)
    scenes = app.find("Scenes", QListWidget)
    # What a drop does.
    scenes.model().moveRow(QModelIndex(), 0, QModelIndex(), 3)
    settle()
    assert names(app) == [["B", "C", "A"]] == [[scenes.item(row).text() for row in range(3)]]
    scenes.setFocus()
    for key in ("Ctrl+Up", "Ctrl+D", "Space", "Down", "Del"):
        app.press(key)
    assert names(app) == [["B", "A", "A"]]
    QTest.mouseClick(scenes.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(scenes.viewport().width() - 10, 20))
    assert [scene.done for scene in app.data.evenings[0].scenes] == [True, False, True]
    app.click("Evenings")
    app.pick("New evening")
    app.keys("D")
    app.type("Name of the evening", "Storm")
    app.click("More for this scene")
    app.pick("Evening 1")
    assert names(app) == [["B", "A", "A", "D"], []] and app.data.evenings[1].name == "Storm"
    app.click("Evenings")
    app.pick("Remove this evening")
    assert names(app) == [[]]
    app.document.history.undo()
    assert names(app) == [["B", "A", "A", "D"], []] and scenes.count() == 4


def test_a_check_shows_odds_and_takes_the_tables_dice(launch):
    app = evening(launch, {})
    app.click("Add a check")
    app.choose("Skill", "Stealth")
    app.choose("Difficulty", "−3  hard")
    # 10 + 3 − 3 and 10 − 3, of 20.
    assert app.find("Roll for Ana").accessibleDescription() == "50% · ≤ 10"
    assert "At least one succeeds: 68%. All do: 18%." in app.labels() and assert_no_markup(app.window)
    app.type("Ana: The table’s die", "11")
    app.press("Return")
    app.type(f"{MARKUP}: The table’s die", "7")
    app.click("Roll for all")
    rolls = [[(fact.who, fact.n, fact.result) for fact in entry.details] for entry in app.data.journal]
    assert rolls == [[("Ana", 11, "failure")], [(MARKUP, 7, "success")]]
    assert app.find(f"Roll for {MARKUP}").accessibleDescription().startswith("7 · success")
    app.document.history.undo()
    assert app.find(f"Roll for {MARKUP}").accessibleDescription() == "35% · ≤ 7"
    app.click("Who is in the scene")
    app.pick("Ana")
    assert not app.all("Roll for Ana")


def test_the_players_see_what_is_read_and_then_the_fight_and_nothing_else(launch):
    def seen():
        settle()
        return [each.accessibleName() for each in window.findChildren(QWidget) if each.isVisible()]

    secrets = {"name": "Secret", "notes": "Secret", "checks": [{"note": "Secret"}]}
    app = evening(launch, {**secrets, "read_aloud": "Rain falls.", "encounter": FIGHT}, {"read_aloud": "Secret"})
    window = players_window(app)
    assert "Rain falls." not in seen()
    app.click("Begin the scene")
    scenes = app.find("Scenes", QListWidget)
    scenes.setCurrentRow(1)
    assert "Rain falls." in seen() and "Secret" not in f"{seen()} {window.windowTitle()}"
    scenes.setCurrentRow(0)
    app.click("Start the fight")
    players_window(app)
    assert app.window.findChildren(type(window)) == [window] and "Raider 2" in seen() and "Rain falls." not in seen()
    assert "Secret" not in f"{seen()} {window.windowTitle()}"


def test_a_fight_is_taken_from_the_library_and_its_editor_knows_the_party(launch):
    app = evening(launch, {"absent": ["a", "e"]})
    app.click("Add a fight")
    app.pick("Ambush at the ford")
    app.click("Open the fight")
    assert not app.all("Add all my heroes") and not app.all("Add heroes…")
    app.click("Bring the whole party")
    scene = app.data.evenings[0].scenes[0]
    assert scene.absent == () and {row.side for row in scene.encounter.fighters} == {"foes"}
    assert len(app.all("One more")) == len(scene.encounter.fighters)
    app.click("Open the sheet")
    assert app.window.view.document.data.name == "Ana"
