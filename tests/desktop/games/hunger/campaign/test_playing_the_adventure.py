"""The first adventure, played through the real window from its first scene into its second fight."""

from huun.games.hunger.campaign_kind import CAMPAIGN
from huun.games.hunger.combat import clock
from huun.storage import files
from huun_desktop.games.shared.rolling import DICE
from support import EN


def wounds(app):
    return [hero.wounds for hero in app.data.party]


def scene(app, index):
    return app.data.evenings[0].scenes[index]


def test_a_fight_a_rest_and_a_returned_hero_all_reach_the_next_fight(launch, qtbot, user, tmp_path):
    DICE.seed(1)
    app = launch(CAMPAIGN.examples(EN)[0])
    app.turn_to("Party")
    user.paths.append(posted := tmp_path / "Chak-Tok.huun")
    app.click("More for Chak-Tok")
    app.pick("Send to the player as a file")
    app.turn_to("Evening")
    app.click("Begin the scene")
    app.click("Roll for all")
    app.click("Finish the scene")

    app.click("Begin the scene")
    app.click("Start the fight")
    for _ in range(200):
        if clock.winner(scene(app, 1).fight):
            break
        app.press("F3")
    assert clock.winner(scene(app, 1).fight) == "heroes" and wounds(app) == [0, 0, 0, 0]
    app.click("Aftermath")
    # Whatever the dice did, the GM rules that he has four wounds.
    app.find("Wounds").setFocus()
    app.press("4")
    fought = [state.body.wounds for state in scene(app, 1).fight.combatants[:4]]
    app.click("Write to the party")
    assert wounds(app) == fought and fought[0] == 4
    app.click("Back to the campaign")
    app.click("Give the rewards")
    app.click("Finish the scene")
    assert [(hero.awarded_points, hero.glory) for hero in app.data.party] == [(1, 1)] * 4

    # A fourth wound takes four days, or three after the healer's success. Two pass.
    app.type("The healer’s die", "5")
    app.click("Begin the scene")
    assert wounds(app)[0] == 4
    app.click("Give the rewards")
    app.click("Finish the scene")

    # Meanwhile the player, in a window of their own, has changed the unhurt sheet that they were sent.
    player = launch()
    player.window.workspace.open([posted])
    player.type("Name", "Chak the Red")
    player.mark("Lore rank", 1)
    player.menu("Save")
    assert (files.load(posted).wounds, files.load(posted).skills["lore"]) == (0, 1)
    player.window.hide()
    with qtbot.waitActive(app.window):
        app.window.activateWindow()
    app.drop(posted)
    assert {"Name: Chak-Tok → Chak the Red", "Lore: 0 → 1", "Wounds: 0 → 4"} <= set(app.labels())
    app.click("Merge")

    # The third day heals one wound.
    app.turn_to("Evening")
    app.type("The healer’s die", "19")
    app.click("Begin the scene")
    app.click("Start the fight")
    fight = scene(app, 3).fight
    heroes = [(fight.sheets[state.sheet], state.body.wounds) for state in fight.combatants if state.side == "heroes"]
    assert [count for _, count in heroes] == wounds(app)
    assert (len(heroes), heroes[0][0].name, heroes[0][0].skills["lore"], heroes[0][1]) == (4, "Chak the Red", 1, 3)

    user.paths.append(saved := tmp_path / "rain.huun")
    app.menu("Save")
    told = [entry.what for entry in files.load(saved).journal]
    expected = {"sent": 1, "scene": 4, "group_check": 1, "fight": 1, "award": 2, "loot": 1, "days": 2, "merged": 1}
    assert {what: told.count(what) for what in expected} == expected
