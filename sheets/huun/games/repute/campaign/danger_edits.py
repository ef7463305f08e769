"""Arranging a scene's dangers."""

from collections.abc import Sequence

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.repute.campaign.facing import named_in
from huun.games.repute.campaign.model import Campaign, Evening, Scene, SceneDanger
from huun.games.repute.campaign.party import PARTY
from huun.games.repute.model import Danger, Dangers
from huun.games.shared.campaign.evenings import Place


def _in_a_scene(danger: Danger) -> SceneDanger:
    return SceneDanger.model_validate(danger.model_dump())


def add(campaign: Campaign, place: Place, danger: Danger) -> Campaign:
    return campaign.append((*place.path, "dangers"), _in_a_scene(danger))


def move(campaign: Campaign, place: Place, index: int, to: int) -> Campaign:
    dangers = list(campaign.at(place.path).dangers)
    dangers.insert(max(0, to), dangers.pop(index))
    return campaign.put((*place.path, "dangers"), dangers)


def toggle_target(campaign: Campaign, place: Place, index: int, identity: str) -> Campaign:
    """Once it is against them all, it is against newcomers too."""
    party, path = PARTY.members(campaign), (*place.path, "dangers", index)
    ids = {one.id for one in named_in(campaign.at(path), party)} ^ {identity}
    if not ids:
        raise HuunError(msg("A danger is against at least one character. Choose another first, or remove the danger."))
    against = [] if len(ids) == len(party) else [one.id for one in party if one.id in ids]
    return campaign.changed(party=party).put((*path, "against"), against)


def with_lists(campaign: Campaign, lists: Sequence[Dangers]) -> Campaign:
    """A new evening, with a scene for each list of dangers."""
    scenes = [Scene(name=each.name, notes=each.notes, dangers=tuple(map(_in_a_scene, each.dangers))) for each in lists]
    return campaign.append(("evenings",), Evening(scenes=tuple(scenes))) if scenes else campaign
