"""Lone encounters as an evening of a campaign."""

from collections.abc import Iterator, Sequence

from huun.core.i18n import Words, joined, msg
from huun.core.identity import are_the_same
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign, Evening, Scene
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.model.house_rules import HouseRules


def _member(party: Sequence[Hero], row: Fighter) -> Hero | None:
    return None if row.sheet.is_foe else next((hero for hero in party if are_the_same(hero, row.sheet)), None)


def _is_a_heros_copy(party: Sequence[Hero], row: Fighter) -> bool:
    return not row.sheet.is_foe and (row.side == "heroes" or _member(party, row) is not None)


def _scene(party: Sequence[Hero], encounter: Encounter) -> Scene:
    rows = {hero.id: row for row in encounter.fighters if (hero := _member(party, row))}
    placed = (row.changed(count=1, sheet=Hero(id=identity)) for identity, row in rows.items())
    others = [row for row in encounter.fighters if not _is_a_heros_copy(party, row)]
    return Scene(
        name=encounter.name,
        notes=encounter.notes,
        party_rows=tuple(row for row in placed if row != Fighter(side="heroes", sheet=row.sheet)),
        encounter=encounter.changed(name="", notes="", house_rules=HouseRules(), fighters=others, fight=None),
    )


def with_encounters(campaign: Campaign, encounters: Sequence[Encounter]) -> Campaign:
    """A new evening, in which the party takes the place of the encounters' own heroes."""
    scenes = tuple(_scene(PARTY.members(campaign), encounter) for encounter in encounters)
    return campaign.append(("evenings",), Evening(scenes=scenes)) if scenes else campaign


def left_behind(campaign: Campaign, encounters: Sequence[Encounter]) -> Iterator[Words]:
    party = PARTY.members(campaign)
    for encounter in encounters:
        strangers = (row for row in encounter.fighters if _is_a_heros_copy(party, row) and not _member(party, row))
        if names := joined(row.sheet.title for row in strangers):
            yield msg("“{name}”: not of the party, and so left out: {names}.", name=encounter.title, names=names)
        if encounter.fight:
            yield msg("“{name}”: the fight under way stays in its own file.", name=encounter.title)
