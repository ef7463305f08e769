"""The commands of a running fight."""

from PySide6.QtWidgets import QWidget

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.encounter.start import reinforce
from huun.games.hunger.model.encounter import Fight, Fighter
from huun.games.shared.encounter.model import MAX_FIGHTERS
from huun_desktop.games.hunger.encounter.fight.fight_controller import FightController
from huun_desktop.games.hunger.encounter.fight.override_dialog import FieldDialog
from huun_desktop.games.hunger.encounter.kit import KIT
from huun_desktop.games.hunger.encounter.open_encounter import OpenEncounter, start_fight
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE
from huun_desktop.games.shared.encounter.picker import Picker


def start(document: OpenEncounter, _parent: QWidget) -> None:
    FightController(document).forget_intent()
    start_fight(document)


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
    Picker(KIT, parent, document, add, None, wave=FightController(document).fight.round)


def survey(document: OpenEncounter, parent: QWidget) -> None:
    FieldDialog(parent, document)
