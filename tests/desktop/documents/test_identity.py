from huun.core.i18n import Translator
from huun.exchange.roster_import import file_all
from huun.games.hunger.kinds import HERO
from huun.games.hunger.model.encounter import Encounter
from huun.storage import files
from support import hero


def test_whoever_huun_makes_gets_an_id_and_an_opened_file_does_not(launch, tmp_path):
    (library := tmp_path / "Huun").mkdir()
    files.save(hero(name="Old"), library / "Old.huun")
    files.save(hero(name="Ana", id="a"), library / "Ana.huun")
    driver = launch()
    workspace = driver.window.workspace
    for kind in ("karma", "repute", "hunger"):
        workspace.new(kind)
    rolled = driver.data.id
    driver.menu("Random hero")
    assert (driver.data.id, bool(driver.data.skills)) == (rolled, True)
    workspace.open_example(HERO.examples(Translator("en"))[0])
    workspace.library.entries()
    card = workspace.library.contents.cards[str(library / "Ana.huun")]
    next(o for o in driver.window.library_actions.offers(card) if o.title.english == "Duplicate").run()
    made = [library / "Ana 2.huun", *file_all([hero(name="Row")], library, "")]
    ids = {*(each.data.id for each in workspace.documents), *(files.load(path).id for path in made)}
    assert len(ids - {"", "a"}) == 6
    workspace.open([library / "Old.huun"])
    assert (driver.data.id, driver.document.modified) == ("", False)


def test_an_encounters_copy_follows_a_renamed_hero_in_one_click(launch, qtbot, user, tmp_path):
    (library := tmp_path / "Huun").mkdir()
    files.save(renamed := hero(name="Ix Ana", id="a", wounds=2), library / "Ix Ana.huun")
    rows = [{"side": "heroes", "arrives": 2, "sheet": hero(name="Ana", id="a")}]
    driver = launch(Encounter.model_validate({"name": "Ford", "fighters": rows}))
    driver.menu("Add all my heroes")
    assert user.told == ["All your heroes are here already."]
    qtbot.waitUntil(lambda: bool(driver.all("Refresh from the library")))
    driver.click("Refresh from the library")
    assert [(row.sheet, row.arrives) for row in driver.data.fighters] == [(renamed, 2)]
    assert not driver.all("Refresh from the library")
