from huun.games.hunger.combat import overrides
from huun.games.hunger.encounter import start
from huun.games.hunger.model.encounter import Encounter
from huun.storage import files
from support import hero
from support.fights import row


def test_a_captive_is_written_back_stabilised_unless_the_gm_says_otherwise(launch, tmp_path, qtbot):
    ix, path = hero(name="Ix"), tmp_path / "Huun" / "ix.huun"
    path.parent.mkdir()
    files.save(ix, path)
    raid = Encounter(fighters=[row(ix, "heroes"), row(hero("axe", name="Raider", tactics={"captives": True}))])
    app = launch(raid.changed(fight=overrides.set_wounds(start.open_fight(raid), 0, 6)))
    qtbot.waitUntil(lambda: any(not entry.ready_made for entry in app.document.library.entries("hunger")))
    app.turn_to("Aftermath")
    assert app.find("Taken captive").isChecked()
    app.click("Taken captive")
    assert not app.find("Stabilised").isChecked()
    app.click("Taken captive")
    app.click("Write back to all")
    assert (files.load(path).wounds, files.load(path).care.stabilised) == (6, True)
