"""The ready-made evening, played through the real window into its second fight."""

from huun.games.karma.campaign_kind import CAMPAIGN
from huun.games.karma.combat import clock
from huun.storage import files
from huun_desktop.games.karma.encounter.fight.players_window import PlayersWindow
from huun_desktop.games.shared.campaign.evening.read_aloud import ReadAloud
from huun_desktop.games.shared.rolling import DICE
from support import EN


def damage(app):
    return [hero.damage for hero in app.data.party]


def scene(app, index):
    return app.data.evenings[0].scenes[index]


def test_a_fight_a_rest_an_award_and_a_returned_hero_all_reach_the_next_fight(launch, qtbot, user, tmp_path):
    DICE.seed(1)
    app = launch(CAMPAIGN.examples(EN)[0])
    app.turn_to("Party")
    user.paths.append(posted := tmp_path / "Brand.huun")
    app.click("More for Brand Okoro")
    app.pick("Send to the player as a file")
    app.turn_to("Evening")
    app.click("Begin the scene")
    app.click("For the players")
    players = app.window.findChild(PlayersWindow)
    assert players.findChild(ReadAloud).accessibleName() == scene(app, 0).read_aloud
    with qtbot.waitActive(app.window):
        app.window.activateWindow()
    for step in ("Roll for all", "Give the rewards", "Finish the scene", "Begin the scene", "Start the fight"):
        app.click(step)
    assert players.findChild(ReadAloud).isHidden() and "Road bandit 1" in players.accessibleDescription()
    for _ in range(200):
        if clock.is_over(scene(app, 1).fight):
            break
        app.press("F3")
    fought = scene(app, 1).fight.combatants[:4]
    assert clock.winner(scene(app, 1).fight) == "heroes" and damage(app) == [0] * 4
    app.click("Aftermath")
    app.click("Add: Light mace")
    app.click("Write to the party")
    hurt = damage(app)
    assert hurt == [state.damage for state in fought] and any(hurt)
    assert [hero.gear[-1].item for hero in app.data.party].count("light_mace") == 1
    app.press("Ctrl+Z")
    assert damage(app) == [0] * 4
    app.click("Write to the party")
    app.click("Back to the campaign")
    for step in ("Give the rewards", "Finish the scene", "Begin the scene", "Give the rewards", "Finish the scene"):
        app.click(step)
    # Worse than two days can mend, whatever the dice did.
    hurt[1] = 9
    app.document.edit("Hurt", lambda data: data.put(("party", 1, "damage"), 9))
    app.turn_to("Party")
    app.click("Award")
    app.click("Karma +5")
    assert [award.amount for award in app.data.party[1].awards] == [3, 2, 5]

    # Meanwhile the player has changed the unhurt sheet that they were sent.
    posted.write_bytes(files.serialise(files.load(posted).changed(name="Brand the Bold").put(("bought", "will"), 2)))
    app.drop(posted)
    assert {"Name: Brand Okoro → Brand the Bold", "Will, bought: 1 → 2", "Gold: 14 → 24"} <= set(app.labels())
    app.click("Merge")

    app.turn_to("Evening")
    app.click("Begin the scene")
    app.click("Start the fight")
    fight = scene(app, 3).fight
    # Two days of Regeneration.
    rested = [
        max(0, lost - 2 * view.value("regeneration")) for lost, view in zip(hurt, app.document.view.sheets, strict=True)
    ]
    assert [state.damage for state in fight.combatants[:4]] == damage(app) == rested and any(rested)
    assert (fight.sheets[1].name, fight.sheets[1].bought["will"]) == ("Brand the Bold", 2)

    user.paths.append(saved := tmp_path / "relay.huun")
    app.menu("Save")
    told = [entry.what for entry in files.load(saved).journal]
    expected = {"sent": 1, "scene": 4, "group_check": 1, "fight": 1, "award": 4, "loot": 1, "days": 1, "merged": 1}
    assert {what: told.count(what) for what in expected} == expected
