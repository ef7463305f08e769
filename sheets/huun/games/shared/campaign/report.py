"""A campaign for `huun show`, in any game."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from huun.core.i18n import Words, joined, msg, msg_n
from huun.core.numbers import Number, of_several
from huun.games.kind import AnyKind
from huun.games.shared.campaign.model import Campaign
from huun.games.shared.campaign.view import CampaignView
from huun.games.shared.report import section


def summary(campaign: Campaign) -> Words:
    heroes, evenings = len(campaign.party), len(campaign.evenings)
    return joined((msg_n("{n} hero", "{n} heroes", heroes), msg_n("{n} evening", "{n} evenings", evenings)), " · ")


def as_json(character: AnyKind, view: CampaignView[Any, Any, Any]) -> dict[str, object]:
    pairs = zip(view.members, view.sheets, strict=True)
    return {"party": [{"kind": character.id, "name": one.name, **character.as_json(sheet)} for one, sheet in pairs]}


def as_lines(character: AnyKind, view: CampaignView[Any, Any, Any]) -> Iterator[Words]:
    yield from section(msg("Party"), ((one.title, character.summary(one)) for one in view.members))
    for index, evening in enumerate(view.campaign.evenings):
        yield from section(evening.title(index), ((s.title, msg("done") if s.done else "") for s in evening.scenes))
    if view.campaign.notes.strip():
        yield from ("", msg("GM notes"), view.campaign.notes)


def ruled_numbers(own: Callable[[Any], Mapping[str, Number]], view: CampaignView[Any, Any, Any]) -> dict[str, Number]:
    """`own` gives those of one sheet."""
    return of_several((one.id, one.title, own(sheet)) for one, sheet in zip(view.members, view.sheets, strict=True))
