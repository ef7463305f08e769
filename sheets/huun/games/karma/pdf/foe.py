"""A foe's stat block."""

from collections.abc import Iterable

from huun.core.i18n import Words, joined, msg
from huun.games.karma import GAME
from huun.games.karma.drawing import motifs
from huun.games.karma.model.character import Foe
from huun.games.karma.rules.tactics import in_force
from huun.games.karma.rules.view import at_rest, derive
from huun.games.karma.text import stat_block
from huun.pdf import flow
from huun.pdf.pen import Pen

_SHORT = 40


def block(pen: Pen, title: Words, lines: Iterable[tuple[Words, Words]]) -> list[flow.Strip]:
    """A heading holds only a short title, so a longer one is given again in full."""
    whole = [(msg("In full"), title)] if len(pen.say(title)) > _SHORT else []
    rows = (*whole, *lines)
    return flow.tabled(pen, title, rows, flow.Column("", 1.1, flow.NAMED), flow.Column("", 5))


def draw_foe(pen: Pen, document: Foe | None) -> None:
    foe = document or Foe()
    view, letterhead = (
        derive(foe if pen.options.as_it_stands else at_rest(foe)),
        flow.Letterhead(foe.title, GAME, motifs.frieze),
    )
    lines = (*stat_block.in_brief(view), (msg("Tactics"), stat_block.tactics_words(in_force(foe))))
    strips = (
        *letterhead.name_in_full(pen),
        *flow.prose(pen, joined((foe.gloss, msg("Huun’s own") if foe.ours else ""), " · "), flow.SMALL),
        *block(pen, msg("Stat block"), lines if document else [(title, "") for title, _ in lines]),
        *flow.story_and_notes(pen, foe.story, foe.notes),
    )
    pages = flow.paged(pen, strips)
    pages[-1] += flow.ruled_rest(pen, pages[-1], headed=not foe.notes.strip())
    letterhead.print(pen, pages)
