"""An evening's pack: the parts that were chosen, as one run of numbered pages, and then the characters' cards."""

from collections.abc import Iterator, Sequence
from functools import partial

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg, msg_n
from huun.drawing.palette import ACCENT, INK, RULE
from huun.drawing.shapes import Box
from huun.games.repute import GAME
from huun.games.repute.campaign import grid
from huun.games.repute.campaign.complications import complications
from huun.games.repute.campaign.facing import Cell, cells, danger_words
from huun.games.repute.campaign.model import Campaign, Scene
from huun.games.repute.campaign.party import PARTY
from huun.games.repute.drawing import motifs
from huun.games.repute.forecast import charts, wording
from huun.games.repute.forecast.evening import evening_forecast
from huun.games.repute.model import Character
from huun.games.repute.pdf.character import draw_character
from huun.games.repute.pdf.pack_parts import PARTS
from huun.games.repute.pdf.parts import formula, outcomes
from huun.games.repute.pdf.party import summary_card
from huun.games.repute.rules.dangers import title_of
from huun.games.repute.text.house_rules import moves_lines
from huun.games.shared.campaign.evenings import evening_to_print, numbered_titles, to_play
from huun.games.shared.campaign.pack import scenes as frames
from huun.games.shared.campaign.pack.contents import Contents
from huun.games.shared.campaign.pack.cover import Cover, Planned, plan
from huun.pdf import flow
from huun.pdf.flow import BODY, NAMED, SMALL, Column, Letterhead, Strip
from huun.pdf.options import HANDOUT
from huun.pdf.pen import PT, Pen

_SIZE = 9 * PT
_ACROSS = 6


def _forecast(pen: Pen, campaign: Campaign, evening: int) -> list[Strip]:
    places = to_play(campaign, evening) if campaign.evenings else []
    if not (campaign.party and any(campaign.at(place.path).dangers for place in places)):
        return []
    try:
        found = evening_forecast(campaign, places)
    except HuunError as error:
        return flow.section(pen, msg("Forecast"), flow.prose(pen, error.words))
    head = Strip(charts.LOSSES_HEAD * _SIZE, partial(charts.losses_head, pen, size=_SIZE), True)
    losses = (
        Strip(charts.LOSSES_ROW * _SIZE, partial(charts.losses_row, pen, name=name, fate=fate, size=_SIZE), head=head)
        for name, fate in zip(found.names, found.end.fates, strict=True)
    )
    verdict = Strip(charts.VERDICT * _SIZE, partial(charts.verdict, pen, share=found.end.hero_out, size=_SIZE), True)
    strips = (verdict, Strip(2), head, *losses, Strip(1), *flow.prose(pen, wording.ASSUMED, SMALL))
    return flow.section(pen, msg("Forecast"), strips)


def _grid(pen: Pen, scene: Scene, rows: Sequence[Sequence[Cell]], first: int) -> Iterator[Strip]:
    """For so many of the party as fit across."""

    def places(box: Box, row: Sequence[Cell]) -> Iterator[tuple[Cell, Box]]:
        some = row[first : first + _ACROSS]
        columns = box._replace(x=box.x + 66, w=box.w - 66).columns(max(4, len(some)), 0.5)
        return zip(some, columns, strict=False)

    def draw_head(box: Box) -> None:
        for cell, place in places(box, rows[0]):
            grid.draw_character(pen, place, cell.character, _SIZE)

    def draw_row(index: int, box: Box) -> None:
        pen.rule(box.x, box.right, box.y, RULE, 0.12)
        grid.draw_danger(pen, box._replace(w=65), index + 1, scene.dangers[index], _SIZE)
        for cell, place in places(box.inset(0, 0.3), rows[index]):
            grid.draw_cell(pen, place, cell, _SIZE)

    yield (head := Strip(grid.HEAD * _SIZE, draw_head, True))
    yield from (Strip(grid.ROW * _SIZE + 0.8, partial(draw_row, n), head=head) for n in range(len(rows)))


def _dangers(pen: Pen, campaign: Campaign, scene: Scene) -> list[Strip]:
    """The table below the grid has the notes, and any name that the grid had to cut."""
    rows = [cells(campaign, scene, danger) for danger in scene.dangers]
    firsts = range(0, len(campaign.party) if rows else 0, _ACROSS)
    told = (
        (f"{n}. {pen.say(title_of(danger))}", joined(("" if firsts else danger_words(danger), danger.note), "\n"))
        for n, danger in enumerate(scene.dangers, 1)
        if danger.note.strip() or not firsts or len(danger.name) > 36
    )
    notes = flow.table(pen, (Column("", 66, NAMED), Column("", 124, BODY)), told)
    strips = (*(strip for first in firsts for strip in _grid(pen, scene, rows, first)), Strip(1.5), *notes)
    return flow.section(pen, msg("Dangers"), strips, grid.KEY if firsts else "")


def _colour(scene: Scene) -> str:
    return ACCENT if scene.dangers else INK


def _scene(pen: Pen, campaign: Campaign, number: int, scene: Scene) -> list[Strip]:
    return [
        *frames.heading(pen, number, scene, _colour(scene)),
        *frames.read_aloud(pen, scene.read_aloud, msg("Read aloud")),
        *frames.gm_notes(pen, scene.notes),
        *_dangers(pen, campaign, scene),
    ]


def _planned(scene: Scene) -> Planned:
    count = msg_n("{n} danger", "{n} dangers", len(scene.dangers)) if scene.dangers else ""
    return Planned(
        scene, joined(map(title_of, scene.dangers), " · ") if len(scene.dangers) < 5 else count, _colour(scene)
    )


def _party(pen: Pen, campaign: Campaign, evening: int) -> list[Strip]:
    """The GM's has the complications, and the players' what they have heard."""
    party, rules, handout = PARTY.members(campaign), campaign.house_rules, pen.options.handout
    suggested = () if handout else ((each.cause, each.text) for each in complications(party))
    cut: list[tuple[Words, Words]] = [(msg("Name"), one.name) for one in party if len(one.name) > 30]
    return [
        *(frames.story_so_far(pen, campaign, evening) if handout else []),
        *flow.section(pen, msg("Party"), (strip for one in party for strip in summary_card(pen, one, pen.area.w))),
        *flow.in_full(pen, cut),
        *flow.section(pen, msg("Luck roll"), [Strip(11, partial(outcomes, pen, rules))], formula(rules)),
        *flow.listed(pen, msg("The group’s moves"), moves_lines(rules)),
        *flow.section(
            pen,
            msg("Complications"),
            flow.table(pen, (Column("", 66, NAMED), Column("", 124, BODY)), suggested),
            msg("ours, not the book’s"),
        ),
    ]


def draw_evening(pen: Pen, given: Campaign | None) -> None:
    campaign, options, contents = given or Campaign(), pen.options, Contents(pen)
    chosen, evening = options.chosen(PARTS), evening_to_print(campaign, options.evening if given else None)
    scenes = campaign.evenings[evening].scenes if campaign.evenings else ()
    name = HANDOUT if options.handout else campaign.title if given else msg("Campaign")
    letterhead = Letterhead(name, GAME, motifs.frieze)
    each = (
        contents.marked(n, joined((f"{n + 1}.", scene.title), " "), _scene(pen, campaign, n + 1, scene))
        for n, scene in enumerate(scenes if "scenes" in chosen else ())
    )
    pages = frames.scene_pages(pen, each)
    if "party" in chosen:
        pages += frames.scene_pages(pen, [contents.marked("party", msg("Party"), _party(pen, campaign, evening))])
    if "overview" in chosen:
        title = numbered_titles(campaign)[evening] if campaign.evenings else ""
        cover = Cover(letterhead, title, ("repute", "repute-dangers"))
        lines = plan(pen, contents, [_planned(scene) for scene in scenes])
        strips = (
            *cover.opening(pen),
            *frames.gm_notes(pen, campaign.notes),
            *lines,
            *_forecast(pen, campaign, evening),
        )
        front = flow.paged(pen, strips)
        front[-1] += flow.ruled_rest(pen, front[-1], headed=True)
        contents.number([*front, *pages])
        cover.print(pen, [*front, *pages])
    else:
        letterhead.print(pen, pages or ([] if "sheets" in chosen else [flow.ruled_rest(pen, [], headed=True)]))
    if "sheets" in chosen:
        party: Sequence[Character | None] = PARTY.members(campaign) or (None,)
        for one in party:
            draw_character(pen, one)
