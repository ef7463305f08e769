"""A giant's part, wounded by hand. Putting it out hurts the giant as a blow would; mending it heals nothing."""

from huun.games.hunger.combat import damage, overrides
from huun.games.hunger.edits import healing
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.hero import Hero
from huun.games.hunger.rules.profile import Spot
from huun.games.hunger.tables import DEAD, DYING, NUMBERS


def wound_part(giant: Hero, index: int, wounds: int) -> Hero:
    part, marked = giant.creature.parts[index], giant.put(("creature", "parts", index, "wounds"), wounds)
    if not part.wounds < DYING <= wounds:
        return marked
    return healing.set_wounds(marked, giant.wounds + (DEAD if part.vital else NUMBERS["lost_part_wounds"].value))


def wound_part_in_fight(fight: Fight, who: int, index: int, wounds: int) -> Fight:
    def strike(victim: damage.Victim) -> None:
        victim.strike(Spot(f"part.{index}", "", 0, part=index), wounds - victim.state.body.parts[index])

    return overrides.inflict(fight, who, strike)
