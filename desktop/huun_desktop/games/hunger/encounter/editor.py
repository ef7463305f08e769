"""How the window edits an encounter."""

from huun.core.lazy import late
from huun.core.text import Words, joined, msg
from huun.games.hunger.combat.kind import ENCOUNTER
from huun.games.hunger.combat.model import Encounter
from huun_desktop.games.editor import Command, Editor, Page


def _summary(data: Encounter) -> Words:
    heroes, foes = (sum(row.count for row in data.fighters if row.side == side) for side in ("heroes", "foes"))
    odds = msg("{heroes} against {foes}", heroes=heroes, foes=foes)
    return joined((odds, msg("Round {n}", n=data.fight.round) if data.fight else ""), " · ")


ENCOUNTER_EDITOR = Editor(
    kind=ENCOUNTER,
    game=msg("Insatiable Hunger"),
    new_title=msg("New encounter"),
    section=msg("Encounters"),
    menu_title=msg("Encounter"),
    pages=(
        Page(
            msg("Set-up"),
            late("huun_desktop.games.hunger.encounter.setup_page:setup_page"),
            msg("Add fighters to both sides, or drag them from the library. F5 starts the fight."),
        ),
        Page(
            msg("Who hurts whom"),
            late("huun_desktop.games.hunger.encounter.grid_page:grid_page"),
            msg("Each attack’s chance and wounds against each opponent, before anyone rolls."),
        ),
        Page(
            msg("Forecast"),
            late("huun_desktop.games.hunger.encounter.forecast_page:forecast_page"),
            msg("The fight is played out many times. Change the assumptions on the right."),
        ),
        Page(
            msg("Fight"),
            late("huun_desktop.games.hunger.encounter.fight_page:fight_page"),
            msg("Click a target; Ctrl+R attacks. The pencil lets you overrule anything."),
        ),
        Page(
            msg("Aftermath"),
            late("huun_desktop.games.hunger.encounter.aftermath_page:aftermath_page"),
            msg("The heroes’ files stay as they were until you write the changes back."),
        ),
    ),
    panel=late("huun_desktop.games.hunger.encounter.panel:side_panel"),
    commands=(
        Command(msg("Add fighters…"), late("huun_desktop.games.hunger.encounter.setup_commands:pick"), "Ctrl+Shift+A"),
        Command(msg("Add all my heroes"), late("huun_desktop.games.hunger.encounter.setup_commands:add_all_heroes")),
        Command(msg("House rules…"), late("huun_desktop.games.hunger.encounter.setup_commands:edit_house_rules")),
        Command(
            msg("Start, or restart from the set-up"),
            late("huun_desktop.games.hunger.encounter.fight_commands:start"),
            "F5",
        ),
        Command(msg("Next round"), late("huun_desktop.games.hunger.encounter.fight_commands:next_round")),
        Command(msg("Reinforcements…"), late("huun_desktop.games.hunger.encounter.fight_commands:reinforce")),
        Command(msg("Distance and conditions…"), late("huun_desktop.games.hunger.encounter.fight_commands:survey")),
        Command(msg("Drop the fight"), late("huun_desktop.games.hunger.encounter.fight_commands:drop")),
        Command(
            msg("For the players"),
            late("huun_desktop.games.hunger.encounter.players_window:show_players_window"),
            "F8",
            msg("A second window with the order and visible wounds."),
            "eye",
        ),
    ),
    status=lambda view: _summary(view.encounter),
    emblem=lambda _: "icon",
    summary=_summary,
    awaited=late("huun_desktop.games.hunger.encounter.outlook:awaited"),
)
