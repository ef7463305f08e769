"""The Forecast page of a game with fights, and designing a scene's fight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.games.kind import AnyKind
from huun.games.shared.campaign.evenings import Place, next_evening
from huun.games.shared.campaign.fights import forecast_words
from huun.games.shared.campaign.fights.forecast import named
from huun.games.shared.campaign.fights.forecast_words import EveningCharts, Evenings
from huun.games.shared.campaign.fights.lone_encounters import as_scene
from huun.games.shared.design import wording
from huun.games.shared.design.requests import Designs
from huun.games.shared.encounter.model import Encounter
from huun.games.shared.forecast import result_words
from huun_desktop.documents.as_printed import as_printed
from huun_desktop.documents.open_document import AnyDocument
from huun_desktop.games.shared.campaign.evening.chosen import chosen, edit_and_choose
from huun_desktop.games.shared.campaign.forecast_page import ForecastPage, ForecastParts, awaited_answer
from huun_desktop.games.shared.design_dialog import DesignDialog
from huun_desktop.games.shared.editor import Page
from huun_desktop.games.shared.encounter.designer import Designer
from huun_desktop.games.shared.fight_campaign.parts import EVENING_PAGE
from huun_desktop.widgets.drawn import Painting
from huun_desktop.widgets.language import say

_FORECAST_PAGE = EVENING_PAGE + 1


def design_scene(designs: Designs, foe: AnyKind, document: AnyDocument, parent: QWidget) -> None:
    """It is added at the end of the chosen evening."""

    def take(designed: Encounter) -> None:
        evening, evenings = chosen(document).evening, document.data.evenings
        at = Place(evening, len(evenings[evening].scenes) if evenings else 0)
        foes = designed.changed(name=say(wording.title(designed)), fighters=wording.foes_of(designed))
        change = partial(as_scene, designs.fights, place=at, encounter=foes)
        if edit_and_choose(document, msg("Design to a risk"), change, at) and document.page != _FORECAST_PAGE:
            document.turn_to(EVENING_PAGE)

    about = msg("For the party as it stands. The evening’s forecast shows what earlier fights add.")
    setting = designs.fights.setting_of(document.data)
    DesignDialog(parent, Designer(designs, foe, setting, document.library, take, msg("Make a scene"), about))


def _ask(evenings: Evenings, campaign: Any, evening: int) -> Any:
    return question if (question := evenings.ask(campaign, evening, None, None)).worth_asking else None


def awaited(evenings: Evenings, document: AnyDocument) -> Words:
    evening = next_evening(document.data)
    question = None if evening is None else _ask(evenings, as_printed(document), evening)
    return awaited_answer(document, question.for_print()) if question else ""


def forecast_tab(
    own: EveningCharts, frieze: Painting, design: Callable[[AnyDocument, QWidget], object]
) -> Page[Any, Any]:
    evenings = own.evenings
    parts = ForecastParts[Any](
        frieze=frieze,
        ask=partial(_ask, evenings),
        named=partial(named, evenings.fights),
        course=lambda found: found.course,
        draw_totals=own.totals,
        draw_course=own.course,
        chances=forecast_words.chance_lines,
        basis=forecast_words.basis_words,
        tip=joined((result_words.DEATH, result_words.scale_words()), " "),
        starting_point=evenings.starting_point,
        assumptions=lambda *_: evenings.assumed,
        left_out=evenings.omissions,
        design=design,
    )
    tip = msg("All the evening’s fights in a row. Each hero’s band shows how likely each state is as a scene ends.")
    return Page(msg("Forecast"), partial(ForecastPage, parts), tip)
