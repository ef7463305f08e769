"""An encounter on paper: everyone's stat blocks for the GM, and the party's summary for the players."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from huun.core.i18n import Words, msg
from huun.drawing.palette import ACCENT
from huun.drawing.shapes import Box
from huun.drawing.surface import Face, Style
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter import report
from huun.games.karma.encounter.matchups import cell_words
from huun.games.karma.encounter.players_view import PlayersView
from huun.games.karma.encounter.tokens import all_tokens
from huun.games.karma.encounter.view import EncounterView, Row
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.pdf.foe import block
from huun.games.karma.pdf.pack_parts import PARTS
from huun.games.karma.rules.view import at_rest, derive
from huun.games.karma.text import stat_block
from huun.games.shared.encounter.model import SIDES
from huun.pdf import flow
from huun.pdf.options import HANDOUT
from huun.pdf.pen import Pen

# A larger grid would fill pages that nobody reads at the table.
_MOST_MATCHUPS = 60
_TRACKS_ACROSS = 3
_NAME = Style(Face.BOLD, 4.2, ACCENT)


def _named(pen: Pen, title: Words, lines: Iterable[tuple[Words, Words]]) -> list[flow.Strip]:
    """Not under a heading, which would change the name's letters and might cut it."""
    *name, last = flow.prose(pen, title, _NAME)
    return [flow.Strip(2), *name, flow.Strip(last.height, last.draw, True), *block(pen, lines)]


def _tracks(pen: Pen, row: Row) -> Iterator[flow.Strip]:
    """Each copy's health, to be crossed off."""

    def draw(numbers: Sequence[int], box: Box) -> None:
        for number, cell in zip(numbers, box.inset(1.5, 1).columns(_TRACKS_ACROSS, 5), strict=False):
            pen.text(cell.x + 5, cell.cy, str(number or ""), Style(Face.BOLD, 3.2), "right")
            motifs.gauge(pen, Box(cell.x + 6.5, cell.y, cell.w - 6.5, cell.h), 0, health, motifs.HEALTH)

    health = row.view.health_now
    for start in range(0, len(row.numbers) * (health > 0), _TRACKS_ACROSS):
        yield flow.Strip(6.5, partial(draw, row.numbers[start : start + _TRACKS_ACROSS]))


def _overview(pen: Pen, view: EncounterView) -> Iterator[flow.Strip]:
    encounter = view.encounter
    yield from flow.prose(pen, report.opening(encounter))
    yield from flow.section(pen, msg("GM notes"), flow.prose(pen, encounter.notes))
    if encounter.fight and pen.options.as_it_stands:
        tokens = ((token.name, report.health_words(token)) for token in all_tokens(encounter.fight))
        title = msg("Round {n}", n=encounter.fight.round)
        yield from flow.tabled(pen, title, tokens, flow.Column("", 1, flow.NAMED), flow.Column("", 2))
    foes = ((*_named(pen, row.title, report.row_lines(row)), *_tracks(pen, row)) for row in view.side("foes"))
    yield from flow.section(pen, SIDES["foes"], chain(*foes))


def _matchups(pen: Pen, view: EncounterView) -> list[flow.Strip]:
    if len(view.side("heroes")) * len(view.side("foes")) > _MOST_MATCHUPS:
        return []
    rows = (
        (
            view.rows[cell.state.sheet].name,
            view.rows[cell.their_state.sheet].name,
            cell.strike.attack.name,
            *cell_words(cell),
        )
        for grid in view.grids
        for cell in grid.cells.values()
    )
    titles: tuple[Words, ...] = (msg("Attacker"), msg("Target"), msg("Weapon"), msg("Chances"), "")
    columns = (flow.Column(title, share, flow.SMALL) for title, share in zip(titles, (4, 4, 4, 5, 4), strict=True))
    return flow.tabled(pen, msg("Who hurts whom"), rows, *columns)


def _party(pen: Pen, encounter: Encounter) -> list[flow.Strip]:
    sheets = ((group.title, group.sheet) for group in PlayersView(encounter).groups() if group.sheet)
    blocks = (
        _named(pen, title, stat_block.in_brief(derive(sheet if pen.options.as_it_stands else at_rest(sheet))))
        for title, sheet in sheets
    )
    return flow.section(pen, SIDES["heroes"], chain(*blocks))


def draw_pack(pen: Pen, document: Encounter | None) -> None:
    encounter, chosen = document or Encounter(), pen.options.chosen(PARTS)
    view, private = EncounterView(encounter), "overview" in chosen or "matchups" in chosen
    letterhead = flow.Letterhead(encounter.title if private else HANDOUT, GAME, motifs.frieze)
    strips = (
        *letterhead.name_in_full(pen),
        *(_overview(pen, view) if "overview" in chosen else ()),
        *(_matchups(pen, view) if "matchups" in chosen else ()),
    )
    # On pages of its own, so that it can be handed over.
    party = _party(pen, encounter) if "party" in chosen else []
    letterhead.print(pen, flow.paged(pen, strips) + flow.paged(pen, party) or [[]])
