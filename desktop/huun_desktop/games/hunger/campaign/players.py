"""How this game's heroes and encounters come into a campaign, and its heroes go to their players."""

from huun.games.hunger.campaign import from_library
from huun.games.hunger.campaign.sheet_changes import sheets_of
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.kinds import HERO
from huun_desktop.games.shared.campaign.players import commands
from huun_desktop.games.shared.campaign.players.from_library import LoneScenes

_SHEETS = sheets_of(HERO)
_ENCOUNTERS = LoneScenes(ENCOUNTER, from_library.with_encounters, from_library.left_behind, from_library.heroes_in)
WAYS_IN = commands.ways_in(_SHEETS, _ENCOUNTERS)
FOR_A_MEMBER = commands.for_a_member(_SHEETS)
INTAKE = commands.intake(_SHEETS, _ENCOUNTERS)
