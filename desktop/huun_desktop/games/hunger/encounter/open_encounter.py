"""An open encounter, as its pages see it."""

from huun.core.i18n import msg
from huun.drawing.palette import DANGER, Tones
from huun.games.hunger.drawing.motifs import TONES
from huun.games.hunger.encounter import start
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter
from huun.games.hunger.model.hero import Hero
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument

OpenEncounter = OpenDocument[Encounter, EncounterView]
EncounterBinder = Binder[Encounter, EncounterView]
SET_UP_PAGE, GRID_PAGE, FORECAST_PAGE, FIGHT_PAGE, AFTERMATH_PAGE = range(5)
SIDE_TONES: dict[str, Tones] = {"heroes": TONES["kukumatz"], "foes": DANGER}


def party_of(document: OpenEncounter) -> tuple[Hero, ...]:
    """Of the campaign whose scene this is. A lone encounter has none."""
    return document.whole.view.members if document.whole else ()


def start_fight(document: OpenEncounter) -> None:
    """From the set-up; a fight that is running is replaced, which can be undone."""
    name = msg("Restart the fight") if document.data.fight else msg("Start the fight")
    document.selected = ""
    document.edit(name, lambda encounter: encounter.changed(fight=start.open_fight(encounter)))
    document.turn_to(FIGHT_PAGE)
