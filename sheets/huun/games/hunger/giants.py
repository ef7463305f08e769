"""A giant's part, wounded by hand. Putting it out hurts the giant as a blow would; mending it heals nothing."""

from huun.games.hunger import recovery
from huun.games.hunger.combat import harm, overrides
from huun.games.hunger.combat.model import Fight
from huun.games.hunger.combat.profile import Spot
from huun.games.hunger.model import Hero
from huun.games.hunger.tables import DEAD, DYING, NUMBERS


def wound_part(giant: Hero, index: int, wounds: int) -> Hero:
    part, marked = giant.creature.parts[index], giant.put(("creature", "parts", index, "wounds"), wounds)
    if not part.wounds < DYING <= wounds:
        return marked
    return recovery.set_wounds(marked, giant.wounds + (DEAD if part.vital else NUMBERS["lost_part_wounds"].value))


def wound_part_in_fight(fight: Fight, who: int, index: int, wounds: int) -> Fight:
    def strike(victim: harm.Victim) -> None:
        victim.strike(Spot(f"part.{index}", "", 0, part=index), wounds - victim.state.body.parts[index])

    return overrides.inflict(fight, who, strike)
