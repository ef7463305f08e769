"""The documents of Health and Reputation."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from huun.core.i18n import msg, msg_n
from huun.core.unknown import unknown_keys
from huun.games.kind import AnyKind, Kind
from huun.games.repute import GAME
from huun.games.repute.drawing.look import CALLING_CARD
from huun.games.repute.drawing.motifs import emblem_of
from huun.games.repute.model import Character, Dangers, GroupRules
from huun.games.repute.rules import dangers, house_rules, view
from huun.games.repute.tables import SETTINGS
from huun.games.repute.text import report
from huun.games.repute.text.house_rules import moves_lines
from huun.games.roster import Roster
from huun.games.shared.house_rules import RulesView, rules_kind

if TYPE_CHECKING:
    from huun.core.tallies import Tallies
    from huun.pdf.layouts.description import Description
    from huun.pdf.options import PrintOptions
    from huun.pdf.pen import Pen


def _draw_character(pen: "Pen", character: Character | None) -> None:
    from huun.games.repute.pdf.character import draw_character

    draw_character(pen, character)


def _describe(options: "PrintOptions", character: Character | None) -> "Description":
    from huun.games.repute.pdf.description import describe

    return describe(options, character)


def _tallies(character: Character) -> "Tallies":
    from huun.games.repute.rules.tallies import tallies

    return tallies(character)


def _draw_party(pen: "Pen", characters: Sequence[Character]) -> None:
    from huun.games.repute.pdf.party import draw_party

    draw_party(pen, characters)


def _draw_dangers(pen: "Pen", document: Dangers | None) -> None:
    from huun.games.repute.pdf.handouts import draw_dangers

    draw_dangers(pen, document)


def _draw_rules(pen: "Pen", rules: RulesView[GroupRules]) -> None:
    from huun.games.repute.pdf.handouts import draw_rules

    draw_rules(pen, rules)


def _roster() -> Roster:
    from huun.games.repute.roster import roster

    return roster()


CHARACTER = Kind(
    id="repute",
    game="repute",
    role="character",
    gm_only=False,
    model=Character,
    derive=view.derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=_draw_character,
    describe=_describe,
    tallies=_tallies,
    draw_party=_draw_party,
    roster=_roster,
    look=CALLING_CARD,
    standing=None,
    new_title=msg("New character"),
    section=msg("Characters"),
    emblem=emblem_of,
    summary=report.points_words,
    blurb=lambda data: data.story,
)
DANGERS = Kind(
    id="repute-dangers",
    game="repute",
    role="dangers",
    gm_only=True,
    model=Dangers,
    derive=dangers.derive,
    as_json=dangers.as_json,
    as_lines=dangers.as_lines,
    draw=_draw_dangers,
    look=CALLING_CARD,
    standing=None,
    new_title=msg("New list of dangers"),
    section=msg("Dangers"),
    emblem=lambda _: "repute-dangers",
    summary=lambda data: msg_n("{n} danger", "{n} dangers", len(data.dangers)),
    blurb=lambda data: data.notes,
)
RULES = rules_kind(
    GroupRules,
    SETTINGS,
    _draw_rules,
    game="repute",
    emblem="repute",
    summary=GAME,
    look=CALLING_CARD,
    additions=lambda data: (
        *(row.text for row in data.house_rules.agreements),
        *moves_lines(data.house_rules),
    ),
    notices=lambda data: (*house_rules.rule_notices(data.house_rules), *unknown_keys(data)),
)
KINDS: tuple[AnyKind, ...] = (CHARACTER, DANGERS, RULES)
