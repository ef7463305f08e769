"""The documents of Karma."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from huun.core.i18n import msg
from huun.games.karma import GAME
from huun.games.karma.drawing.motifs import EMBLEM, LOOK
from huun.games.karma.model import house_rules
from huun.games.karma.model.character import Character
from huun.games.karma.rules.view import derive
from huun.games.karma.tables import ATTRIBUTES
from huun.games.karma.text import report
from huun.games.kind import AnyKind, Kind

if TYPE_CHECKING:
    from huun.pdf.pen import Pen


def _draw_sheet(pen: "Pen", character: Character | None) -> None:
    from huun.games.karma.pdf.character import draw_sheet

    draw_sheet(pen, character)


def _draw_party(pen: "Pen", characters: Sequence[Character]) -> None:
    from huun.games.karma.pdf.party import draw_party

    draw_party(pen, characters)


def _draw_rules(pen: "Pen", rules: house_rules.GroupRules | None) -> None:
    from huun.games.karma.pdf.house_rules import draw_rules

    draw_rules(pen, rules)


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
    draw_party=_draw_party,
    look=LOOK,
    standing=(
        msg("Health and energy are whole, to be marked in pencil."),
        msg("Lost health and spent energy are marked."),
    ),
    new_title=msg("New Karma character"),
    section=GAME,
    emblem=lambda data: f"karma/{max(ATTRIBUTES, key=data.level)}",
    summary=lambda data: data.gloss,
    blurb=lambda data: data.story,
)
RULES = Kind(
    id="karma-rules",
    game="karma",
    role="house_rules",
    gm_only=False,
    model=house_rules.GroupRules,
    derive=house_rules.derive,
    as_json=house_rules.as_json,
    as_lines=house_rules.as_lines,
    draw=_draw_rules,
    look=LOOK,
    standing=None,
    new_title=msg("New Karma house rules"),
    section=msg("House rules"),
    emblem=lambda _: EMBLEM,
    summary=lambda _: GAME,
)
KINDS: tuple[AnyKind, ...] = (CHARACTER, RULES)
