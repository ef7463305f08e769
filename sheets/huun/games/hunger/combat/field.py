"""The GM's last word on the field itself, in a running fight."""

from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.combat.model import Fight


def between_sides(fight: Fight) -> int:
    """In metres, between the foremost of each side."""
    fronts = (
        max((fight.combatants[n].advanced for n in clock.standing(fight, side)), default=0)
        for side in ("heroes", "foes")
    )
    return max(0, fight.distance - sum(fronts))


def set_apart(fight: Fight, metres: int) -> Fight:
    """Both sides line up afresh, that far apart."""
    for who, state in enumerate(fight.combatants):
        if state.advanced:
            fight = overrides.override(fight, who, lambda state: state.changed(advanced=0))
    return fight.changed(distance=metres)
