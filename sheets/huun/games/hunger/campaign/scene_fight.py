"""Giving a scene a fight, and taking it away."""

from collections.abc import Sequence

from huun.core.identity import are_the_same
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign, Scene
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.shared.campaign.evenings import Place


def _member(party: Sequence[Hero], row: Fighter) -> Hero | None:
    return None if row.sheet.is_foe else next((hero for hero in party if are_the_same(hero, row.sheet)), None)


def _is_a_heros_copy(party: Sequence[Hero], row: Fighter) -> bool:
    return not row.sheet.is_foe and (row.side == "heroes" or _member(party, row) is not None)


def strangers(party: Sequence[Hero], encounter: Encounter) -> list[Hero]:
    """Its heroes who are not of the party."""
    return [row.sheet for row in encounter.fighters if _is_a_heros_copy(party, row) and not _member(party, row)]


def given_fight(scene: Scene, party: Sequence[Hero], encounter: Encounter) -> Scene:
    """The party takes the place of its heroes. Its notes join the scene's, and its name serves a nameless one."""
    rows = {hero.id: row for row in encounter.fighters if (hero := _member(party, row))}
    placed = (row.changed(count=1, sheet=Hero(id=identity)) for identity, row in rows.items())
    others = [row for row in encounter.fighters if not _is_a_heros_copy(party, row)]
    notes = (scene.notes, "" if encounter.notes in scene.notes else encounter.notes)
    return scene.changed(
        name=scene.name or encounter.name,
        notes="\n\n".join(filter(None, notes)),
        party_rows=[row for row in placed if row != Fighter(side="heroes", sheet=row.sheet)],
        encounter=encounter.changed(name="", notes="", house_rules=HouseRules(), fighters=others, fight=None),
    )


def with_fight(campaign: Campaign, place: Place, encounter: Encounter) -> Campaign:
    return campaign.put(place.path, given_fight(campaign.at(place.path), PARTY.members(campaign), encounter))


def without_fight(campaign: Campaign, place: Place) -> Campaign:
    return campaign.put(place.path, campaign.at(place.path).changed(encounter=None, party_rows=()))
