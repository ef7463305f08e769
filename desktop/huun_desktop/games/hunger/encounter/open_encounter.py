"""An open encounter, as its pages see it."""

from functools import partial

from huun.drawing.palette import DANGER, Tones
from huun.games.hunger.drawing.motifs import TONES
from huun.games.hunger.encounter.view import EncounterView
from huun.games.hunger.model.encounter import Encounter
from huun_desktop.documents.binding import Binder
from huun_desktop.documents.open_document import OpenDocument
from huun_desktop.games.hunger.encounter.start import opened
from huun_desktop.games.shared.encounter import commands
from huun_desktop.games.shared.encounter.kit import AFTERMATH_PAGE as AFTERMATH_PAGE
from huun_desktop.games.shared.encounter.kit import FIGHT_PAGE as FIGHT_PAGE
from huun_desktop.games.shared.encounter.kit import SET_UP_PAGE as SET_UP_PAGE

OpenEncounter = OpenDocument[Encounter, EncounterView]
EncounterBinder = Binder[Encounter, EncounterView]
SIDE_TONES: dict[str, Tones] = {"heroes": TONES["kukumatz"], "foes": DANGER}
start_fight = partial(commands.start_fight, opened)
