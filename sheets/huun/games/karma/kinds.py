"""The documents of Karma."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from huun.core.i18n import joined, msg
from huun.games.karma import GAME
from huun.games.karma.drawing.motifs import EMBLEM, LOOK, emblem_of, frieze
from huun.games.karma.model.character import Character, Foe
from huun.games.karma.model.house_rules import GroupRules
from huun.games.karma.rules.view import CharacterView, derive, ruled_numbers
from huun.games.karma.tables import SETTINGS
from huun.games.karma.text import report, stat_block
from huun.games.kind import AnyKind, Kind
from huun.games.roster import Roster
from huun.games.shared.house_rules import handout, rules_kind

if TYPE_CHECKING:
    from huun.core.tallies import Tallies
    from huun.pdf.layouts.description import Description
    from huun.pdf.options import PrintOptions
    from huun.pdf.pen import Pen


def _draw_sheet(pen: "Pen", character: Character | None) -> None:
    from huun.games.karma.pdf.character import draw_sheet

    draw_sheet(pen, character)


def _draw_foe(pen: "Pen", foe: Foe | None) -> None:
    from huun.games.karma.pdf.foe import draw_foe

    draw_foe(pen, foe)


def _describe(options: "PrintOptions", character: Character | None) -> "Description":
    from huun.games.karma.pdf.description import describe

    return describe(options, character)


def _tallies(character: Character) -> "Tallies":
    from huun.games.karma.edits.tallies import tallies

    return tallies(character)


def _draw_party(pen: "Pen", characters: Sequence[Character]) -> None:
    from huun.games.karma.pdf.party import draw_party

    draw_party(pen, characters)


def _roster() -> Roster:
    from huun.games.karma.roster import roster

    return roster()


CHARACTER = Kind(
    id="karma",
    game="karma",
    role="character",
    gm_only=False,
    model=Character,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=_draw_sheet,
    describe=_describe,
    tallies=_tallies,
    draw_party=_draw_party,
    roster=_roster,
    ruled_numbers=ruled_numbers,
    look=LOOK,
    standing=(
        msg("Health and energy are whole, to be marked in pencil."),
        msg("Lost health and spent energy are marked."),
    ),
    new_title=msg("New Karma character"),
    section=msg("Characters"),
    emblem=emblem_of,
    summary=lambda data: data.gloss,
    blurb=lambda data: data.story,
)
FOE: Kind[Foe, CharacterView] = Kind(
    id="karma-foe",
    game="karma",
    role="foe",
    gm_only=True,
    model=Foe,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=_draw_foe,
    in_brief=stat_block.in_brief,
    roster=_roster,
    ruled_numbers=ruled_numbers,
    look=LOOK,
    standing=CHARACTER.standing,
    new_title=msg("New Karma foe"),
    section=msg("Foes"),
    emblem=CHARACTER.emblem,
    summary=lambda foe: joined((foe.gloss, msg("Huun’s own") if foe.ours else ""), " · "),
    blurb=lambda foe: foe.story,
)
RULES = rules_kind(
    GroupRules,
    SETTINGS,
    handout(GAME, frieze),
    game="karma",
    emblem=EMBLEM,
    summary=GAME,
    look=LOOK,
    new_title=msg("New Karma house rules"),
)
KINDS: tuple[AnyKind, ...] = (CHARACTER, FOE, RULES)
