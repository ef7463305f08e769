"""The commands of a running fight."""

from PySide6.QtWidgets import QWidget

from huun.core.text import msg
from huun.games.hunger.combat import clock
from huun.games.hunger.combat.model import Encounter
from huun.games.hunger.combat.view import EncounterView
from huun_desktop.games.editor import Command
from huun_desktop.games.hunger.encounter.fighting import Fighting
from huun_desktop.games.hunger.encounter.opened import SET_UP_PAGE, OpenEncounter, start_fight
from huun_desktop.games.hunger.encounter.players_window import show_players_window


def _begun(document: OpenEncounter) -> bool:
    if document.data.fight is None:
        document.remarked.emit(msg("The fight has not begun."))
    return document.data.fight is not None


def _next_round(document: OpenEncounter, _parent: QWidget) -> None:
    if _begun(document):
        Fighting(document).amend(
            msg("Next round"), lambda fight: clock.next_round(fight).changed(phase=fight.phase and "move")
        )


def _drop(document: OpenEncounter, _parent: QWidget) -> None:
    if _begun(document):
        document.edit(msg("Drop the fight"), lambda encounter: encounter.changed(fight=None))
        document.turn_to(SET_UP_PAGE)


FIGHT_COMMANDS: tuple[Command[Encounter, EncounterView], ...] = (
    Command(msg("Start, or restart from the set-up"), lambda document, _: start_fight(document), "F5"),
    Command(msg("Next round"), _next_round),
    Command(msg("Drop the fight"), _drop),
    Command(
        msg("For the players"),
        show_players_window,
        "F8",
        msg("A second window with the order and visible wounds."),
        "eye",
    ),
)
