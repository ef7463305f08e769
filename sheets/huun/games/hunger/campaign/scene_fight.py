"""Giving a scene a fight, and taking it away."""

from huun.core.i18n import folded
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.shared.campaign.evenings import Place


def with_fight(campaign: Campaign, place: Place, encounter: Encounter) -> Campaign:
    """The party takes the place of its heroes. Its notes join the scene's, and its name serves a nameless one."""
    scene: Scene = campaign.at(place.path)
    members = PARTY.members(campaign)

    def is_other(row: Fighter) -> bool:
        sheet = row.sheet
        known = any(
            sheet.id == hero.id or (not sheet.id and folded(sheet.name) == folded(hero.name)) for hero in members
        )
        return sheet.is_foe or (row.side == "foes" and not known)

    others = [row for row in encounter.fighters if is_other(row)]
    notes = (scene.notes, "" if encounter.notes in scene.notes else encounter.notes)
    scene = scene.changed(
        name=scene.name or encounter.name,
        notes="\n\n".join(filter(None, notes)),
        encounter=encounter.changed(name="", notes="", house_rules=HouseRules(), fighters=others, fight=None),
    )
    return campaign.put(place.path, scene)


def without_fight(campaign: Campaign, place: Place) -> Campaign:
    return campaign.put(place.path, campaign.at(place.path).changed(encounter=None, party_rows=()))
