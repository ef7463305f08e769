"""A Karma fight from an empty encounter to the heroes' files, in the real window."""

from PySide6.QtWidgets import QAbstractButton, QScrollArea

from huun.games.karma.combat import clock
from huun.games.karma.kinds import FOE
from huun.games.karma.model.character import Character
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.rules.view import derive
from huun.storage import files
from huun_desktop.games.karma.encounter.fight.players_window import PlayersWindow
from huun_desktop.games.shared import forecaster
from huun_desktop.games.shared.rolling import DICE
from support.karma_fights import encounter, sheet

ANN = sheet("light_mace", "leather", name="Ann", strength=1, initiative=2)
THUGS = {"sheet": sheet("light_mace", name="Thug"), "count": 2}
START = "Start, or restart from the set-up"


def fighting(launch, **keys):
    app = launch(encounter([ANN], [THUGS], **keys))
    app.press("F5")
    return app


def test_a_blow_with_the_tables_dice_is_one_step_that_can_be_undone(launch):
    app = fighting(launch)
    before = app.data
    app.click("Thug 2")
    # d6 + 1 fails on a 1, and has to meet a d6: 3 + 4 + 5 + 6 + 6 of 36.
    assert app.find("Chances").accessibleDescription().startswith("Hits 67%")
    for name, face in (("Attack", "5"), ("Defence", "2"), ("Damage", "3")):
        app.type(f"Die: {name}", face)
    app.press("Return")
    fight = app.data.fight
    assert [state.damage for state in fight.combatants] == [0, 0, 3 + 1] and fight.turn.who != 0
    assert "Ann › Thug 2: a hit" in app.find("Log", QScrollArea).accessibleDescription()
    app.press("Ctrl+Z")
    assert app.data == before


def test_a_face_that_the_die_lacks_changes_nothing(launch):
    app = fighting(launch)
    before = app.data
    app.type("Die: Attack", "9")
    app.press("Return")
    assert app.data == before and app.find("Die: Attack").given == 9


def test_moving_and_striking_are_declared_together(launch):
    app = fighting(launch, distance=30)
    app.type("Actions this turn", "2")
    app.click("Move…")
    app.pick("30 ft toward")
    assert "Actions this turn −4" in app.labels()
    app.press("Ctrl+R")
    assert [event.what for event in app.data.fight.log][1:4] == ["declared", "moved", "blow"]


def test_the_gm_overrules_a_fighter_and_poisons_another(launch):
    app = fighting(launch)
    app.click("Overrule: Thug 1")
    app.pick("Health, place")
    app.type("Health lost", "4")
    app.click("Hidden from the players")
    app.click("Apply")
    app.click("Overrule: Ann")
    app.pick("Roll a check")
    app.choose("Check", "Survival")
    app.type("Difficulty", "7")
    app.type("Your die", "2")
    app.click("Roll")
    assert [state.damage for state in app.data.fight.combatants] == [7, 4, 0]
    app.menu("For the players")
    assert (
        app.window.findChild(PlayersWindow).accessibleDescription() == "Ann: Health 3 / 10, heavy wounds\nThug: unhurt"
    )


def test_from_an_empty_encounter_to_the_heros_file(launch, tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr(forecaster, "_SETTLE_MS", 50)
    (tmp_path / "Huun").mkdir()
    files.save(Character.model_validate(ANN), path := tmp_path / "Huun" / "ann.huun")
    DICE.seed(1)
    app = launch(Encounter())
    qtbot.waitUntil(lambda: any(entry.path for entry in app.document.library.entries("karma")))
    app.click("Add all my heroes")
    app.click("Add foes…")
    app.keys("2 road bandit")
    app.press("Return")
    app.click("Make up and add")
    app.click("Done")
    assert [(row.sheet.name, row.count) for row in app.data.fighters] == [("Ann", 1), ("Road bandit", 2), ("Brute", 1)]
    qtbot.waitUntil(lambda: "The foes win" in app.find("Forecast in brief").accessibleDescription(), timeout=60_000)
    app.turn_to("Who hurts whom")
    assert "Ann → Road bandit" in app.all("The heroes strike")[-1].accessibleDescription()
    app.menu(START)
    while not clock.is_over(app.data.fight):
        app.click("Play the turn")
    app.find("Aftermath", QAbstractButton).click()
    app.click("Write back to all")
    assert files.load(path).damage == app.data.fight.combatants[0].damage > 0
    assert not app.find("Write back to all").isEnabled()


def test_one_copy_is_edited_and_newcomers_join_a_running_fight(launch):
    app = launch(encounter([ANN], [THUGS]))
    app.click("Edit this copy", 1)
    app.pick("Only Thug 2")
    app.choose("Morale", "flees at a quarter of health")
    app.click("Apply")
    assert [row.sheet.tactics.morale for row in app.data.fighters] == [None, None, "flee"]
    app.menu(START)
    app.menu("Reinforcements…")
    app.keys("ogre")
    app.press("Return")
    app.click("Done")
    assert app.all("Ogre", QAbstractButton)


def test_a_foe_is_generated_to_a_budget(launch):
    app = launch(FOE.model())
    app.menu("Generate a foe…")
    app.choose("Role", "Shooter")
    app.type("Karma to spend", "80")
    app.click("Generate")
    assert app.data.name == "Shooter" and 64 <= derive(app.data).ledger.spent.value <= 80


def test_a_power_of_ones_own_becomes_an_attack(launch):
    app = launch(FOE.model())
    app.turn_to("Gear")
    app.click("Add a power")
    app.type("Damage die", "8")
    app.choose("Met by", "Will")
    app.turn_to("Stat block")
    assert any("damage d8" in line and "resisted by Will" in line for line in app.labels())


def test_a_mutant_chooses_a_mutation_transforms_and_steals_a_gene(launch):
    mutant = sheet(name="Moth", traits=["mutation", "transformation", "gene_thief"], initiative=2, biotics=3)
    app = launch(Character.model_validate(mutant))
    app.turn_to("Traits")
    app.choose("Mutation 1", "Carapace. +1 to absorption.")
    assert derive(app.data).absorption.value == 1
    app = launch(encounter([mutant], [sheet("light_mace", name="Thug", strength=2)]))
    app.press("F5")
    for choice in ("Grow: Claws", "Steal “Strength +1” from: Thug · 100%"):
        app.click("Genes…")
        app.pick(choice)
        app.click("End the turn")
    assert app.find("Moth", QAbstractButton).accessibleDescription().count("Claws · Strength +1") == 1


def test_the_pack_waits_for_its_forecast_and_the_page_names_what_drives_the_risk(launch, qtbot, monkeypatch):
    monkeypatch.setattr(forecaster, "_SETTLE_MS", 50)
    app = fighting(launch)
    app.turn_to("Print preview")
    waiting = "The pack will be shown as soon as its forecast is ready…"
    assert waiting in app.labels()
    qtbot.waitUntil(lambda: waiting not in app.labels(), timeout=60_000)
    app.turn_to("Forecast")
    app.click("Start from: From the set-up")
    assert "A hero dies: one Thug fewer" in app.all("What drives the risk")[-1].accessibleDescription()
