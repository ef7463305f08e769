"""The pack's party summary, for heroes who are in no encounter."""

from collections.abc import Sequence

from huun.core.i18n import msg
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf.pack.cast import cast_of
from huun.games.hunger.pdf.pack.party import party
from huun.games.shared.encounter.model import MAX_FIGHTERS
from huun.pdf.flow import Letterhead, paged
from huun.pdf.pen import Pen


def draw_party(pen: Pen, heroes: Sequence[Hero]) -> None:
    strips = []
    for start in range(0, len(heroes), MAX_FIGHTERS):
        fighters = tuple(Fighter(side="heroes", sheet=hero) for hero in heroes[start : start + MAX_FIGHTERS])
        strips += party(pen, cast_of(Encounter(fighters=fighters), pen.options))
    Letterhead(msg("The party"), GAME, motifs.frieze).print(pen, paged(pen, strips))
