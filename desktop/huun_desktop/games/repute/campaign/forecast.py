"""The Forecast page, and the same tables under a scene. They follow every edit."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import Words, joined, msg
from huun.drawing.palette import DANGER
from huun.drawing.shapes import Box
from huun.drawing.surface import Surface
from huun.games.repute.drawing import motifs
from huun.games.repute.forecast import charts, wording
from huun.games.repute.forecast.evening import EveningForecast, evening_forecast
from huun.games.shared.campaign.evenings import Place, to_play
from huun_desktop.documents.binding import DraftBinder
from huun_desktop.games.repute.campaign.open_campaign import TEXT, CampaignBinder
from huun_desktop.games.shared.campaign.evening.chosen import choose, chosen
from huun_desktop.games.shared.editor import Page
from huun_desktop.widgets.basics import Label, column, frame, heading, hint, page, row
from huun_desktop.widgets.drawn import Board
from huun_desktop.widgets.fields import ChoiceField
from huun_desktop.widgets.invitation import invitation
from huun_desktop.widgets.language import say

_GAP = 6


class _Losses(Board):
    """The chance that anyone goes out, and each character's of every loss."""

    found: EveningForecast | None = None

    def follow(self, found: EveningForecast) -> None:
        if self.shows(found):
            self.found = found
            self.sized(None, self.height_of(found))
            self.describe(found)

    def height_of(self, found: EveningForecast) -> float:
        return TEXT * (charts.VERDICT + charts.LOSSES_HEAD + charts.LOSSES_ROW * len(found.names)) + _GAP

    def describe(self, found: EveningForecast) -> None:
        self.setAccessibleName(say(msg("Chances")))
        self.setAccessibleDescription(say(joined(wording.lines(found), "\n")))

    def draw(self, surface: Surface) -> None:
        if found := self.found:
            charts.verdict(surface, top := self.box._replace(h=charts.VERDICT * TEXT), found.end.hero_out, TEXT)
            charts.losses_head(surface, head := Box(0, top.h + _GAP, top.w, charts.LOSSES_HEAD * TEXT), TEXT)
            for n, (name, fate) in enumerate(zip(found.names, found.end.fates, strict=True)):
                place = Box(0, head.bottom + n * charts.LOSSES_ROW * TEXT, top.w, charts.LOSSES_ROW * TEXT)
                charts.losses_row(surface, place, name, fate, TEXT)


class _Stages(_Losses):
    """Who is out by each scene's end."""

    def height_of(self, found: EveningForecast) -> float:
        return TEXT * charts.STAGE_ROW * (len(found.stages) + 1)

    def describe(self, _found: EveningForecast) -> None:
        self.setAccessibleName(say(msg("The party, scene by scene")))

    def draw(self, surface: Surface) -> None:
        if found := self.found:
            for n, stage in enumerate((None, *found.stages)):
                place = Box(0, n * charts.STAGE_ROW * TEXT, self.box.w, charts.STAGE_ROW * TEXT)
                charts.stage_row(surface, place, found, stage, TEXT)


def forecast_tables(bind: CampaignBinder, places: Callable[[], Sequence[Place]]) -> QWidget:
    losses, stages = _Losses(), _Stages()
    refusal: list[Words] = []

    def work_out() -> None:
        try:
            found = evening_forecast(bind.data, places())
        except HuunError as error:
            refusal[:] = [error.words]
        else:
            refusal.clear()
            losses.follow(found)
            stages.follow(found)

    bind.watch(work_out)
    by_scene = frame(column(heading(msg("Out by the end of each scene")), stages, gap=0))
    tables = frame(column(losses, bind.when(lambda: places()[1:], by_scene), hint(wording.ASSUMED)))
    refused = bind.label(lambda: joined(refusal), Label(colour=DANGER.dark, wrap=True))
    return frame(column(bind.when(lambda: not refusal, tables), refused))


class _Scope(Struct, frozen=True):
    # The index of one scene, to forecast on its own.
    scene: int = -1


def _page(bind: CampaignBinder) -> QWidget:
    document, scope = bind.document, DraftBinder(bind.document, _Scope)

    def left() -> list[Place]:
        return to_play(bind.data, chosen(document).evening) if bind.data.evenings else []

    def places() -> list[Place]:
        return [place for place in left() if place.scene == scope.draft.scene] or left()

    def is_ready() -> bool:
        return bool(bind.data.party) and any(bind.data.at(place.path).dangers for place in left())

    def turn_to(index: int) -> None:
        document.session.forget(_Scope)
        choose(document, next(iter(to_play(bind.data, index)), Place(index, 0)))

    def show() -> None:
        evenings.offer([(n, say(each.title(n))[:80]) for n, each in enumerate(bind.data.evenings)])
        evenings.shows(chosen(document).evening)
        alone = ((p.scene, msg("Only “{name}”", name=say(bind.data.at(p.path).title)[:80])) for p in left())
        scenes.offer([(-1, msg("All the scenes still to play")), *alone])
        scenes.shows(places()[0].scene if places() != left() else -1)

    evenings, scenes = ChoiceField(msg("Evening")).narrow(), ChoiceField(msg("Scenes")).narrow()
    evenings.chosen.connect(turn_to)
    scenes.chosen.connect(lambda index: scope.put("scene", "", index))
    bind.watch(show)
    about = msg("Harm adds up. Give the party a scene with dangers, and this page works out the chance of every loss.")
    top = frame(row((evenings, 1), (scenes, 1), margin=(14, 8)), "paper")
    tables = bind.on_demand(is_ready, lambda own: page(forecast_tables(own, places)))
    empty = bind.on_demand(
        lambda: not is_ready(), lambda _: invitation(msg("No danger to come"), motifs.frieze, about, None)
    )
    return frame(column(bind.when(lambda: bind.data.evenings, top), (tables, 1), (empty, 1), gap=0))


FORECAST = Page(msg("Forecast"), _page, msg("Each cell is the chance of ending with so many points left."))
