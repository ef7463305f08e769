import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QPushButton

from huun.games.hunger.model.encounter import Encounter
from huun.storage import files
from huun_desktop.documents.library_access import dragged
from huun_desktop.games.hunger.campaign.open_campaign import open_fight
from support import hero
from support.driver import settle
from support.parties import FORD, small_campaign


def drop(driver, *paths, mime=None):
    if mime is None:
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    button, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    driver.window.dropEvent(QDropEvent(QPointF(600, 300), Qt.DropAction.CopyAction, mime, button, keys))
    settle()


def pick(driver, button, text):
    driver.click(button)
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text().startswith(text))
    menu.close()
    action.trigger()
    settle()


def set_wounds(driver, wounds):
    driver.document.edit("Wounds", lambda campaign: campaign.put(("party", 0, "wounds"), wounds))


@pytest.mark.parametrize(("how", "name"), [("a file", "Ana.huun"), ("a PDF", "Ana.pdf")])
def test_a_hero_goes_to_the_player_and_is_merged_on_return(launch, user, tmp_path, how, name):
    driver = launch(small_campaign().changed(notes="The king is dead"))
    user.paths.append(tmp_path / name)
    pick(driver, "More for Ana", f"Send to the player as {how}")
    (theirs,) = files.load_all(tmp_path / name)
    assert (theirs.id, theirs.kind) == ("a", "hunger")
    assert b"king" not in files.serialise(theirs)

    set_wounds(driver, 2)
    drop(driver, tmp_path / name)
    assert driver.front is driver.window
    before = driver.data
    files.save(theirs.changed(name="Ix Ana").put(("skills", "melee"), 3), tmp_path / "back.huun")
    drop(driver, tmp_path / "back.huun")
    assert {"Name: Ana → Ix Ana", "Melee: 2 → 3", "Wounds: 0 → 2"} <= set(driver.labels())
    driver.click("Merge")
    ana = driver.data.party[0]
    assert (len(driver.data.party), ana.name, ana.skills["melee"], ana.wounds) == (3, "Ix Ana", 3, 2)
    assert [entry.what for entry in driver.data.journal] == ["sent", "merged"]
    driver.document.history.undo()
    assert driver.data == before


def test_a_file_with_no_id_is_asked_about_once_and_a_conflict_must_be_answered(launch, user, tmp_path):
    driver, path = launch(small_campaign(bol={"wounds": 1})), tmp_path / "Bol.huun"
    bol = driver.document.view.members[1].changed(id="", wounds=3)
    files.save(bol, path)
    user.answers.append("The same hero")
    drop(driver, path)
    assert not driver.find("Merge", QPushButton).isEnabled()
    driver.click("Wounds: Mine")
    driver.click("Merge")
    files.save(bol.changed(glory=4), path)
    drop(driver, path)
    driver.click("Merge")
    assert (driver.data.party[1].wounds, driver.data.party[1].glory, len(user.told)) == (1, 4, 1)
    assert "id" not in json.loads(path.read_text())


def test_a_merge_warns_of_broken_rules_and_a_friends_copy_can_join_instead(launch, user, tmp_path):
    driver, path = launch(small_campaign()), tmp_path / "Ana.huun"
    user.paths.append(path)
    pick(driver, "More for Ana", "Send to the player as a file")
    ana = files.load(path)
    files.save(ana.changed(name="Dzul").append(("gear",), {"item": "spear"}), path)
    drop(driver, path)
    assert any(text.startswith("After merging: ") for text in driver.labels())
    driver.click("Gear: + Spear")
    assert not any(text.startswith("After merging: ") for text in driver.labels())
    driver.click("Add as another hero")
    first, *_, last = driver.data.party
    assert (first, last.name, len({one.id for one in driver.data.party})) == (ana, "Dzul", 4)


def test_strangers_join_other_files_open_and_a_member_can_leave(launch, tmp_path):
    driver = launch(small_campaign())
    campaign, rules = driver.document, driver.data.house_rules
    files.save(hero(name="Dzul", house_rules=rules), tmp_path / "Dzul.huun")
    files.save(Encounter(name="Ford"), tmp_path / "Ford.huun")
    drop(driver, tmp_path / "Dzul.huun", tmp_path / "Ford.huun")
    drop(driver, mime=dragged(hero(name="Ana", id="another", house_rules=rules)))
    assert [each.data.name for each in driver.window.workspace.documents] == ["Rains", "Ford"]
    assert [one.name for one in campaign.data.party] == ["Ana", "Bol", "Chel", "Dzul", "Ana"]
    assert len({one.id for one in campaign.data.party} - {""}) == 5
    pick(driver, "More for Dzul", "Remove")
    assert [one.id for one in campaign.data.sent] == ["another"]
    assert "Dzul" not in [one.name for one in campaign.data.party]


def test_a_campaign_is_made_from_the_library_and_has_a_shelf_there(launch, user, tmp_path):
    (library := tmp_path / "Huun").mkdir()
    ana, raider = hero("spear", name="Ana", id="a", wounds=1), hero("axe", name="Raider", kind="hunger-foe")
    rows = [
        {"side": "heroes", "arrives": 2, "sheet": ana.changed(name="Old name", wounds=0)},
        {"side": "heroes", "sheet": hero(name="Guest")},
        {"count": 3, "sheet": raider},
    ]
    ford = Encounter.model_validate({"name": "Ford", "notes": "Deep", "fighters": rows})
    for data in (ana, hero(name="Bol", house_rules={"healing_days": 9}), ford):
        files.save(data, library / f"{data.name}.huun")
    before = {path: path.read_bytes() for path in library.iterdir()}
    driver = launch()
    driver.menu("Make a campaign from the library…")
    driver.click("Add to the campaign")
    (scene,) = driver.data.evenings[0].scenes
    assert [(one.name, one.wounds) for one in driver.data.party] == [("Ana", 1), ("Bol", 0)]
    assert (scene.name, scene.notes, [row.count for row in scene.encounter.fighters]) == ("Ford", "Deep", [3])
    assert [(row.sheet.id, row.arrives) for row in scene.party_rows] == [("a", 2)]
    assert all(words in user.told[0] for words in ("Bol — ", "9 → ", "left out: Guest"))
    assert before == {path: path.read_bytes() for path in library.iterdir()}

    driver.type("Title", "Rains")
    user.paths.append(library / "Rains.huun")
    driver.menu("Save")
    while driver.window.workspace.library.is_busy:
        settle()
    pick(driver, "Game or campaign", "· Rains")
    listed = driver.find("Library")
    assert [row.title for row in listed.rows[2:4]] == ["Ana", "Bol"]
    listed.activate(listed.rows[3])
    assert driver.window.workspace.front.data.name == "Bol"


def test_heroes_who_are_only_in_encounters_join_once(launch, user, tmp_path):
    (library := tmp_path / "Huun").mkdir()
    for name, heroes in (("Ford", ["Ana", "Bol"]), ("Gate", ["Bol", "Chel"])):
        rows = [*({"side": "heroes", "sheet": {"name": one}} for one in heroes), {"sheet": {"name": "Raider"}}]
        files.save(Encounter.model_validate({"name": name, "fighters": rows}), library / f"{name}.huun")
    driver = launch()
    driver.menu("Make a campaign from the library…")
    driver.click("Add to the campaign")
    assert ([one.name for one in driver.data.party], user.told) == (["Ana", "Bol", "Chel"], [])
    assert [len(scene.encounter.fighters) for scene in driver.data.evenings[0].scenes] == [1, 1]


def test_the_safeguards_hold_while_a_fight_is_in_front(launch, user, tmp_path):
    driver, path = launch(small_campaign()), tmp_path / "Rains.huun"
    workspace = driver.window.workspace
    fight = open_fight(driver.document, FORD)
    user.paths.append(path)
    driver.menu("Save")
    files.save(driver.data.put(("party", 0, "wounds"), 4), path)
    workspace.follow_files()
    assert workspace.front is fight
    assert fight.data.fighters[0].sheet.wounds == 4

    fight.edit("Distance", lambda encounter: encounter.changed(distance=30))
    assert workspace.autosave.flush()
    spares = (file.read_bytes() for file in workspace.settings.recovery.rglob("*") if file.is_file())
    assert any(b'"distance": 30' in spare and b'"Rains"' in spare for spare in spares)
    files.save(small_campaign().changed(name="Elsewhere"), path)
    user.answers.append("Keep both")
    driver.menu("Save")
    assert files.load(path).name == "Elsewhere"
    assert files.load(tmp_path / "Rains (my copy).huun").at(FORD.path).encounter.distance == 30


def test_one_hero_is_recovered_from_an_earlier_version(launch, user, tmp_path):
    driver = launch(small_campaign().changed(padding="x" * files.LARGE))
    user.paths.append(tmp_path / "Rains.huun")
    driver.menu("Save")
    set_wounds(driver, 5)
    pick(driver, "More for Bol", "Remove")
    driver.menu("Saved versions…")
    driver.click("Look inside")
    pick(driver, "Only one hero…", "Bol")
    assert [(one.id, one.wounds) for one in driver.data.party] == [("a", 5), ("c", 0), ("b", 0)]


def test_a_sheet_exported_from_its_editor_can_be_merged_later(launch, user, tmp_path):
    driver = launch(small_campaign())
    driver.click("Open the sheet: Bol")
    user.paths.append(tmp_path / "Bol.pdf")
    driver.press("Ctrl+E")
    assert files.load_all(tmp_path / "Bol.pdf") == list(driver.data.sent) == [driver.document.view.members[1]]
