"""The Evening page, with this game's parts."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import Words, msg, msg_n
from huun.drawing.palette import LABEL
from huun.drawing.surface import Face
from huun.games.repute.campaign import scene_play
from huun.games.repute.campaign.model import Campaign, Scene
from huun.games.repute.campaign.view import CampaignView
from huun.games.repute.drawing import motifs
from huun_desktop.games.repute.campaign import running
from huun_desktop.games.repute.campaign.complications import complications_section
from huun_desktop.games.repute.campaign.danger_grid import dangers_section
from huun_desktop.games.repute.campaign.forecast import forecast_tables
from huun_desktop.games.repute.campaign.open_campaign import EVENING_PAGE, SceneBind
from huun_desktop.games.repute.campaign.players_window import PlayersWindow
from huun_desktop.games.shared.campaign.evening.page import evening_tab, next_step_command
from huun_desktop.games.shared.campaign.evening.scene_parts import SceneParts
from huun_desktop.games.shared.editor import Command
from huun_desktop.widgets.basics import Label, column, frame, heading


def _contents(scene: Scene) -> Words:
    return msg_n("{n} danger", "{n} dangers", len(scene.dangers)) if scene.dangers else ""


def _rest(bind: SceneBind) -> QWidget:
    return bind.when(lambda: bind.get("days"), Label(msg("only moves restore points"), Face.ITALIC, 13, LABEL))


def _forecast(bind: SceneBind) -> QWidget:
    title = heading(msg("Forecast"), msg("of this scene alone"))
    return frame(column(title, forecast_tables(bind, lambda: [bind.place]), gap=2))


def _sections(bind: SceneBind) -> QWidget:
    parts = (
        dangers_section(bind),
        complications_section(bind, lambda: (one for one in bind.view.members if one.id not in bind.get("absent"))),
        bind.on_demand(lambda: bind.get("dangers") and bind.data.party and not bind.get("done"), _forecast),
    )
    return frame(column(*parts, gap=6))


_PARTS = SceneParts[Campaign, CampaignView](
    frieze=motifs.frieze,
    contents=_contents,
    step_name=lambda campaign, place: running.STEPS[scene_play.next_step(campaign, place)],
    take_step=running.take_step,
    finish=running.finish,
    rest=_rest,
    sections=_sections,
    lead=running.danger_at_hand,
)
EVENING = evening_tab(_PARTS)
EVENING_COMMANDS: tuple[Command[Campaign, CampaignView], ...] = (
    next_step_command(_PARTS, EVENING_PAGE),
    Command(
        msg("For the players"), PlayersWindow.bring_up, "F8", msg("A second window with what is read aloud."), "eye"
    ),
)
