"""The campaign as a kind of document. It is apart from the others, so that a character loads no combat."""

from functools import partial
from typing import TYPE_CHECKING

from huun.core.i18n import msg
from huun.games.karma.campaign.view import CampaignView
from huun.games.karma.drawing.motifs import EMBLEM, LOOK
from huun.games.karma.kinds import CHARACTER
from huun.games.karma.model.campaign import Campaign
from huun.games.karma.pdf.evening_parts import EVENING_PARTS
from huun.games.kind import Kind
from huun.games.shared.campaign import report
from huun.games.shared.campaign.evenings import numbered_titles

if TYPE_CHECKING:
    from huun.pdf.pen import Pen


def _draw_evening(pen: "Pen", campaign: Campaign | None) -> None:
    from huun.games.karma.pdf.evening import draw_evening

    draw_evening(pen, campaign)


CAMPAIGN: Kind[Campaign, CampaignView] = Kind(
    id="karma-campaign",
    game="karma",
    role="campaign",
    gm_only=True,
    model=Campaign,
    derive=CampaignView,
    as_json=partial(report.as_json, CHARACTER),
    as_lines=partial(report.as_lines, CHARACTER),
    draw=_draw_evening,
    look=LOOK,
    parts=EVENING_PARTS,
    evenings=numbered_titles,
    standing=CHARACTER.standing,
    ruled_numbers=partial(report.ruled_numbers, CHARACTER.ruled_numbers),
    new_title=msg("New Karma campaign"),
    section=msg("Campaigns"),
    emblem=lambda _: EMBLEM,
    summary=report.summary,
)
