import PySide6
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFrame, QSpinBox, QTableView

from huun.games.hunger.combat import overrides
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast import rehearsal
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Foe
from huun.games.shared.encounter import fighter_rows
from huun.storage import files
from huun_desktop.documents.library_access import dragged
from huun_desktop.games.shared.encounter.side_zone import SideZone
from support import SAMPLES
from support.driver import settle
from support.reacting import SLOW_DUEL

AMBUSH = files.load(SAMPLES / "cenote-ambush.huun")
HEROES = [row.sheet for row in AMBUSH.fighters[:4]]
FOES = [Foe.model_validate({**dict(row.sheet), "kind": Foe().kind}) for row in AMBUSH.fighters[4:]]


@pytest.fixture
def campaign(launch, tmp_path, qtbot):
    """Opens an encounter beside a library of these sheets, in files called 0.huun, 1.huun…"""

    def start(encounter, sheets):
        (tmp_path / "Huun").mkdir()
        for n, sheet in enumerate(sheets):
            files.save(sheet, tmp_path / "Huun" / f"{n}.huun")
        app = launch(encounter)
        entries = app.document.library.entries
        qtbot.waitUntil(lambda: sum(not e.ready_made for e in entries("hunger", "hunger-foe")) == len(sheets))
        return app

    return start


def drop(app, side, mime):
    zone, how = app.find(side, SideZone), (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    # The Qt that is pinned for Windows takes only whole pixels here.
    place = QPointF(50, 90) if PySide6.__version_info__ >= (6, 12) else QPointF(50, 90).toPoint()
    QApplication.sendEvent(zone, QDragEnterEvent(place, Qt.DropAction.CopyAction, mime, *how))
    QApplication.sendEvent(zone, QDropEvent(QPointF(50, 90), Qt.DropAction.CopyAction, mime, *how))
    settle()


def as_file(path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)])
    return mime


def line_up(encounter):
    return sorted((r.side, r.count, r.sheet.name, dict(r.sheet.skills), r.sheet.gear) for r in encounter.fighters)


def test_the_sample_ambush_is_built_by_clicks_keys_and_drops(campaign, tmp_path):
    app = campaign(Encounter(), [*HEROES, FOES[0]])
    assert not app.find("Start the fight").isEnabled()
    app.type("Name of the encounter", AMBUSH.name)
    app.click("Add all my heroes")
    app.click("Add foes…")
    app.keys("3 копей")
    app.press("Return")
    assert "Added: Копейщик × 3" in app.labels()
    app.press("Escape")
    drop(app, "Foes", dragged(FOES[1]))
    app.click("One more", within=app.find("Лучник", QAbstractButton))
    files.save(FOES[2], tmp_path / "chief.huun")
    drop(app, "Foes", as_file(tmp_path / "chief.huun"))
    app.click("Ambush: On the heroes")
    assert line_up(app.data) == line_up(AMBUSH)
    assert app.data.changed(fighters=()) == AMBUSH.changed(fighters=())
    app.click("Start the fight")
    assert len(app.data.fight.combatants) == 10


def test_a_small_fight_is_rehearsed_as_it_starts(launch, monkeypatch):
    monkeypatch.setattr(rehearsal, "MOST_FIGHTERS", 2)
    app = launch(SLOW_DUEL)
    app.click("Start the fight")
    assert app.data.fight.habits.heroes == "always"


def test_heroes_are_not_doubled_and_bad_drops_are_explained(campaign, tmp_path, user):
    app = campaign(AMBUSH, HEROES)
    app.menu("Add all my heroes")
    (tmp_path / "torn.huun").write_text("{")
    drop(app, "Foes", as_file(tmp_path / "torn.huun"))
    drop(app, "Foes", dragged(Encounter()))
    assert ["already" in user.told[0], "torn.huun" in user.told[1], "Only heroes" in user.told[2]] == [True] * 3
    assert app.data == AMBUSH


def test_the_picker_makes_up_npcs_and_says_when_the_encounter_is_full(launch):
    app = launch(Encounter())
    app.click("Add foes…")
    app.keys("3")
    app.click("Make up and add")
    assert [row.side for row in app.data.fighters for _ in range(row.count)] == ["foes"] * 3
    app.keys("199 jaguar")
    app.press("Return")
    assert "An encounter holds at most 200 fighters." in app.labels()


def test_one_copy_is_edited_and_the_running_fight_is_not(launch):
    running = AMBUSH.changed(fight=open_fight(AMBUSH))
    app = launch(running)
    app.turn_to("Set-up")
    assert any("do not touch it" in label for label in app.labels())
    app.click("Edit this copy", within=app.find("Копейщик 1–3", QAbstractButton))
    app.pick("Only Копейщик 3")
    app.type("Name", "Ветеран")
    app.click("Apply")
    assert [(row.sheet.name, row.count) for row in app.data.fighters[4:6]] == [("Копейщик", 2), ("Ветеран", 1)]
    assert app.find("Stat block").accessibleDescription().startswith("Ветеран")
    assert app.data.fight == running.fight
    # With no window manager, nothing hands the keyboard back after a dialog.
    app.window.activateWindow()
    settle()
    app.press("Ctrl+Z")
    assert app.data == running


def test_house_rules_are_loaded_into_the_encounter(launch, user, tmp_path):
    files.save(HEROES[0].put(("house_rules", "dodge"), "opposed"), tmp_path / "ruled.huun")
    user.paths.append(tmp_path / "ruled.huun")
    app = launch(AMBUSH)
    app.click("House rules…")
    app.click("Load…")
    app.click("Apply")
    assert app.data.house_rules.dodge == "opposed"
    assert "changed" in app.labels()


def test_a_card_hides_changes_sides_joins_a_squad_and_goes(launch):
    app = launch(AMBUSH)
    app.click("Hidden from the players", within=app.find("Вожак", QAbstractButton))
    app.click("Move to the other side", within=app.find("Вожак", QAbstractButton))
    app.click("Squad scale")
    app.type("Squad", "Стража", nth=4)
    app.type("Distance, m", "18")
    chief = app.data.fighters[6]
    assert (chief.hidden, chief.side, chief.squad, app.data.distance) == (True, "heroes", "Стража", 18)
    app.click("Лучник 1–2")
    app.press("Delete")
    assert [row.sheet.name for row in app.data.fighters[4:]] == ["Копейщик", "Вожак"]


def test_the_grid_tells_each_cell_in_words_both_ways(launch):
    app = launch(AMBUSH)
    app.turn_to("Who hurts whom")
    model = app.find("Who hurts whom", QTableView).model()

    def told(line, target):
        return model.index(line, target).data(Qt.ItemDataRole.AccessibleTextRole)

    # Melee 3, Tepeu 2, burden −1, macuahuitl −1; 2 damage against a euatl.
    assert "Иш-Сакнит · Macuahuitl: strike → Вожак" in told(0, 2)
    assert "65% to roll 13 or under" in told(0, 2)
    assert "\n1 wound; on a critical (5%), 2" in told(0, 2)
    app.click("Who attacks: Foes attack")
    assert "Копейщик · Spear: strike → Муван-Холь\n\nTORSO · armour 2 · no harm" in told(0, 1)


def finished(encounter=AMBUSH):
    """The first hero has 3 wounds and a worn shield, the second has 1, and the foes are dead."""
    fight = open_fight(encounter)
    for who, wounds in {0: 3, 1: 1, **dict.fromkeys(range(4, 10), 7)}.items():
        fight = overrides.set_wounds(fight, who, wounds)
    return encounter.changed(fight=fight.put(("combatants", 0, "body", "gear", 2, "wear"), 2))


def on_disk(tmp_path, n):
    return files.load(tmp_path / "Huun" / f"{n}.huun")


def test_the_aftermath_is_corrected_and_written_back_once(campaign, tmp_path):
    app = campaign(finished(), HEROES)
    app.turn_to("Aftermath")
    assert {"Goes to 0.huun", "Goes to 1.huun", "2 heroes are still to be written back."} <= set(app.labels())
    app.mark("Wounds", 4)
    app.find("Wicker shield: Wear", QSpinBox).stepUp()
    app.click("Left leg", nth=1)
    app.click("Write back to all")
    written = [on_disk(tmp_path, n) for n in range(4)]
    assert written == [
        HEROES[0].changed(wounds=4).put(("gear", 2, "wear"), 3),
        HEROES[1].changed(wounds=1, lost_limbs=["left_leg"]),
        *HEROES[2:],
    ]
    assert [state.written_back for state in app.data.fight.combatants[:4]] == [True, True, False, False]
    app.press("Ctrl+Z")
    assert "0.huun has all this already." in app.labels()
    assert not app.all("Write back")
    assert not app.find("Write back to all").isEnabled()


def test_a_file_that_cannot_be_written_does_not_hold_up_the_others(campaign, tmp_path, user):
    app = campaign(finished(), HEROES)
    (tmp_path / "Huun" / "0.huun").chmod(0o444)
    app.turn_to("Aftermath")
    app.click("Write back to all")
    assert "Иш-Сакнит: Could not write" in user.told[0]
    assert (on_disk(tmp_path, 0), on_disk(tmp_path, 1).wounds) == (HEROES[0], 1)
    assert [state.written_back for state in app.data.fight.combatants[:2]] == [False, True]


def test_a_hero_healed_meanwhile_waits_for_the_gm(campaign, tmp_path):
    app = campaign(finished(AMBUSH.put(("fighters", 0, "sheet", "wounds"), 2)), HEROES)
    app.turn_to("Aftermath")
    app.click("Write back to all")
    assert on_disk(tmp_path, 0) == HEROES[0]
    app.click("Add only this fight’s harm to the file’s")
    app.click("Write back")
    assert on_disk(tmp_path, 0).wounds == 1


def test_a_hero_with_no_file_or_two_is_pointed_to_one(campaign, tmp_path, user):
    app = campaign(finished(), [HEROES[1], HEROES[1]])
    app.turn_to("Aftermath")
    first, second = (app.find(sheet.name, QFrame) for sheet in HEROES[:2])
    assert "The library has no hero of this name." in app.labels()
    assert not app.all("Write back")
    (tmp_path / "torn.huun").write_text("{")
    files.save(FOES[0], tmp_path / "foe.huun")
    files.save(HEROES[0], tmp_path / "far.huun")
    for name in ("torn.huun", "gone.huun", "foe.huun", "far.huun"):
        assert not app.all("Write back")
        user.paths.append(tmp_path / name)
        app.click("Choose the file…", within=first)
        assert any(name in label for label in app.labels())
    app.click("Choose the file…", within=second)
    app.pick("Huun/1.huun")
    app.click("Write back to all")
    assert [files.load(tmp_path / "far.huun").wounds, on_disk(tmp_path, 0).wounds, on_disk(tmp_path, 1).wounds] == [
        3,
        0,
        1,
    ]


def test_a_hero_saved_as_a_new_one_is_not_written_back_again(launch, user, tmp_path):
    app = launch(finished(fighter_rows.change_sheet(AMBUSH, 0, HEROES[0].changed(story="Born at the cenote"))))
    app.turn_to("Aftermath")
    user.paths.append(path := tmp_path / "Huun" / "0.huun")
    app.click("Save as a new hero…")
    saved = files.load(path)
    assert user.suggested == [str(path.with_stem(HEROES[0].name))]
    assert (saved.kind, saved.wounds, saved.story) == ("hunger", 3, "Born at the cenote")
    app.window.workspace.open([path])
    app.mark("Wounds", 1)
    app.press("Ctrl+PgUp")
    assert app.data.fight and not app.all("Write back")


def test_a_hero_opened_from_elsewhere_and_her_copy_in_the_library_join_as_one(campaign, tmp_path):
    app = campaign(Encounter(), HEROES[:1])
    encounter = app.document
    files.save(HEROES[0].changed(glory=99), tmp_path / "sent.huun")
    app.window.workspace.open([tmp_path / "sent.huun"])
    app.press("Ctrl+PgUp")
    app.menu("Add all my heroes")
    assert [(row.count, row.sheet) for row in encounter.data.fighters] == [(1, HEROES[0])]


def test_the_commands_of_a_fight_are_disabled_while_there_is_none(launch):
    app = launch(AMBUSH)

    def disabled():
        return [action.text() for action in app.window.view.commands if not action.isEnabled()]

    waiting = ["Next round", "Distance and conditions…", "Drop the fight"]
    assert disabled() == waiting
    app.click("Start the fight")
    assert disabled() == []
    app.menu("Drop the fight")
    assert disabled() == waiting


def test_a_wave_is_planned_from_the_menu_and_changed_on_its_card(launch):
    app = launch(Encounter(fighters=AMBUSH.fighters[:1]))
    app.menu("Reinforcements…")
    app.keys("2 spearman")
    app.press("Return")
    app.click("Done")
    assert [(row.count, row.arrives) for row in app.data.fighters] == [(1, 1), (2, 2)]
    assert not app.all("Leader")
    app.click("Wave, leader and cover", 1)
    app.type("Arrives in round", "4")
    app.click("Leader")
    app.choose("Cover", "exposed: head")
    app.choose("Plan: Heroes", "Heroes: success")
    wave = app.data.fighters[1]
    assert (wave.arrives, wave.leader, wave.cover, app.data.planning.heroes) == (4, True, "head", "success")
    for _ in range(3):
        app.click("Undo")
