"""An encounter on paper: the forecast and the foes for the GM, and the party's cards for the players."""

from collections.abc import Iterator

from huun.core.i18n import joined, msg
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.encounter import report
from huun.games.karma.encounter.players_view import PlayersView
from huun.games.karma.encounter.tokens import all_tokens
from huun.games.karma.encounter.view import EncounterView
from huun.games.karma.model.encounter import Encounter
from huun.games.karma.pdf.pack_cards import Card, cards
from huun.games.karma.pdf.pack_forecast import forecast
from huun.games.karma.pdf.pack_grid import matchups
from huun.games.karma.pdf.pack_parts import PARTS
from huun.games.karma.rules.view import at_rest, derive
from huun.games.shared.encounter.model import SIDES
from huun.pdf import flow
from huun.pdf.options import HANDOUT
from huun.pdf.pen import Pen


def _overview(pen: Pen, view: EncounterView) -> Iterator[flow.Strip]:
    encounter = view.encounter
    yield from flow.prose(pen, report.opening(encounter))
    if view.rows:
        yield from flow.prose(pen, joined((msg("Order of turns"), report.order_words(view)), ": "), flow.SMALL)
    yield from flow.section(pen, msg("GM notes"), flow.prose(pen, encounter.notes))
    if encounter.fight and pen.options.as_it_stands:
        tokens = ((token.name, report.health_words(token)) for token in all_tokens(encounter.fight))
        title = msg("Round {n}", n=encounter.fight.round)
        yield from flow.tabled(pen, title, tokens, flow.Column("", 1, flow.NAMED), flow.Column("", 2))
    foes = (Card(row.title, "foes", row.view, row.numbers, report.conduct(row)) for row in view.side("foes"))
    yield from flow.section(pen, SIDES["foes"], cards(pen, foes))


def _party(pen: Pen, encounter: Encounter) -> list[flow.Strip]:
    sheets = ((group.title, group.sheet) for group in PlayersView(encounter).groups() if group.sheet)
    heroes = (
        Card(title, "heroes", derive(sheet if pen.options.as_it_stands else at_rest(sheet))) for title, sheet in sheets
    )
    return flow.section(pen, SIDES["heroes"], cards(pen, heroes))


def draw_pack(pen: Pen, document: Encounter | None) -> None:
    encounter, chosen = document or Encounter(), pen.options.chosen(PARTS)
    view, private = EncounterView(encounter), any(part != "party" for part in chosen)
    letterhead = flow.Letterhead(encounter.title if private else HANDOUT, GAME, motifs.frieze)
    strips = (
        *letterhead.name_in_full(pen),
        *(_overview(pen, view) if "overview" in chosen else ()),
        *(forecast(pen, encounter) if "forecast" in chosen else ()),
        *(matchups(pen, view) if "matchups" in chosen else ()),
    )
    # On pages of its own, so that it can be handed over.
    party = _party(pen, encounter) if "party" in chosen else []
    letterhead.print(pen, flow.paged(pen, strips) + flow.paged(pen, party) or [[]])
