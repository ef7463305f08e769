"""When a forecast gives a fight up, and what it keeps count of."""

from typing import Literal

from msgspec import Struct

from huun.games.hunger.rules.profile import Profile
from huun.games.hunger.rules.wounds import cost_of_losing
from huun.games.hunger.tables import DYING, POISONS

MOST_ROUNDS = 100
# A fight is given up after so many rounds in which nobody moved or had a chance to do harm.
IDLE_ROUNDS = 10
# Each takes a bit of one integer.
MOST_SUPPLIES = 30


class Supply(Struct, frozen=True):
    """Something that a fight uses up: an item's durability, a coating, or a giant's part."""

    what: Literal["wear", "dose", "part"]
    index: int
    left: int
    # The wounds that losing it costs.
    toll: int = 0


def supplies_of(own: Profile) -> list[Supply]:
    found = [
        Supply("wear", t.index, t.durability_left) for t in own.view.load if t.durability_left and t.slot != "stowed"
    ]
    found += [Supply("dose", t.index, 1) for t in own.view.load if t.gear.poison in POISONS and t.ready]
    found += [
        Supply("part", n, DYING - part.wounds, cost_of_losing(part))
        for n, part in enumerate(own.sheet.creature.parts)
        if part.wounds < DYING
    ]
    return found
