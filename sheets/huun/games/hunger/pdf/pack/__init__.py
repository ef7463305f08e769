"""An encounter's pack: the parts that were chosen, as one run of numbered pages, and then the heroes' sheets."""

from huun.core.i18n import msg
from huun.games.hunger import GAME
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.pdf.hero.layout import draw_hero
from huun.games.hunger.pdf.pack.cards import cards
from huun.games.hunger.pdf.pack.cast import cast_of
from huun.games.hunger.pdf.pack.monitor import monitor
from huun.games.hunger.pdf.pack.overview import overview
from huun.games.hunger.pdf.pack.party import party
from huun.games.hunger.pdf.pack.powers import powers
from huun.games.hunger.pdf.pack.tokens import tokens
from huun.games.hunger.pdf.pack_parts import PARTS
from huun.pdf.flow import Letterhead, body_of, deal, section
from huun.pdf.options import HANDOUT
from huun.pdf.pen import Pen


def draw_pack(pen: Pen, encounter: Encounter | None) -> None:
    chosen, room, blank = pen.options.chosen(PARTS), body_of(pen).h, encounter is None
    cast = cast_of(encounter or Encounter(), pen.options)
    # Whatever is cut up shares its pages.
    cut_outs = [
        *(cards(pen, cast.side("foes")) if "cards" in chosen else []),
        *(tokens(pen, cast.groups) if "tokens" in chosen else []),
    ]
    gifts = section(pen, msg("The heroes’ powers"), powers(pen, cast))
    pages = [
        *(overview(pen, cast, blank=blank) if "overview" in chosen else []),
        *deal(cut_outs, room),
        *([monitor(pen, cast.waves)] if "monitor" in chosen else []),
        *deal([*party(pen, cast), *gifts] if "party" in chosen else [], room),
    ]
    name = cast.encounter.name.strip() or (msg("Encounter") if blank else Encounter.untitled)
    Letterhead(HANDOUT if pen.options.handout else name, GAME, motifs.frieze).print(pen, pages)
    if "sheets" in chosen:
        heroes: list[Hero | None] = [group.sheet for group in cast.side("heroes")]
        for hero in heroes or [None]:
            draw_hero(pen, hero)
