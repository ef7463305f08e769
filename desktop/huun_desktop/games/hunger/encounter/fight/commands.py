"""The commands of a running fight."""

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.encounter.start import reinforce
from huun.games.hunger.model.encounter import Encounter, Fight, Fighter
from huun.games.shared.encounter.model import MAX_FIGHTERS, opposed
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.override_dialog import FieldDialog
from huun_desktop.games.hunger.encounter.open_encounter import FIGHT_PAGE, SET_UP_PAGE, OpenEncounter, start_fight
from huun_desktop.games.hunger.encounter.picker import Picker


def has_begun(encounter: Encounter) -> bool:
    return encounter.fight is not None


def start(document: OpenEncounter, _parent: QWidget) -> None:
    if not opposed(document.data.fighters):
        document.remarked.emit(msg("Put fighters on both sides under Set-up first."))
        return
    running = document.data.fight
    FightController(document).forget_intent()
    start_fight(document)
    if running and running is not document.data.fight:
        document.remarked.emit(msg("The fight has started afresh. Undo brings the old one back."))


def next_round(document: OpenEncounter, _parent: QWidget) -> None:
    FightController(document).next_round()


def _reinforced(fight: Fight, fighter: Fighter) -> Fight:
    if fighter.count > (room := MAX_FIGHTERS - len(fight.combatants)):
        raise HuunError(
            msg(
                "A fight holds at most {limit} fighters, the fallen included. Places left: {n}.",
                limit=MAX_FIGHTERS,
                n=room,
            )
        )
    return reinforce(fight, fighter)


def add_reinforcements(document: OpenEncounter, parent: QWidget) -> None:
    def add(fighter: Fighter) -> None:
        FightController(document).amend(msg("Reinforcements"), lambda fight: _reinforced(fight, fighter))

    document.turn_to(FIGHT_PAGE)
    Picker(parent, document, add, None, wave=FightController(document).fight.round)


def survey(document: OpenEncounter, parent: QWidget) -> None:
    FieldDialog(parent, document)


def drop(document: OpenEncounter, _parent: QWidget) -> None:
    document.edit(msg("Drop the fight"), lambda encounter: encounter.changed(fight=None))
    document.turn_to(SET_UP_PAGE)
