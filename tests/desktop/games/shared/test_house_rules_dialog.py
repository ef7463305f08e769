"""Editing, sharing and taking on house rules."""

import pytest

from huun.games.hunger.model.house_rules import GroupRules
from huun.games.hunger.tables import SKILLS
from huun.storage import files
from support import hero


def opened(app):
    app.menu("House rules…")
    app.front.activateWindow()
    return app


def turn(app, index):
    app.find("Pages").setCurrentIndex(index)


def test_a_gm_edits_and_saves_and_a_player_loads_and_applies_in_one_step(launch, user, tmp_path):
    app = opened(launch(hero(name="GM")))
    app.type("Base rating", "8")
    turn(app, 1)
    app.click("On the sheet: Ball game")
    app.click("Add a skill")
    app.type("New skill", "Canoe")
    turn(app, 2)
    app.click("Add a weapon")
    app.type("Item’s name", "Club")
    user.paths += [tmp_path / "group.huun"] * 2
    app.click("Save for the group…")
    app.click("Cancel")
    assert app.data == hero(name="GM") and files.load(tmp_path / "group.huun").kind == "hunger-rules"

    app.window.workspace.add(hero(skills={"melee": 2}))
    opened(app).click("Load…")
    summary = next(label for label in app.labels() if "Canoe" in label)
    assert all(words in summary for words in ("Base rating", "Hidden: Ball game", "Club", "Melee"))
    app.click("Apply")
    assert (app.number("Melee"), app.number("Canoe"), app.all("Ball game")) == ("10", "8", [])
    assert app.document.history.count() == 1
    app.menu(
        next(a.text() for m in app.window.menus.actions() for a in m.menu().actions() if "Base rating" in a.text())
    )
    assert app.data == hero(skills={"melee": 2}) and user.told == []


@pytest.mark.parametrize(
    ("there", "in_a_tab", "told"),
    [(hero(name="Ix"), False, "other than house rules"), (GroupRules(), True, "is open"), (None, False, "other than")],
)
def test_saving_never_replaces_a_hero_an_open_file_or_an_unreadable_one(launch, user, tmp_path, there, in_a_tab, told):
    path, app = tmp_path / "taken.huun", launch()
    files.save(there, path) if there else path.write_text('{"format": 1, "kind": "hunger", "name": "Ix",')
    before = path.read_bytes()
    app.window.workspace.open([path] if in_a_tab else [])
    app.window.workspace.add(hero(house_rules={"base_rating": 8}))
    user.paths.append(path)
    opened(app).click("Save for the group…")
    assert path.read_bytes() == before and told in user.told[0]


def test_saving_replaces_older_rules(launch, user, tmp_path):
    files.save(GroupRules(), tmp_path / "group.huun")
    user.paths.append(tmp_path / "group.huun")
    opened(launch(hero(house_rules={"base_rating": 8}))).click("Save for the group…")
    assert files.load(tmp_path / "group.huun").house_rules.base_rating == 8 and user.told == []


def test_a_broken_file_is_named_and_the_edits_stay(launch, user, tmp_path):
    (tmp_path / "broken.huun").write_text("{")
    user.paths.append(tmp_path / "broken.huun")
    app = opened(launch(hero()))
    app.type("Base rating", "12")
    app.click("Load…")
    app.click("Apply")
    assert "broken.huun" in user.told[0] and app.number("Melee") == "12"


def test_a_hero_whose_house_rules_hide_every_skill_still_opens(launch):
    app = launch(hero(house_rules={"skills": [{"id": key, "hidden": True} for key in SKILLS]}))
    assert app.document.selected == app.document.view.initiative.key
    assert app.find("In all").accessibleDescription().endswith("9")
