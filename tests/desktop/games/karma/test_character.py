"""A Karma character made and played in the window."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea

from huun.games.karma.model.character import Character
from huun_desktop.games.shared.rolling import rolls_of
from support import EN


def test_making_and_playing_a_character(launch):
    app = launch(Character())
    app.type("Name", "Фауст")
    assert app.number("Raise: Strength") == "10"
    app.click("Raise: Strength")
    assert app.number("Raise: Strength") == "20"
    app.mark("Level: Endurance", 2)
    app.click("Lower: Character")
    app.click("Raise: Health")
    assert (app.number("Health"), app.number("Raise: Health"), app.number("Karma left")) == ("13", "6", "67")

    app.turn_to("Traits")
    app.click("Raise: Gene thief")
    assert "Gene thief needs: Mutation." in app.labels()
    app.press("Ctrl+Z")
    app.turn_to("Skills")
    app.click("Weapon skill")
    app.turn_to("Gear")
    app.type("Gold", "20")
    app.click("Buy: Heavy mace")
    app.click("Buy: Padded armour")
    app.type("Damage before absorption", "6")
    app.click("Take the blow")
    assert (app.data.gold, app.data.damage) == (3, 5)
    app.menu("Rest")
    assert app.data.damage == 2

    app.turn_to("Sheet")
    app.click("Heavy mace")
    # A d6 + 1 reaches 3 on all but a fumble.
    assert app.find("In all").accessibleDescription().startswith("83.3%")
    app.click("Circumstances")
    app.type("Other modifiers", "-1")
    app.type("What your die showed", "2")
    app.press("Return")
    assert app.find("Heavy mace · 2 · Failure · 2 against 3")
    assert app.document.view.skills["weapon"].progress == 1

    app.type("Target’s absorption", "2")
    app.type("What your die showed", "4")
    app.press("Return")
    app.type("What the damage dice showed", "7")
    app.press("Return")
    assert app.find("Damage: Heavy mace · 8 · Damage 8 (the dice showed 7).") and not app.all("Roll the damage")
    assert "After absorption 2, the target loses 6." in app.labels()

    app.click("Dodge")
    app.click("Roll")
    assert "This defence is used up for the round." in app.labels()
    app.menu("New round")
    assert "This defence is used up for the round." not in app.labels()


def test_a_blow_is_absorbed_once_and_not_at_all_past_the_armour(launch):
    app = launch(Character(gear=[{"item": "sickle"}, {"item": "own_armour", "absorbs": 2}]))
    app.click("Circumstances")
    app.type("Target’s absorption", "2")
    app.type("Other modifiers", "1")
    app.type("What your die showed", "4")
    app.press("Return")
    app.type("What the damage dice showed", "3")
    app.press("Return")
    app.turn_to("Gear")
    app.type("Damage before absorption", rolls_of(app.document)[0].face)
    app.click("Take the blow")
    assert app.data.damage == 1
    app.click("Past the armour")
    app.click("Take the blow")
    assert app.data.damage == 1 + 3


def test_house_rules_take_a_modular_value_off_the_sheet(launch):
    app = launch(Character())
    assert app.all("Raise: Psionics")
    app.menu("House rules…")
    app.choose("Psionics", "not in this setting")
    app.choose("Technos or Arcana", "Arcana")
    app.click("Apply")
    assert not app.all("Raise: Psionics") and app.all("Raise: Arcana")


def test_a_list_of_modular_values_follows_the_setting(launch):
    app = launch(Character(skills=[{"id": "magic", "adds": "technos"}]))
    app.turn_to("Skills")
    app.menu("House rules…")
    app.choose("Technos or Arcana", "Arcana")
    app.click("Apply")
    assert app.find("Modular value that adds").currentText() == "Arcana"


def test_quick_draw_and_an_hour_of_rest(launch):
    traits = {"fast_regeneration": 1}
    app = launch(Character(gear=[{"item": "sickle"}], attributes={"endurance": 2}, traits=traits, damage=7))
    app.menu("Rest for an hour")
    assert app.data.damage == 4
    app.click("Circumstances")
    app.click("Drawing the weapon")
    assert app.find("In all").accessibleDescription().endswith("d4−4")
    app.turn_to("Traits")
    app.click("Raise: Quick draw")
    assert app.find("In all").accessibleDescription().endswith("d4")


def test_typing_goes_into_the_row_just_added(launch):
    app = launch(Character())
    app.turn_to("Traits")
    for name in ("In debt", "Lame"):
        app.click("Add a flaw")
        app.keys(name)
    assert [(trait.name, trait.flaw) for trait in app.data.own_traits] == [("In debt", True), ("Lame", True)]


def test_a_purchase_is_announced_and_its_roll_shows_the_die(launch):
    app = launch(Character(gold=5))
    app.turn_to("Gear")
    app.click("Buy: Dagger")
    assert "Added: Dagger. In the purse: 3 gp." in app.labels()
    assert app.number(EN(app.document.view.attacks[0].hit.bonus.title)) == "d4"


def test_the_catalogue_stays_under_the_pointer(launch):
    app = launch(Character())
    app.turn_to("Gear")
    buy = app.find("Buy: Buckler")
    next(area for area in app.window.findChildren(QScrollArea) if area.isAncestorOf(buy)).ensureWidgetVisible(buy)
    place = buy.mapToGlobal(QPoint())
    for _ in range(2):
        app.click("Buy: Buckler")
        assert buy.mapToGlobal(QPoint()) == place


def test_a_refused_purchase_is_not_announced(launch):
    app = launch(Character(gold=-999_999))
    app.turn_to("Gear")
    app.click("Buy: Heavy crossbow")
    assert app.data.gear == ()
    assert "Added" not in str(app.labels())
