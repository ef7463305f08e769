"""The commands that act on an encounter's set-up."""

from huun.games.hunger.combat.model import Encounter
from huun.games.hunger.combat.view import EncounterView
from huun_desktop.games.editor import Command

SET_UP_COMMANDS: tuple[Command[Encounter, EncounterView], ...] = ()
