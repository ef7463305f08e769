"""How this game's heroes and encounters come into a campaign, and its heroes go to their players."""

from huun.games.hunger.campaign.scene_encounter import SCENES
from huun.games.hunger.campaign.sheet_changes import sheets_of
from huun.games.hunger.encounter_kind import ENCOUNTER
from huun.games.hunger.kinds import HERO
from huun_desktop.games.shared.campaign.players import commands
from huun_desktop.games.shared.campaign.players.from_library import lone_encounters

_SHEETS = sheets_of(HERO)
_ENCOUNTERS = lone_encounters(ENCOUNTER, SCENES)
WAYS_IN = commands.ways_in(_SHEETS, _ENCOUNTERS)
FOR_A_MEMBER = commands.for_a_member(_SHEETS)
INTAKE = commands.intake(_SHEETS, _ENCOUNTERS)
