"""An encounter on paper: everyone's stat blocks for the GM, and the party's summary for the players."""

from collections.abc import Iterator

from huun.core.i18n import msg
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter import report
from huun.games.karma.encounter.players_view import PlayersView
from huun.games.karma.encounter.tokens import all_tokens
from huun.games.karma.encounter.view import EncounterView
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.pdf.foe import block
from huun.games.karma.pdf.pack_parts import PARTS
from huun.games.karma.rules.view import at_rest, derive
from huun.games.karma.text import stat_block
from huun.pdf import flow
from huun.pdf.options import HANDOUT
from huun.pdf.pen import Pen


def _overview(pen: Pen, view: EncounterView) -> Iterator[flow.Strip]:
    encounter = view.encounter
    yield from flow.prose(pen, report.opening(encounter))
    yield from flow.section(pen, msg("GM notes"), flow.prose(pen, encounter.notes))
    if encounter.fight and pen.options.as_it_stands:
        tokens = [(token.name, report.health_words(token)) for token in all_tokens(encounter.fight)]
        yield from block(pen, msg("Round {n}", n=encounter.fight.round), tokens)
    for row in view.side("foes"):
        yield from block(pen, row.title, report.row_lines(row))


def _party(pen: Pen, encounter: Encounter) -> Iterator[flow.Strip]:
    for group in PlayersView(encounter).groups():
        if group.sheet:
            view = derive(group.sheet if pen.options.as_it_stands else at_rest(group.sheet))
            yield from block(pen, group.title, stat_block.in_brief(view))


def draw_pack(pen: Pen, document: Encounter | None) -> None:
    encounter, chosen = document or Encounter(), pen.options.chosen(PARTS)
    letterhead = flow.Letterhead(encounter.title if "overview" in chosen else HANDOUT, GAME, motifs.frieze)
    strips = (
        *letterhead.name_in_full(pen),
        *(_overview(pen, EncounterView(encounter)) if "overview" in chosen else ()),
        *(_party(pen, encounter) if "party" in chosen else ()),
    )
    letterhead.print(pen, flow.paged(pen, strips) or [[]])
