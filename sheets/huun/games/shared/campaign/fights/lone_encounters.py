"""Lone encounters becoming scenes' fights, with the party in place of their own heroes."""

from collections.abc import Iterator, Sequence
from typing import Any

from huun.core.i18n import Words, joined, msg
from huun.core.identity import are_the_same
from huun.core.model import CharacterDocument
from huun.games.shared.campaign.evenings import Place
from huun.games.shared.campaign.fights.model import Campaign, K
from huun.games.shared.campaign.fights.scene_fights import AnyFights
from huun.games.shared.campaign.scene_edits import insert_scene
from huun.games.shared.encounter.model import Encounter

_Party = Sequence[CharacterDocument]


def _member(party: _Party, row: Any) -> CharacterDocument | None:
    return None if row.sheet.is_foe else next((hero for hero in party if are_the_same(hero, row.sheet)), None)


def _is_a_heros_copy(party: _Party, row: Any) -> bool:
    return not row.sheet.is_foe and (row.side == "heroes" or _member(party, row) is not None)


def strangers(party: _Party, encounter: Encounter) -> list[CharacterDocument]:
    """Its heroes who are not of the party."""
    return [row.sheet for row in encounter.fighters if _is_a_heros_copy(party, row) and not _member(party, row)]


def with_fight(fights: AnyFights, campaign: K, place: Place, encounter: Encounter) -> K:
    """Its notes join the scene's, and its name serves a nameless one."""
    scene, party, rules = campaign.at(place.path), fights.party.members(campaign), fights.blank.house_rules
    others = [row for row in encounter.fighters if not _is_a_heros_copy(party, row)]
    notes = (scene.notes, "" if encounter.notes in scene.notes else encounter.notes)
    scene = scene.changed(
        name=scene.name or encounter.name,
        notes="\n\n".join(filter(None, notes)),
        party_rows=fights.party_rows({hero.id: row for row in encounter.fighters if (hero := _member(party, row))}),
        encounter=encounter.changed(name="", notes="", house_rules=rules, fighters=others, fight=None),
    )
    return campaign.put(place.path, scene)


def without_fight(campaign: K, place: Place) -> K:
    return campaign.put(place.path, campaign.at(place.path).changed(encounter=None, party_rows=()))


def as_scene(fights: AnyFights, campaign: K, place: Place, encounter: Encounter) -> K:
    """A campaign that lacks the place's evening gets one more."""
    campaign = campaign if campaign.evenings[place.evening :] else campaign.append(("evenings",), {})
    return with_fight(fights, insert_scene(campaign, place), place, encounter)


def with_encounters(fights: AnyFights, campaign: K, encounters: Sequence[Encounter]) -> K:
    """As a new evening."""
    evening = len(campaign.evenings)
    for index, encounter in enumerate(encounters):
        campaign = as_scene(fights, campaign, Place(evening, index), encounter)
    return campaign


def left_behind(fights: AnyFights, campaign: Campaign, encounters: Sequence[Encounter]) -> Iterator[Words]:
    for encounter in encounters:
        if names := joined(hero.title for hero in strangers(fights.party.members(campaign), encounter)):
            yield msg("“{name}”: not of the party, and so left out: {names}.", name=encounter.title, names=names)
        if encounter.at(("fight",)):
            yield msg("“{name}”: the fight under way stays in its own file.", name=encounter.title)
