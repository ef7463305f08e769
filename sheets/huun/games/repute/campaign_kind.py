"""The campaign as a kind of document. It is apart from the others, so that a character loads none of it."""

from functools import partial
from typing import TYPE_CHECKING

from huun.core.i18n import msg
from huun.games.kind import Kind
from huun.games.repute.campaign.model import Campaign
from huun.games.repute.campaign.view import CampaignView
from huun.games.repute.drawing.look import CALLING_CARD
from huun.games.repute.kinds import CHARACTER
from huun.games.repute.pdf.pack_parts import PARTS
from huun.games.shared.campaign import report
from huun.games.shared.campaign.evenings import numbered_titles

if TYPE_CHECKING:
    from huun.pdf.pen import Pen


def _draw_evening(pen: "Pen", campaign: Campaign | None) -> None:
    from huun.games.repute.pdf.evening import draw_evening

    draw_evening(pen, campaign)


CAMPAIGN: Kind[Campaign, CampaignView] = Kind(
    id="repute-campaign",
    game="repute",
    role="campaign",
    gm_only=True,
    model=Campaign,
    derive=CampaignView,
    as_json=partial(report.as_json, CHARACTER),
    as_lines=partial(report.as_lines, CHARACTER),
    draw=_draw_evening,
    look=CALLING_CARD,
    parts=PARTS,
    evenings=numbered_titles,
    standing=None,
    new_title=msg("New campaign"),
    section=msg("Campaigns"),
    emblem=lambda _: "repute",
    summary=report.summary,
)
