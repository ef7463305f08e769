"""The encounter as a kind of document. It is apart from the others, so that a hero loads no combat."""

from typing import TYPE_CHECKING

from huun.core.i18n import msg
from huun.core.numbers import Number, of_several
from huun.games.hunger.combat.ruled_numbers import ruled_numbers
from huun.games.hunger.encounter import report
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.pdf.pack_parts import PARTS
from huun.games.kind import Kind
from huun.games.shared.encounter.model import summary
from huun.games.shared.encounter.report import STANDING

if TYPE_CHECKING:
    from huun.pdf.pen import Pen


def _draw_pack(pen: "Pen", encounter: Encounter | None) -> None:
    from huun.games.hunger.pdf.pack import draw_pack

    draw_pack(pen, encounter)


def _ruled_numbers(view: EncounterView) -> dict[str, Number]:
    return of_several((row.index, row.title, ruled_numbers(row.profile.sheet)) for row in view.rows)


def _prepare(encounter: Encounter) -> None:
    from huun.games.hunger.tactics.reactions import mights

    if fight := encounter.fight:
        mights(fight, encounter.forecast)


ENCOUNTER = Kind(
    id="hunger-encounter",
    game="hunger",
    role="encounter",
    gm_only=True,
    model=Encounter,
    derive=EncounterView,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=_draw_pack,
    standing=STANDING,
    ruled_numbers=_ruled_numbers,
    prepare=_prepare,
    parts=PARTS,
    new_title=msg("New encounter"),
    section=msg("Encounters"),
    emblem=lambda _: "icon",
    summary=lambda data: summary(data, data.fight),
)
