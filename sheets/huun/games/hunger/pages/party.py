"""The pack's party summary, for heroes who are in no encounter."""

from collections.abc import Sequence

from huun.core.text import msg
from huun.games.hunger import GAME, motifs
from huun.games.hunger.combat.model import MAX_FIGHTERS, Encounter, Fighter
from huun.games.hunger.model import Hero
from huun.games.hunger.pages.pack.cast import cast_of
from huun.games.hunger.pages.pack.party import party
from huun.paper.flow import Letterhead, body_of, deal
from huun.paper.pen import Pen


def draw_party(pen: Pen, heroes: Sequence[Hero]) -> None:
    strips = []
    for start in range(0, len(heroes), MAX_FIGHTERS):
        fighters = tuple(Fighter(side="heroes", sheet=hero) for hero in heroes[start : start + MAX_FIGHTERS])
        strips += party(pen, cast_of(Encounter(fighters=fighters), pen.options))
    Letterhead(msg("The party"), GAME, motifs.frieze).print(pen, deal(strips, body_of(pen).h))
