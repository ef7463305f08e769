"""A campaign's scenes on paper."""

from huun.core.i18n import joined, msg
from huun.games.hunger import GAME
from huun.games.hunger.drawing.motifs import frieze
from huun.games.hunger.model.campaign import Campaign
from huun.pdf.flow import Letterhead, listed, paged, prose, ruled_rest, section
from huun.pdf.pen import Pen


def draw_evening(pen: Pen, campaign: Campaign | None) -> None:
    campaign = campaign or Campaign()
    letterhead = Letterhead(campaign.title, GAME, frieze)
    strips = [*letterhead.name_in_full(pen), *listed(pen, msg("Party"), (hero.title for hero in campaign.party))]
    for index, evening in enumerate(campaign.evenings):
        scenes = (joined((scene.title, scene.read_aloud, scene.notes), "\n") for scene in evening.scenes)
        strips += listed(pen, msg("Evening {n}", n=index + 1), (evening.name, *scenes))
    pages = paged(pen, (*strips, *section(pen, msg("Notes"), prose(pen, campaign.notes)))) or [[]]
    pages[-1] += ruled_rest(pen, pages[-1])
    letterhead.print(pen, pages)
