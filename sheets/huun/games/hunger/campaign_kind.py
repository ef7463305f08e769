"""The campaign as a kind of document. It is apart from the others, so that a hero loads no combat."""

from functools import partial
from typing import TYPE_CHECKING

from huun.core.i18n import msg
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.kinds import HERO
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.pdf.pack_parts import EVENING_PARTS
from huun.games.kind import Kind
from huun.games.shared.campaign import report
from huun.games.shared.campaign.evenings import numbered_titles

if TYPE_CHECKING:
    from huun.pdf.pen import Pen


def _draw_evening(pen: "Pen", campaign: Campaign | None) -> None:
    from huun.games.hunger.pdf.evening import draw_evening

    draw_evening(pen, campaign)


CAMPAIGN: Kind[Campaign, CampaignView] = Kind(
    id="hunger-campaign",
    game="hunger",
    role="campaign",
    gm_only=True,
    model=Campaign,
    derive=CampaignView,
    as_json=partial(report.as_json, HERO),
    as_lines=partial(report.as_lines, HERO),
    draw=_draw_evening,
    parts=EVENING_PARTS,
    evenings=numbered_titles,
    new_title=msg("New campaign"),
    section=msg("Campaigns"),
    emblem=lambda _: "icon",
    summary=report.summary,
    ruled_numbers=partial(report.ruled_numbers, lambda sheet: {**sheet.numbers, **HERO.ruled_numbers(sheet)}),
)
