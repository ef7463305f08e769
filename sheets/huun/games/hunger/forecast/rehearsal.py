"""A small fight is tried out before it starts, to find each side's best way of reacting. It is ours.

Among a few fighters one reaction shifts who is tied with whom for the rest of the fight, which no weighing of a single
blow can see. Among many, that evens out.
"""

from huun.games.hunger.encounter.start import open_fight
from huun.games.hunger.model.encounter import Encounter, Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.shared.encounter.model import opposed

MOST_FIGHTERS = 5
# A shorter forecast is not rehearsed: its own error is greater than what a habit changes.
LEAST_FIGHTS = 2_000


def rehearsed(fight: Fight, plan: Plan, fights: int = LEAST_FIGHTS) -> Fight:
    """For a fight that is about to start. `fights` is the length of the forecast, if it is for one."""
    if len(fight.combatants) > MOST_FIGHTERS or fights < LEAST_FIGHTS or fight.phase or not opposed(fight.combatants):
        return fight
    from huun.games.hunger.forecast.vectorised.habits import best_habits

    return fight.changed(habits=best_habits(fight, plan))


def rehearsed_start(encounter: Encounter, fights: int = LEAST_FIGHTS) -> Fight:
    return rehearsed(open_fight(encounter), encounter.forecast, fights)
