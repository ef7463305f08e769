"""The Forecast page with this game's parts, and designing a scene's fight."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.campaign.view import CampaignView
from huun.games.hunger.drawing import motifs
from huun.games.hunger.forecast.design import requests as design_requests
from huun.games.hunger.forecast.evening import chart, requests, wording
from huun.games.hunger.forecast.evening.result import EveningForecast
from huun.games.hunger.model.campaign import Campaign
from huun.games.hunger.model.encounter import Encounter
from huun.games.shared.campaign.evenings import Place, next_evening
from huun.games.shared.forecast import result_words
from huun_desktop.games.hunger.campaign.evening.running import EVENING_PAGE
from huun_desktop.games.hunger.campaign.open_campaign import OpenCampaign
from huun_desktop.games.hunger.encounter.design import Designer
from huun_desktop.games.shared.campaign.evening.chosen import chosen, edit_and_choose
from huun_desktop.games.shared.campaign.forecast_page import ForecastPage, ForecastParts, awaited_answer
from huun_desktop.games.shared.design_dialog import DESIGN, DesignDialog
from huun_desktop.games.shared.editor import Command, Page
from huun_desktop.widgets.language import translator

_FORECAST_PAGE = EVENING_PAGE + 1


def design_scene(document: OpenCampaign, parent: QWidget) -> None:
    """It is added at the end of the chosen evening."""

    def take(designed: Encounter) -> None:
        evening, evenings = chosen(document).evening, document.data.evenings
        at = Place(evening, len(evenings[evening].scenes) if evenings else 0)
        change = partial(design_requests.as_scene, place=at, designed=designed, say=translator())
        if edit_and_choose(document, msg("Design to a risk"), change, at) and document.page != _FORECAST_PAGE:
            document.turn_to(EVENING_PAGE)

    about = msg("For the party as it stands. The evening’s forecast shows what earlier fights add.")
    setting = design_requests.setting_of(document.data)
    DesignDialog(parent, Designer(setting, document.library, take, msg("Make a scene"), about))


def _ask(campaign: Campaign, evening: int) -> requests.EveningQuestion | None:
    return question if (question := requests.ask(campaign, evening)).worth_asking else None


def awaited(document: OpenCampaign) -> Words:
    evening = next_evening(document.data)
    question = None if evening is None else _ask(document.data, evening)
    return awaited_answer(document, question.for_print()) if question else ""


_PARTS = ForecastParts[EveningForecast](
    frieze=motifs.frieze,
    ask=_ask,
    named=requests.named,
    course=lambda found: found.course,
    draw_totals=chart.totals,
    draw_course=chart.course,
    chances=wording.chance_lines,
    basis=wording.basis_words,
    tip=joined((result_words.DEATH, result_words.scale_words()), " "),
    starting_point=wording.starting_point,
    assumptions=lambda *_: wording.BETWEEN_FIGHTS,
    left_out=wording.omissions,
    design=design_scene,
)
FORECAST: Page[Campaign, CampaignView] = Page(
    msg("Forecast"),
    partial(ForecastPage, _PARTS),
    msg("All the evening’s fights in a row. Each hero’s band shows how likely each state is as a scene ends."),
)
DESIGN_COMMAND: Command[Campaign, CampaignView] = Command(DESIGN, design_scene)
