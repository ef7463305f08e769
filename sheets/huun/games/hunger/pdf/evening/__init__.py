"""An evening's pack: the parts that were chosen, as one run of numbered pages, and then the heroes' sheets."""

from functools import partial

from huun.core.i18n import msg
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs
from huun.games.hunger.forecast.evening import chart
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf.evening.cast import EveningCast, evening_cast
from huun.games.hunger.pdf.evening.scene import planned, scene_strips
from huun.games.hunger.pdf.hero.layout import draw_hero
from huun.games.hunger.pdf.pack.cards import cards
from huun.games.hunger.pdf.pack.monitor import monitor
from huun.games.hunger.pdf.pack.party import party
from huun.games.hunger.pdf.pack.powers import powers
from huun.games.hunger.pdf.pack.tokens import tokens
from huun.games.hunger.pdf.pack_parts import EVENING_PARTS
from huun.games.shared.campaign.pack.contents import Contents
from huun.games.shared.campaign.pack.evening import EveningPack
from huun.games.shared.campaign.pack.forecast import forecast
from huun.games.shared.campaign.pack.scenes import story_so_far
from huun.pdf.flow import Strip, paged, ruled_rest, section
from huun.pdf.pen import Pen

_TITLES = {part.id: part.title for part in EVENING_PARTS}


def _table_pages(pen: Pen, contents: Contents, cast: EveningCast, story: list[Strip]) -> list[list[Strip]]:
    """What is cut up, laid on the table or passed round."""
    chosen = pen.options.chosen(EVENING_PARTS)
    strips = {
        # An evening with no fight needs no cards, unless they were asked for.
        "cards": cards(pen, cast.others) if "cards" in chosen and (cast.others or not chosen[1:]) else [],
        "tokens": tokens(pen, [*cast.party.groups, *cast.others]) if "tokens" in chosen else [],
        "monitor": monitor(pen, {}) if "monitor" in chosen else [],
        "party": party(pen, cast.party) if "party" in chosen else [],
    }
    each = {key: contents.marked(key, _TITLES[key], strips[key]) for key in strips}
    if not pen.options.handout:
        runs = ((*each["cards"], *each["tokens"]), each["monitor"], each["party"])
        return [page for run in runs for page in paged(pen, run)]
    # The players' few tokens would leave a page of their own nearly empty.
    told = contents.marked("story", msg("The story so far"), story)
    gifts = section(pen, msg("The heroes’ powers"), powers(pen, cast.party))
    if shared := paged(pen, (*each["tokens"], *((*gifts, *told) if "party" in chosen else ()))):
        shared[-1] += ruled_rest(pen, shared[-1], headed=True)
    return [*paged(pen, each["party"]), *shared, *paged(pen, each["monitor"])]


def draw_evening(pen: Pen, given: Campaign | None) -> None:
    campaign, options = given or Campaign(), pen.options
    pack = EveningPack(pen, EVENING_PARTS, campaign, blank=not given)
    cast = evening_cast(campaign, pack.evening, options)
    pages = pack.scene_pages(partial(scene_strips, pen, cast))
    pages += _table_pages(
        pen, pack.contents, cast, story_so_far(pen, campaign, pack.evening) if options.handout else []
    )
    outlook = partial(forecast, chart.CHARTS, pen, campaign, pack.evening)
    pack.print((GAME, motifs.frieze, ("tepeu", "kukumatz")), [planned(each) for each in cast.scenes], outlook, pages)
    if "sheets" in pack.chosen:
        heroes: list[Hero | None] = [group.sheet for group in cast.party.groups]
        for hero in heroes or [None]:
            draw_hero(pen, hero)
