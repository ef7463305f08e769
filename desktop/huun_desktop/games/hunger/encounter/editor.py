"""How the window edits an encounter."""

from PySide6.QtWidgets import QWidget

from huun.core.i18n import msg
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun_desktop.games.hunger.encounter.aftermath.page import AftermathPage
from huun_desktop.games.hunger.encounter.design import design_foes
from huun_desktop.games.hunger.encounter.fight import commands as fight_commands
from huun_desktop.games.hunger.encounter.fight.page import fight_page
from huun_desktop.games.hunger.encounter.fight.players_window import show_players_window
from huun_desktop.games.hunger.encounter.forecast.forecast_state import awaited
from huun_desktop.games.hunger.encounter.forecast.page import forecast_page
from huun_desktop.games.hunger.encounter.matchups.page import grid_page
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter
from huun_desktop.games.hunger.encounter.panel import side_panel
from huun_desktop.games.hunger.encounter.setup import commands as setup_commands
from huun_desktop.games.hunger.encounter.setup.page import setup_page
from huun_desktop.games.shared.design_dialog import DESIGN
from huun_desktop.games.shared.editor import Command, Editor, Page
from huun_desktop.games.shared.encounter.commands import drop_fight, has_begun


def _reinforce(document: OpenEncounter, parent: QWidget) -> None:
    (fight_commands.add_reinforcements if document.data.fight else setup_commands.plan_wave)(document, parent)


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
            msg("Each attack’s chance and wounds against each opponent, before anyone rolls."),
        ),
        Page(
            msg("Forecast"),
            forecast_page,
            msg("The fight is played out many times. Change the assumptions on the right."),
        ),
        Page(msg("Fight"), fight_page, msg("Click a target; Ctrl+R attacks. The pencil lets you overrule anything.")),
        Page(
            msg("Aftermath"),
            AftermathPage,
            msg("The heroes stay as they were until you write the changes back."),
        ),
    ),
    panel=side_panel,
    commands=(
        Command(msg("Add fighters…"), setup_commands.pick, "Ctrl+Shift+A"),
        Command(msg("Add all my heroes"), setup_commands.add_all_heroes),
        Command(DESIGN, design_foes),
        Command(msg("House rules…"), setup_commands.edit_house_rules),
        Command(msg("Start, or restart from the set-up"), fight_commands.start, "F5"),
        Command(msg("Next round"), fight_commands.next_round, available=has_begun),
        Command(msg("Reinforcements…"), _reinforce),
        Command(msg("Distance and conditions…"), fight_commands.survey, available=has_begun),
        Command(msg("Drop the fight"), drop_fight, available=has_begun),
        Command(
            msg("For the players"),
            show_players_window,
            "F8",
            msg("A second window with the order and visible wounds."),
            "eye",
        ),
    ),
    status=lambda view: ENCOUNTER.summary(view.encounter),
    awaited=awaited,
)
