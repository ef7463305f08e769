"""How the window edits a Karma encounter."""

from functools import partial

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg, msg_in
from huun.games.karma.encounter import start
from huun.games.karma.encounter_kind import ENCOUNTER
from huun.games.karma.model.encounter import Fighter
from huun_desktop.games.karma.encounter.aftermath_page import aftermath_page
from huun_desktop.games.karma.encounter.fight.page import fight_page, fight_panel
from huun_desktop.games.karma.encounter.fight.players_window import PlayersWindow
from huun_desktop.games.karma.encounter.fight.tracker import Tracker
from huun_desktop.games.karma.encounter.forecast_page import (
    ForecastState,
    awaited,
    forecast_page,
    forecast_panel,
    forecast_summary,
)
from huun_desktop.games.karma.encounter.kit import KIT, EncounterBinder, OpenEncounter, design_foes, edit_house_rules
from huun_desktop.games.karma.encounter.matchups_page import grid_page
from huun_desktop.games.karma.encounter.setup_page import setup_page, setup_panel
from huun_desktop.games.karma.encounter.to_party import to_party_page
from huun_desktop.games.shared.design_dialog import DESIGN
from huun_desktop.games.shared.editor import Command, Editor, Page
from huun_desktop.games.shared.encounter import commands
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE, FORECAST_PAGE
from huun_desktop.games.shared.encounter.picker import Picker
from huun_desktop.widgets.basics import column, frame


def _panel(bind: EncounterBinder) -> QWidget:
    """It follows the page."""

    def fighting() -> bool:
        return bind.document.page == FIGHT_PAGE and bind.data.fight is not None

    def forecasting() -> bool:
        return bind.document.page == FORECAST_PAGE

    def building(inner: EncounterBinder) -> QWidget:
        return frame(column(forecast_summary(inner), (setup_panel(inner), 1), gap=0))

    # Or a forecast would go on for a page that no longer shows it.
    bind.watch(ForecastState.of(bind.document).follow)
    parts = (
        bind.on_demand(fighting, fight_panel),
        bind.on_demand(forecasting, forecast_panel),
        bind.on_demand(lambda: not fighting() and not forecasting(), building),
    )
    return frame(column(*parts, gap=0))


def _aftermath(bind: EncounterBinder) -> QWidget:
    return to_party_page(campaign, bind) if (campaign := bind.document.whole) else aftermath_page(bind)


def _reinforce(document: OpenEncounter, parent: QWidget) -> None:
    def add(fighter: Fighter) -> None:
        Tracker(document).amend(msg("Reinforcements"), lambda fight: start.reinforce(fight, fighter))

    if fight := document.data.fight:
        document.turn_to(FIGHT_PAGE)
        Picker(KIT, parent, document, add, None, wave=fight.round)
    else:
        commands.plan_wave(KIT, document, parent)


def _strike(document: OpenEncounter, _parent: QWidget) -> None:
    if document.page == FIGHT_PAGE:
        document.activated.emit()


ENCOUNTER_EDITOR = Editor(
    kind=ENCOUNTER,
    menu_title=msg("Encounter"),
    pages=(
        Page(
            msg("Set-up"),
            setup_page,
            msg("Add fighters to both sides, or drag them from the library. F5 starts the fight."),
        ),
        Page(
            msg("Who hurts whom"),
            grid_page,
            msg("The richer a cell’s colour, the fewer tries it takes to bring the target down."),
        ),
        Page(
            msg("Forecast"),
            forecast_page,
            msg("The fight is played out many times. Change the assumptions on the right."),
        ),
        Page(msg("Fight"), fight_page, msg("Click a target; Ctrl+R attacks. The pencil lets you overrule anything.")),
        Page(msg("Aftermath"), _aftermath, msg("The heroes stay as they were until you write the changes back.")),
    ),
    panel=_panel,
    awaited=awaited,
    commands=(
        Command(msg("Add fighters…"), partial(commands.pick, KIT), "Ctrl+Shift+A"),
        Command(msg("Add all my heroes"), partial(commands.add_all_heroes, KIT)),
        Command(DESIGN, design_foes),
        Command(msg("House rules…"), edit_house_rules),
        Command(
            msg("Start, or restart from the set-up"),
            lambda document, _: commands.start_fight(KIT.open_fight, document),
            "F5",
        ),
        Command(msg_in("karma", "Strike"), _strike, "Ctrl+R", available=commands.has_begun),
        Command(msg("Reinforcements…"), _reinforce),
        Command(msg("Drop the fight"), commands.drop_fight, available=commands.has_begun),
        Command(
            msg("For the players"),
            PlayersWindow.bring_up,
            "F8",
            msg("A second window with the order and visible wounds."),
            "eye",
        ),
    ),
    status=lambda view: ENCOUNTER.summary(view.encounter),
)
