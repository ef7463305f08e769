"""A campaign's hero and a scene's fight open in their own editors, with the campaign's history."""

import pytest

from huun.games.hunger.kinds import HERO
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from huun_desktop.games.hunger.campaign.open_campaign import open_fight
from huun_desktop.games.shared.campaign.members import open_member


@pytest.fixture
def app(launch):
    scene = {"name": "Ford", "encounter": {"fighters": [{"count": 2, "sheet": {"name": "Raider"}}]}}
    party = [{"id": "a", "name": "Ana", "skills": {"melee": 2}}, {"name": "Ek"}]
    data = {"name": "Rains", "house_rules": {"base_rating": 11}, "party": party, "evenings": [{"scenes": [scene]}]}
    return launch(Campaign.model_validate(data))


def test_a_hero_is_edited_under_the_campaigns_rules_and_undone_with_it(app):
    window, campaign = app.window, app.document
    campaign.edit("Rename", lambda data: data.changed(name="Drought"))
    open_member(campaign, HERO, "a")
    assert window.view.document.view.skills["melee"].rating.value == 11 + 2
    app.type("Name", "Ix")
    assert (campaign.data.party[0].name, campaign.data.party[0].id) == ("Ix", "a")
    window.menus.undo.trigger()
    assert window.view.document.data.name == "Ana"
    window.menus.undo.trigger()
    assert (window.view.document, campaign.data.name) == (campaign, "Rains")


def test_a_scene_meets_the_party_and_stores_only_its_foes(app):
    window, campaign = app.window, app.document
    fight = open_fight(campaign, Place(0, 0))
    assert [row.sheet.name for row in fight.data.fighters] == ["Ana", "Ek", "Raider"]
    app.click("Remove", 1)
    fight.edit("Late", lambda data: data.put(("fighters", 0, "arrives"), 3).put(("fighters", 0, "sheet", "wounds"), 2))
    assert [(row.sheet.name, row.arrives) for row in fight.data.fighters] == [("Ana", 3), ("Raider", 1)]
    assert [(hero.name, hero.wounds) for hero in campaign.data.party] == [("Ana", 2), ("Ek", 0)]
    assert (
        campaign.data.evenings[0].scenes[0].encounter.fighters
        == campaign.saved.evenings[0].scenes[0].encounter.fighters
    )
    app.click("Campaign")
    assert window.view.document is campaign
