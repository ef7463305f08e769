"""An evening of Health and Reputation."""

from huun.games.registry import KINDS
from huun.games.repute.model import Character
from huun.storage import files
from huun_desktop.games.shared.rolling import rolls_of
from support import EN, SAMPLES
from support.driver import settle


def back_in_front(app):
    """With no window manager, nothing gives the keyboard back after a dialog."""
    app.front.activateWindow()
    settle()


def throw(app, total):
    back_in_front(app)
    app.type("Your own dice", str(total))
    app.press("Return")


def test_a_duellist_is_hurt_rolls_recovers_and_is_taken_out(launch, user):
    app = launch(Character(story_points=1))
    app.type("Daring without conditions", "2")
    app.mark("Health: points lost", 3)
    app.click("Maimed")
    assert not app.find("Sickly look").isEnabled() and not app.find("Maimed").isEnabled()
    app.click("Lost grip")
    app.click("A step back")
    app.click("Suffering from wounds")
    assert not app.find("Immobilised").isEnabled() and app.data.health == ()
    app.click("Clouded mind")
    assert app.data.health == ("maimed", "suffering", "clouded_mind")
    assert (app.number("Daring"), app.number("Mastery"), app.number("Health")) == ("+1", "−1", "2")
    back_in_front(app)
    app.press("Ctrl+Z")
    assert app.data.health == () and app.data.stats.daring == 2
    app.document.history.redo()

    app.click("Circumstances")
    app.click("In danger: Reputation")
    app.click("Danger rating: 2")
    assert app.find("Chances").accessibleDescription() == "Full success 0%\nPartial success 72.2%\nMiss 27.8%"
    throw(app, 13)
    assert user.told == ["2d6 gives from 2 to 12."]
    throw(app, 12)
    app.find("Daring · 9 · Partial success · Reputation −1")
    app.click("Mark the harm")
    app.click("Rogue")
    assert app.data.reputation == ("rogue",) and not app.all("Mark the harm")
    app.click("Spend a story point")
    app.click("Trust")
    assert "A roll is required: Rogue." in app.labels()
    throw(app, 10)
    app.find("Daring · 10 · Full success · no harm")
    assert app.data.story_points == 0

    app.click("Recover: Health")
    app.click("Suffering from wounds")
    assert app.number("Daring") == "+2"
    app.click("Take harm: Health")
    app.click("Lethality: 5")
    for choice in ("Lost grip", "Immobilised", "Mark the fifth point"):
        app.click(choice)
    assert app.number("Health") == "0" and "Out of the game: death or disability." in app.labels()


def test_a_doctor_waits_for_the_seasons_end(launch):
    app = launch(Character(health=["lingering_illness"]))
    app.click("Recover: Health")
    assert not app.find("Lingering illness").isEnabled()
    app.click("Cancel")
    app.click("End the season")
    app.click("Recover: Health")
    app.click("Lingering illness")
    assert (app.data.health, app.data.season) == ((), 2)


def test_the_gm_applies_a_danger_to_a_saved_character(launch, tmp_path):
    app = launch(files.load(SAMPLES / "duellist.huun"))
    duellist = app.document
    app.window.workspace.add(KINDS["repute-dangers"].examples(EN)[0])
    path = (tmp_path / "duellist.huun").resolve()
    files.save(duellist.data, path)
    duellist.mark_saved(path)
    app.click("Apply…", 16)
    assert "Without a roll, the whole rating is marked: 3." in app.labels()
    # The danger names Persuasiveness, which is 0, and its difficulty is 1.
    throw(app, 8)
    for choice in ("Apply", "Rogue", "Pariah"):
        app.click(choice)
    assert files.load(duellist.path).reputation == ("air_of_scandal", "rogue", "pariah") and app.front is app.window
    duellist.history.undo()
    assert duellist.data.reputation == ("air_of_scandal",)


def test_house_rules_change_the_odds_and_an_own_stat_is_rolled(launch):
    app = launch(Character())
    app.menu("House rules…")
    app.type("Number of dice", "3")
    app.click("Apply")
    assert app.find("Chances").accessibleDescription().startswith("Full success 62.5%")
    back_in_front(app)
    app.turn_to("Story")
    app.click("Add a stat")
    app.type("Own stat", "Wit")
    app.type("Modifier", "7")
    app.turn_to("Sheet")
    assert app.number("Wit") == "+7"
    app.click("Wit")
    app.press("Ctrl+R")
    (roll,) = rolls_of(app.document)
    assert (roll.title, EN(roll.verdict)) == ("Wit", "Full success")


def test_a_danger_reaches_an_unsaved_tab_and_no_other(launch, user):
    app = launch(KINDS["repute-dangers"].examples(EN)[0])
    dangers, workspace = app.document, app.window.workspace
    app.click("Apply…")
    assert user.told == ["Make or open a character of this game first."]
    anna, boris = (workspace.add(Character(name=name)) for name in ("Anna", "Boris"))
    workspace.add(dangers.data)
    app.click("Apply…")
    app.choose("Character", "Boris")
    app.click("Apply")
    app.click("Withdrawn")
    assert (anna.data.health, boris.data.health, boris.path) == ((), ("withdrawn",), None)
    boris.history.undo()
    assert boris.data.health == ()


def test_tab_reaches_the_luck_roll_past_the_tracks(launch):
    app = launch(Character())
    app.find("Persuasiveness without conditions").setFocus()
    reached = []
    for _ in range(40):
        app.press("Tab")
        reached.append(app.window.focusWidget().accessibleName())
    assert "Try your luck" in reached
