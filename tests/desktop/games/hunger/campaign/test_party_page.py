"""The party page, the house rules and a scene's aftermath, through the window."""

from PySide6.QtWidgets import QApplication

from huun.games.hunger.model.house_rules import HouseRules
from huun_desktop.games.hunger.campaign.open_campaign import open_fight
from huun_desktop.games.hunger.encounter.open_encounter import AFTERMATH_PAGE
from support.parties import FORD, fought, small_campaign


def each(app, key):
    return [getattr(hero, key) for hero in app.data.party]


def test_each_step_takes_at_most_three_actions_and_one_undo(launch):
    worn = {"gear": [{"item": "wicker_shield", "wear": 1}], "bloodletting": "tepeu"}
    app = launch(start := small_campaign(ana={"wounds": 2, **worn}, bol=worn, chel={"wounds": 1}))
    steps = [
        (("Tick: Bol", "Award", "Skill points +2"), lambda: each(app, "awarded_points") == [0, 2, 0]),
        (("Award", "Bol", "Glory −1"), lambda: each(app, "glory") == [-1, 0, -1]),
        (("Tick: Ana", "Restock in a city"), lambda: [hero.gear[0].wear for hero in app.data.party[:2]] == [0, 1]),
        (("End scene",), lambda: each(app, "bloodletting") == [None] * 3),
        (("Share a sacrifice", "Ana", "Share out"), lambda: list(map(len, each(app, "sacrifices"))) == [0, 1, 1]),
        (("Share loot", "Add: Knife", "Share out"), lambda: app.data.party[0].gear[-1].item == "knife"),
        (("Tick: Chel", "Share loot", "Hand out at once: Bow"), lambda: app.data.party[2].gear[0].item == "bow"),
        (("Tick: Bol", "Share a sacrifice", "Victims: 5"), lambda: app.data.party[1].sacrifices[0].count == 5),
        (("Tick: Ana", "Pass days", "7 days"), lambda: each(app, "wounds") == [0, 0, 1]),
    ]
    for clicks, is_done in steps:
        for name in clicks:
            app.click(name)
        assert is_done(), clicks
        assert len(app.data.journal) == 1
        app.window.menus.undo.trigger()
        assert app.data == start


def test_days_pass_with_the_best_healers_roll(launch):
    app = launch(small_campaign(ana={"wounds": 2}))
    app.click("Pass days")
    app.keys("2")
    app.type("What the healer’s die showed", "13")
    app.press("Return")
    assert each(app, "wounds") == [1, 0, 0]
    assert "Bol: Healing 13, die 13 · Success\nAna: 2 → 1 wound" in app.labels()


def test_a_skill_starts_a_group_check_that_takes_the_tables_dice(launch):
    app = launch(small_campaign(ana={"wounds": 6}))
    assert app.find("Stealth").accessibleDescription() == "Chel 11\nBol 10"
    app.click("Stealth")
    app.click("Difficulty: −3")
    # 1 − 0.65 × 0.6, and 0.35 × 0.4.
    described = [widget.accessibleDescription() for widget in app.all("")]
    assert "somebody passes 61%, everybody passes 14%" in described
    app.type("What the die of Bol showed", "3")
    app.click("Bol")
    assert app.find("What the die of Chel showed").given is None
    app.click("Bol")
    app.type("What the die of Bol showed", "8")
    app.type("What the die of Chel showed", "8")
    app.click("Roll")
    app.click("Close")
    assert "Group check, Stealth: 1 of 2 passed" in app.labels()


def test_a_house_rule_reaches_everyone_and_a_newcomer_and_old_rulings_can_be_left(launch):
    app = launch(small_campaign().changed(party=(), house_rules=HouseRules(**HouseRules.earlier())))
    app.turn_to("House rules")
    app.click("Use the new rulings", 1)
    assert not app.data.house_rules.outdated
    app.type("Base rating", "12")
    assert [(entry.key, entry.n) for entry in app.data.journal] == [("base_rating", 12)]
    app.turn_to("Party")
    app.click("New hero")
    assert app.window.view.document.view.skills["melee"].rating.value == 12


def test_the_journal_takes_a_sheets_rolls_and_notes_and_keeps_secrets(launch):
    app = launch(small_campaign())
    app.click("Open the sheet: Ana")
    app.window.view.document.select("skill.melee")
    app.type("What your die showed", "12")
    app.press("Return")
    app.click("Campaign")
    app.turn_to("Journal")
    app.click("Secret note")
    app.keys("A trap")
    app.click("Note")
    app.keys("Rain <b>")
    assert [(entry.text, entry.secret) for entry in app.data.journal[1:]] == [("A trap", True), ("Rain <b>", False)]
    app.click("Copy the recap")
    assert QApplication.clipboard().text().splitlines()[3:] == ["- Ana: Melee 12, die 12 · Success", "- Rain <b>"]


def test_a_long_journal_is_paged_and_searched(launch):
    app = launch(small_campaign().changed(journal=[{"what": "days", "n": n} for n in range(1, 51)]))
    app.turn_to("Journal")
    app.click("Earlier")
    assert {"21–40 of 50", "Time passed: 30 days"} <= set(app.labels())
    app.type("Search the journal", "passed 17")
    app.click("Remove")
    assert [entry.n for entry in app.data.journal] == [n for n in range(1, 51) if n != 17]


def test_an_aftermath_goes_to_the_party_in_one_step(launch):
    app = launch(start := fought(small_campaign(), [4, 0, 1, 7, 7, 7]))
    open_fight(app.document, FORD, AFTERMATH_PAGE)
    app.click("Add: Axe")
    app.click("Add: Axe")
    assert not app.find("Add: Axe").isEnabled()
    app.click("Write to the party")
    assert each(app, "wounds") == [4, 0, 1]
    assert [sum(gear.item == "axe" for gear in own) for own in each(app, "gear")] == [1, 1, 1]
    assert not app.all("Write to the party")
    app.window.menus.undo.trigger()
    assert app.data == start
