"""Opening a fight from the window."""

from PySide6.QtWidgets import QApplication, QWidget

from huun.core.i18n import msg
from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.forecast.rehearsal import rehearsed
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.tactics.reactions import mights
from huun_desktop.widgets.progress import aside


def _sized_up(fight: Fight, plan: Plan) -> Fight:
    # A crowd's would otherwise be worked out for its first blow, with the window standing still.
    mights(fight, plan)
    return rehearsed(fight, plan)


def opened(encounter: Encounter) -> Fight:
    """Cancelling the rehearsal leaves the fight as it is."""
    fight, words = open_fight(encounter), msg("The fighters size each other up…")
    return aside(QApplication.activeWindow() or QWidget(), words, lambda: _sized_up(fight, encounter.forecast)) or fight
