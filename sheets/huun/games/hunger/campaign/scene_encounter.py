"""Scenes' fights, with this game's heroes."""

from huun.games.hunger.campaign.view import PARTY
from huun.games.hunger.model.encounter import Encounter, Fighter
from huun.games.hunger.rules.house_rules import adopt
from huun.games.hunger.tables import DEAD
from huun.games.shared.campaign.fights.scene_fights import SceneFights

SCENES = SceneFights(PARTY, Encounter(), Fighter(side="heroes"), adopt, lambda hero: hero.wounds < DEAD)
encounter_of, with_encounter = SCENES.encounter_of, SCENES.with_encounter
