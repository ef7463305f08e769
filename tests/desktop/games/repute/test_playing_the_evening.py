"""The ready-made evening through the real window, and preparing a scene."""

from huun.exchange.roster_import import read_roster
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.campaign_kind import CAMPAIGN
from huun.storage import files
from huun_desktop.games.repute.campaign.players_window import PlayersWindow
from huun_desktop.games.shared.rolling import DICE
from support import EN
from support.driver import settle

VERRE, ORSAY, ROE, MARLOW = "Armand de Verre", "Countess Livia Orsay", "Captain Matthias Roe", "Doctor Ines Marlow"


def roll(app, *sums):
    for name, dice in sums:
        app.type(f"Your own dice: {name}", str(dice))
    app.click("Roll for all")


def in_front(app):
    app.window.activateWindow()
    settle()


def test_the_evening_from_its_first_roll_to_the_seasons_end(launch, user, tmp_path):
    DICE.seed(1)
    app = launch(CAMPAIGN.examples(EN)[0])
    app.turn_to("Evening")
    assert "A roll is required: Rogue." in app.find(f"Past the major-domo: {ORSAY}").accessibleDescription()
    app.click("Begin the scene")
    assert not app.all(f"Your own dice: {VERRE}")
    # Persuasiveness 2, less 1 for a rogue: 5 makes 6, a miss.
    roll(app, (ORSAY, 5))
    assert not app.all("Air of scandal")
    app.click("Walking scandal")
    # That condition hinders her at once: 5 would have been a partial success.
    assert "Walking scandal −1" in app.find(f"The baron’s wit at supper: {ORSAY}").accessibleDescription()
    roll(app, (VERRE, 7), (ORSAY, 5), (ROE, 8), (MARLOW, 12))
    app.click("Pick the lightest")
    assert app.data.party[1].reputation == ("unreliable", "rogue", "walking_scandal", "ostracised")
    app.document.history.undo()
    app.click("Pariah")
    app.click("Finish the scene")

    app.click("Begin the scene")
    roll(app, (ROE, 9), (MARLOW, 9))
    roll(app, (VERRE, 9), (ORSAY, 9), (ROE, 9), (MARLOW, 9))
    app.click("Finish the scene")

    app.click("Begin the scene")
    # Mastery 1 against 2: the 7 is a miss for one, and the 6 a partial success for the other.
    roll(app, (VERRE, 7), (ROE, 6))
    app.click("Visibly wounded")
    app.click("Easy mark")
    app.type(f"Your own dice: {ORSAY}", "2")
    app.press("Return")
    app.click("Mark the fifth point")
    app.click("Finish the scene")
    assert (app.data.party[0].health, app.data.party[1].reputation[-1]) == (("visibly_wounded",), "out")

    app.turn_to("Party")
    app.click("Make a move")
    app.choose("Who rolls", MARLOW)
    app.type("Your own dice", "5")
    for choice in ("Try your luck", "Apply", "Visibly wounded"):
        app.click(choice)
    assert app.data.party[0].health == ()

    in_front(app)
    app.turn_to("Evening")
    for _ in range(14):
        app.press("F6")
    scenes = app.data.evenings[0].scenes
    assert all(scene.done for scene in scenes)
    assert [len(danger.faced) for danger in scenes[3].dangers] == [3, 2]
    app.turn_to("Party")
    app.click("End the season")
    user.paths.append(saved := tmp_path / "ribbon.huun")
    app.press("Ctrl+S")
    data = files.load(saved)
    told = [entry.what for entry in data.journal]
    assert [told.count(what) for what in ("scene", "danger", "move", "season")] == [5, 9, 1, 1]
    assert {one.season for one in data.party} == {2} and data.party[2].illness_outlasted


def test_preparing_a_scene_moves_the_grid_and_the_forecast(launch, user, tmp_path):
    party = [{"name": "Anna", "stats": {"daring": 1}}, {"name": "Boris"}]
    app = launch(Campaign(party=party, evenings=[{"scenes": [{"read_aloud": "Smoke.", "notes": "Arson."}]}]))
    app.turn_to("Evening")
    app.click("Add a danger")
    app.keys("Fire")
    app.click("Danger rating: 5")
    # Anna misses 10 times in 36, and Boris 15.
    assert app.find("Chances").accessibleDescription().startswith("Somebody goes out: 57.9%")
    app.click("Fire: Boris")
    assert app.find("Chances").accessibleDescription().startswith("Somebody goes out: 27.8%")
    app.click("From a list")
    app.pick("Lethality 1 · Scandal 1")
    app.click("Later")
    assert [danger.name for danger in app.data.evenings[0].scenes[0].dangers] == ["A duel to first blood", "Fire"]

    app.click("Begin the scene")
    app.click("For the players")
    window = app.window.findChild(PlayersWindow)
    assert app.all("Smoke.", within=window)
    window.close()
    in_front(app)

    app.turn_to("Party")
    app.mark("Boris: Reputation", 1)
    app.click("Unreliable partner")
    assert any("wants a pledge" in text for text in app.labels())
    user.paths.append(table := tmp_path / "party.xlsx")
    app.menu("Export the party as a roster…")
    assert read_roster(table).rows[1].keys["reputation"] == ["unreliable"]
