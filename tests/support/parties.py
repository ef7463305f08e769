"""A small campaign for tests. A step of healing takes three days, and everyone's base rating is 10."""

from huun.games.hunger.campaign.scene_encounter import encounter_of, with_encounter
from huun.games.hunger.combat import overrides
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.model.campaign import Campaign
from huun.games.shared.campaign.evenings import Place
from support import hero

ALL = ("a", "b", "c")
FORD = Place(0, 0)
ANA, BOL, CHEL, RAIDER, OTHER_RAIDER, LURKER = range(6)


def small_campaign(ana=(), bol=(), chel=()):
    party = [
        hero("spear", "wicker_shield", id="a", name="Ana", skills={"melee": 2}).changed(**dict(ana)),
        hero("axe", id="b", name="Bol", skills={"healing": 3}).changed(**dict(bol)),
        hero(id="c", name="Chel", skills={"stealth": 1}).changed(**dict(chel)),
    ]
    foes = [
        {"count": 2, "sheet": hero("axe", name="Raider", kind="hunger-foe")},
        {"hidden": True, "sheet": hero(name="Lurker", kind="hunger-foe")},
    ]
    scene = {"name": "Ford", "notes": "The guide lies", "encounter": {"fighters": foes}}
    rules = {"healing_pace": "flat", "healing_days": 3}
    return Campaign.model_validate(
        {"name": "Rains", "house_rules": rules, "party": party, "evenings": [{"scenes": [scene]}]}
    )


def fought(campaign, wounds, change=lambda fight: fight):
    """With the fight at the ford played to these wounds."""
    encounter = encounter_of(campaign, FORD)
    fight = open_fight(encounter)
    for who, count in enumerate(wounds):
        fight = overrides.set_wounds(fight, who, count)
    return with_encounter(campaign, FORD, encounter.changed(fight=change(fight)))
