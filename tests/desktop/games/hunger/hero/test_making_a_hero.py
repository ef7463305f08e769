"""The sheet, used with real clicks and keys. Expected numbers are the mock-up's or worked out from the book."""

import pytest
from PIL import Image
from PySide6.QtWidgets import QAbstractButton

from huun.storage import files
from support import SAMPLE, Printout, hero, image_of


def test_a_hero_is_built_undone_saved_reopened_and_printed(launch, user, tmp_path):
    app = launch()
    app.click("New hero", nth=-1)
    app.keys("Иш-Сакнит")
    app.type("City", "Тикаль")
    ranks = {"Melee": 3, "Throwing": 2, "Stealth": 2, "Tracking": 1, "Athletics": 2, "Awareness": 1, "Survival": 1}
    for skill, rank in ranks.items():
        app.mark(f"{skill} rank", rank)
    app.mark("Tepeu’s patronage", 2)
    app.turn_to("Gear")
    for item in ("Macuahuitl", "Darts with atlatl", "Wicker shield", "Euatl", "Pamitli"):
        app.click(f"Add: {item}")
    app.turn_to("Sheet")
    app.mark("Wounds", 4)
    assert app.number("Melee") == "10"

    assert app.window.menus.undo.text() == "Undo: 4 wounds"
    app.press("Ctrl+Z")
    app.press("Ctrl+Z")
    app.press("Ctrl+Shift+Z")
    app.mark("Wounds", 1)
    shown = {
        "Melee": "13",
        "Athletics": "12",
        "Lore": "8",
        "Macuahuitl: strike": "12",
        "Macuahuitl: parry": "11",
        "Darts with atlatl: throw": "13",
        "Wicker shield: block": "14",
        "Wicker shield: block against missiles": "17",
        "Initiative": "7",
        "Dash, in metres": "13\xa0m",
        "Skill points spent": "18/18",
    }
    assert {name: app.number(name) for name in shown} == shown

    user.paths.append(tmp_path / "hero")
    app.press("Ctrl+S")
    assert user.suggested[-1].endswith("Иш-Сакнит.huun")
    app.press("Ctrl+W")
    assert app.document is None
    user.paths.append(tmp_path / "hero.huun")
    app.press("Ctrl+O")
    assert {name: app.number(name) for name in shown} == shown
    assert "Иш-Сакнит" in app.window.windowTitle()
    sample = files.load(SAMPLE)
    assert app.data.id
    assert app.data.changed(id="", house_rules=sample.house_rules) == sample.changed(city="Тикаль", notes="")

    app.turn_to("Print preview")
    app.click("Ratings: As it stands")
    app.choose("Language", "Русский")
    user.paths.append(tmp_path / "hero.pdf")
    app.click("Export PDF…")
    page, _ = Printout(tmp_path / "hero.pdf").pages
    assert page.after("Имя") == ["Иш-Сакнит"]
    assert page.after("Ближний бой") == ["13"]
    assert page.after("Макуавитль", 3) == ["12", "11", "2"]
    assert user.told == []


def test_clicking_the_last_mark_clears_it(launch):
    app = launch(hero(skills={"melee": 2}, wounds=3, patronage={"tepeu": 1}))
    for name, step in (("Melee rank", 2), ("Wounds", 3), ("Tepeu’s patronage", 1)):
        app.mark(name, step)
    assert (app.data.skills["melee"], app.data.wounds, app.data.patronage.tepeu) == (1, 2, 0)


def test_the_fourth_box_lifts_own_skills_and_damage_but_not_hurakan(launch):
    app = launch(hero("axe"))
    app.mark("Tepeu’s patronage", 4)
    assert [app.number(name) for name in ("Melee", "Athletics", "Lore", "Damage: strike")] == ["16", "13", "10", "2"]


def test_selecting_a_number_explains_it(launch):
    app = launch(files.load(SAMPLE))
    app.click("Initiative")
    assert app.all("Initiative: 7\nHuman size  9\nEuatl (burden)  −1\n1 wound  −1")


def test_broken_rules_warn_and_do_not_block(launch):
    app = launch(hero("wooden_shield", skills={"melee": 3, "lore": 3, "craft": 3}))
    app.mark("Rites rank", 2)
    assert app.number("Skill points spent") == "21/18"
    assert "3 skill points too many are spent." in app.labels()
    app.turn_to("Gear")
    app.click("Add: Pack")
    assert "Back: there is room for only one of these: Wooden shield, Pack." in app.labels()
    app.choose("Place", "Hands")
    assert not any("room for only one" in label for label in app.labels())


def test_a_write_in_skill_is_added_ranked_and_removed(launch):
    app = launch(hero(patronage={"kukumatz": 1}))
    field = app.type("Add a skill of Kukumatz", "Звездочтение")
    app.mark("Звездочтение rank", 2)
    assert (app.number("Звездочтение"), app.number("Skill points spent")) == ("13", "3/18")
    field.setFocus()
    field.selectAll()
    app.press("Backspace")
    app.press("Tab")
    assert (app.data.own_skills, dict(app.data.skills)) == ((), {})
    app.press("Ctrl+Z")
    assert app.number("Звездочтение") == "13"


def test_quick_starts_take_one_click_and_one_undo(launch):
    app = launch(hero())
    app.menu("Fixed array")
    assert sorted(app.data.skills.values()) == [1, 1, 1, 2, 2, 2, 3]
    app.click("Suggest a name")
    named = app.data
    assert named.name
    app.click("Random hero")
    assert app.data.gear
    assert app.document.view.notices == ()
    app.press("Ctrl+Z")
    assert app.data == named


def test_sacrifices_and_bloodletting_fill_the_boxes(launch):
    app = launch(hero())
    app.turn_to("Blood rites")
    app.click("Record a sacrifice")
    for quality in ("noble", "kin", "willing"):
        app.click(quality)
    assert "Offered: 60 lives. Level 3 needs 340 more." in app.labels()
    app.click("Bloodletting: +1 level for this scene, up to 3")
    app.turn_to("Sheet")
    assert app.number("Melee") == "13"


def test_tattoo_spirit_and_wear(launch):
    app = launch(hero())
    app.turn_to("Sorcery")
    app.choose("Tattoo: Chimi", "permanent")
    app.click("Jaguar")
    assert ([t.bacab for t in app.data.tattoos], app.data.spirit) == (["chimi"], "jaguar")
    app.turn_to("Gear")
    assert app.number("Armour: Head") == "1"
    app.mark("Wear", 3)
    assert app.number("Armour: Head") == "0"
    app.click("Remove")
    assert app.data.gear == ()


@pytest.mark.parametrize(("query", "found"), [("копье", "Копьё"), ("Ч'АК", "Топор"), ("блок –4", "Плетёный щит")])
def test_the_catalogue_is_searched_as_people_type(launch, query, found):
    app = launch(hero(), language="ru")
    app.turn_to("Снаряжение")
    app.type("Поиск по каталогу", query)
    names = [b.accessibleName() for b in app.window.findChildren(QAbstractButton) if b.isVisible()]
    assert f"Добавить: {found}" in names
    assert "Добавить: Лук" not in names


def test_a_portrait_is_chosen_and_outlives_its_file(launch, user, tmp_path):
    from huun.core.portrait import portrait_jpeg

    photo = tmp_path / "photo.png"
    Image.new("RGB", (1500, 3000), "#00C000").save(photo)
    app = launch(hero())
    user.paths += [SAMPLE, photo]
    app.click("Portrait")
    app.click("Use a photo…")
    assert "ix-saknit.huun could not be read as a picture" in user.told[0]
    app.click("Use a photo…")
    app.click("OK")
    photo.unlink()
    assert image_of(portrait_jpeg(app.data.portrait)).size == (320, 640)
    picture = app.find("Portrait").grab().toImage()
    assert picture.pixelColor(picture.rect().center()).green() == pytest.approx(0xC0, abs=4)
