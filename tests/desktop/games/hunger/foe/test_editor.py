"""Making a foe in the window."""

from huun.core.i18n import Translator
from huun.games.hunger.edits import random_npc
from huun.games.hunger.encounter.setup import as_fighter
from huun.games.hunger.model.hero import Foe
from huun_desktop.games.hunger.foe.editor import edit_copy
from support import hero


def test_a_giant_is_made_on_one_page(launch):
    app = launch(Foe())
    app.type("Name", "Zipacna")
    app.choose("Size", "Large and slow")
    for name in ("Portrait", "Beast", "Beast: Giant", "OK"):
        app.click(name)
    app.window.activateWindow()
    app.type("Natural armour", "3")
    app.choose("Add a skill", "Melee")
    app.mark("Melee rank", 3)
    for name in ("Add an attack", "Add a weak spot", "Add a part"):
        app.click(name)
    app.type("Body part", "Arm")
    app.type("Part’s armour", "1")
    app.choose("Lost with", "Arm")
    app.choose("Venom", "Snake oil")
    app.type("Weak spot", "Eye")
    assert (app.number("Initiative"), app.number("Claws: strike"), app.number("Armour: Body")) == ("6", "13", "3")
    creature = app.data.creature
    assert (app.data.face["beast"], creature.parts[0].armour, creature.weak_spots[0].name) == ("giant", 1, "Eye")
    assert creature.attacks[0].venom == "snake_oil" and app.document.view.notices == ()

    app.mark("Part’s wounds", 6)
    assert app.all("Claws: strike") == [] and app.data.wounds == 2
    app.click("Remove", nth=-1)
    assert app.data.creature.parts == () and app.number("Claws: strike") == "11" and app.document.view.notices == ()
    while app.document.history.canUndo():
        app.press("Ctrl+Z")
    assert app.data == Foe()


def test_gear_changes_the_numbers_and_the_side_panel_rolls_them(launch):
    app = launch(Foe(skills={"melee": 2}))
    app.choose("Add gear", "Macuahuitl")
    app.choose("Add gear", "Ichcahuipilli")
    # 10 + 2 − 2 burden − 1 for the weapon.
    assert app.number("Macuahuitl: strike") == "9"
    app.click("Macuahuitl: strike")
    assert app.find("In all").accessibleDescription().startswith("45%")
    app.mark("Melee rank", 1)
    app.mark("Melee rank", 1)
    assert dict(app.data.skills) == {} and app.all("Melee rank") == []


def test_the_generator_replaces_the_foe_in_one_step_and_keeps_the_notes(launch):
    before = Foe(name="Old", notes="Owes the king.")
    app = launch(before)
    app.menu("Generate an NPC…")
    app.choose("Role", "Assassin")
    app.choose("Strength", "Veteran")
    app.type("Seed", "42")
    app.click("Take this one")
    assert app.data == random_npc.generate("assassin", "veteran", 42, Translator("en")).changed(notes=before.notes)
    app.document.history.undo()
    assert app.data == before


def test_a_copy_is_handed_back_only_when_applied(launch):
    app, results = launch(), []
    for sheet in (as_fighter(Foe(name="Bat")).sheet, hero(name="Tok", glory=3)):
        for answer in ("Cancel", "Apply"):
            edit_copy(app.window, sheet, results.append)
            app.mark("Wounds", 2)
            app.click(answer)
        assert results == [sheet.changed(wounds=2)]
        results.clear()
