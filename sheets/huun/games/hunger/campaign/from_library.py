"""Lone encounters as an evening of a campaign."""

from collections.abc import Iterator, Sequence

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.campaign.scene_fight import given_fight, strangers
from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.campaign import Campaign, Evening, Scene
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero


def heroes_in(encounter: Encounter) -> list[Hero]:
    return strangers((), encounter)


def with_encounters(campaign: Campaign, encounters: Sequence[Encounter]) -> Campaign:
    """A new evening, in which the party takes the place of the encounters' own heroes."""
    scenes = tuple(given_fight(Scene(), PARTY.members(campaign), encounter) for encounter in encounters)
    return campaign.append(("evenings",), Evening(scenes=scenes)) if scenes else campaign


def left_behind(campaign: Campaign, encounters: Sequence[Encounter]) -> Iterator[Words]:
    for encounter in encounters:
        if names := joined(hero.title for hero in strangers(PARTY.members(campaign), encounter)):
            yield msg("“{name}”: not of the party, and so left out: {names}.", name=encounter.title, names=names)
        if encounter.fight:
            yield msg("“{name}”: the fight under way stays in its own file.", name=encounter.title)
