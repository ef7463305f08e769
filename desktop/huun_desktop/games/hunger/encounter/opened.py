"""An open encounter, as its pages see it."""

from huun.art.palette import DANGER, Tones
from huun.core.text import msg
from huun.games.hunger.combat import muster
from huun.games.hunger.combat.model import Encounter
from huun.games.hunger.combat.view import EncounterView
from huun.games.hunger.motifs import TONES
from huun_desktop.widgets.binding import Binder
from huun_desktop.widgets.document import OpenDocument

OpenEncounter = OpenDocument[Encounter, EncounterView]
EncounterBinder = Binder[Encounter, EncounterView]
SET_UP_PAGE, GRID_PAGE, FORECAST_PAGE, FIGHT_PAGE, AFTERMATH_PAGE = range(5)
SIDE_TONES: dict[str, Tones] = {"heroes": TONES["kukumatz"], "foes": DANGER}


def start_fight(document: OpenEncounter) -> None:
    """From the set-up; a fight that is running is replaced, which can be undone."""
    name = msg("Restart the fight") if document.data.fight else msg("Start the fight")
    document.selected = ""
    document.edit(name, lambda encounter: encounter.changed(fight=muster.open_fight(encounter)))
    document.turn_to(FIGHT_PAGE)
