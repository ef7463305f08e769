"""An evening's pack: the parts that were chosen, as one run of numbered pages, and then the heroes' sheets."""

from huun.core.i18n import joined, msg
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf.evening.cast import EveningCast, evening_cast
from huun.games.hunger.pdf.evening.forecast import forecast
from huun.games.hunger.pdf.evening.scene import planned, scene_strips
from huun.games.hunger.pdf.hero.layout import draw_hero
from huun.games.hunger.pdf.pack.cards import cards
from huun.games.hunger.pdf.pack.monitor import monitor
from huun.games.hunger.pdf.pack.party import party
from huun.games.hunger.pdf.pack.powers import powers
from huun.games.hunger.pdf.pack.tokens import tokens
from huun.games.hunger.pdf.pack_parts import EVENING_PARTS
from huun.games.shared.campaign.evenings import evening_to_print, numbered_titles
from huun.games.shared.campaign.pack.contents import Contents
from huun.games.shared.campaign.pack.cover import Cover, plan
from huun.games.shared.campaign.pack.scenes import gm_notes, scene_pages, story_so_far
from huun.pdf.flow import Letterhead, Strip, paged, room_under, ruled_rest, section
from huun.pdf.options import HANDOUT
from huun.pdf.pen import Pen

_TITLES = {part.id: part.title for part in EVENING_PARTS}


def _scenes(pen: Pen, contents: Contents, cast: EveningCast) -> list[list[Strip]]:
    each = (
        contents.marked(n, joined((f"{n + 1}.", staged.scene.title), " "), scene_strips(pen, cast, n))
        for n, staged in enumerate(cast.scenes)
    )
    return scene_pages(pen, each)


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
    campaign, options, contents = given or Campaign(), pen.options, Contents(pen)
    chosen, evening = options.chosen(EVENING_PARTS), evening_to_print(campaign, options.evening if given else None)
    cast = evening_cast(campaign, evening, options)
    name = HANDOUT if options.handout else campaign.title if given else msg("Campaign")
    letterhead = Letterhead(name, GAME, motifs.frieze)
    pages = _scenes(pen, contents, cast) if "scenes" in chosen else []
    pages += _table_pages(pen, contents, cast, story_so_far(pen, campaign, evening) if options.handout else [])
    if "overview" in chosen:
        cover = Cover(
            letterhead, numbered_titles(campaign)[evening] if campaign.evenings else "", ("tepeu", "kukumatz")
        )
        lines = plan(pen, contents, [planned(staged) for staged in cast.scenes])
        top = (*cover.opening(pen), *gm_notes(pen, campaign.notes), *lines)
        outlook = forecast(pen, campaign, evening, room_under(pen, top)) if cast.scenes else []
        front = paged(pen, (*top, *outlook))
        front[-1] += ruled_rest(pen, front[-1], headed=True)
        contents.number([*front, *pages])
        cover.print(pen, [*front, *pages])
    else:
        letterhead.print(pen, pages or ([] if "sheets" in chosen else [ruled_rest(pen, [], headed=True)]))
    if "sheets" in chosen:
        heroes: list[Hero | None] = [group.sheet for group in cast.party.groups]
        for hero in heroes or [None]:
            draw_hero(pen, hero)
