"""Distance without a map (ours): the sides start apart, and each fighter has covered some of the way."""

from huun.games.hunger.combat import clock
from huun.games.hunger.model.encounter import FARTHEST, MOST_ADVANCED, Combatant, Event, Fight
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import CLOCK

MELEE = CLOCK["melee_distance"].value


def gap(fight: Fight, one: Combatant, other: Combatant) -> int:
    """In metres. Nobody runs past the other side, so it is never less than the distance of a melee."""
    if one.side == other.side:
        return max(MELEE, abs(one.advanced - other.advanced))
    return max(MELEE, min(FARTHEST, fight.distance - one.advanced - other.advanced))


def in_melee(fight: Fight, one: Combatant, other: Combatant) -> bool:
    return gap(fight, one, other) <= MELEE


def between_sides(fight: Fight) -> int:
    """In metres, between the foremost of each side."""
    fronts = (
        max((fight.combatants[n].advanced for n in clock.standing(fight, side)), default=0)
        for side in ("heroes", "foes")
    )
    return max(0, fight.distance - sum(fronts))


def dash(fight: Fight, who: int, toward: int) -> Fight:
    """A full action that covers the dash, or less if that is enough to reach them."""
    before, state = clock.as_before(fight, who), fight.combatants[who]
    metres = min(profile(fight, before).view.dash.value, gap(fight, before, clock.as_before(fight, toward)) - MELEE)
    state = clock.paid(state.changed(advanced=min(MOST_ADVANCED, state.advanced + metres), aimed=False), clock.FULL)
    return clock.applied(fight, who, {who: state}, [Event(what="dash", who=who, whom=toward, n=metres)])
