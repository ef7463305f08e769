"""The documents of Insatiable Hunger."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from huun.core.i18n import joined, msg
from huun.core.numbers import Number
from huun.core.unknown import unknown_keys
from huun.games.hunger import GAME
from huun.games.hunger.drawing.motifs import frieze
from huun.games.hunger.model.hero import Foe, Hero
from huun.games.hunger.model.house_rules import GroupRules
from huun.games.hunger.rules.house_rules import repeated_ids
from huun.games.hunger.rules.ratings import wounds_words
from huun.games.hunger.rules.view import HeroView, derive
from huun.games.hunger.tables import SETTINGS, SIZES
from huun.games.hunger.text import chat, report, stat_block
from huun.games.hunger.text.house_rules import additions
from huun.games.kind import AnyKind, Kind
from huun.games.roster import Roster
from huun.games.shared.house_rules import handout, rules_kind

if TYPE_CHECKING:
    from huun.core.tallies import Tallies
    from huun.pdf.layouts.description import Description
    from huun.pdf.options import PrintOptions
    from huun.pdf.pen import Pen


def _draw_hero(pen: "Pen", hero: Hero | None) -> None:
    from huun.games.hunger.pdf.hero.layout import draw_hero

    draw_hero(pen, hero)


def _describe(options: "PrintOptions", hero: Hero | None) -> "Description":
    from huun.games.hunger.pdf.description import describe

    return describe(options, hero)


def _tallies(hero: Hero) -> "Tallies":
    from huun.games.hunger.edits.tallies import tallies

    return tallies(hero)


def _draw_party(pen: "Pen", heroes: Sequence[Hero]) -> None:
    from huun.games.hunger.pdf.party import draw_party

    draw_party(pen, heroes)


def _draw_foe(pen: "Pen", foe: Foe | None) -> None:
    from huun.games.hunger.pdf.foe import draw_foe

    draw_foe(pen, foe)


def _ruled_numbers(view: HeroView) -> dict[str, Number]:
    from huun.games.hunger.combat.ruled_numbers import ruled_numbers

    return ruled_numbers(view.hero)


def _roster() -> Roster:
    from huun.games.hunger.roster.columns import roster

    return roster()


HERO = Kind(
    id="hunger",
    game="hunger",
    role="character",
    gm_only=False,
    model=Hero,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=_draw_hero,
    describe=_describe,
    tallies=_tallies,
    roster=_roster,
    in_brief=chat.in_brief,
    ruled_numbers=_ruled_numbers,
    draw_party=_draw_party,
    new_title=msg("New hero"),
    section=msg("Heroes"),
    emblem=stat_block.emblem_of,
    summary=lambda data: joined((data.city, wounds_words(data.wounds) if data.wounds else ""), " · "),
    blurb=lambda data: data.story,
)
RULES = rules_kind(
    GroupRules,
    SETTINGS,
    handout(GAME, frieze, msg("Skills and gear")),
    game="hunger",
    emblem="icon",
    summary=msg("House rules"),
    additions=lambda data: additions(data.house_rules),
    notices=lambda data: (*unknown_keys(data), *repeated_ids(data.house_rules)),
)
FOE: Kind[Foe, HeroView] = Kind(
    id="hunger-foe",
    game="hunger",
    role="foe",
    gm_only=True,
    model=Foe,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=_draw_foe,
    roster=_roster,
    in_brief=chat.in_brief,
    ruled_numbers=_ruled_numbers,
    new_title=msg("New foe"),
    section=msg("Foes"),
    emblem=stat_block.emblem_of,
    summary=lambda foe: joined(
        (foe.house or SIZES[foe.size].name, msg("Huun’s own") if foe.creature.ours else ""), " · "
    ),
    blurb=lambda foe: foe.story,
)
KINDS: tuple[AnyKind, ...] = (HERO, FOE, RULES)
