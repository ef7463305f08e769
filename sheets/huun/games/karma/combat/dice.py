"""Where a step's dice come from: Huun, or the table."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Literal

from huun.core.dice import thrown
from huun.core.errors import HuunError
from huun.core.i18n import msg

Purpose = Literal["attack", "extra", "defence", "their_extra", "damage", "counter", "resist", "check"]
# Gives the sum of dice with these sides. It is asked only for those that turn out to matter.
Dice = Callable[[Purpose, tuple[int, ...]], int]


def dice_of(chance: Random, typed: Mapping[Purpose, int] | None = None) -> Dice:
    """What the table's dice showed where that is `typed`, and Huun's for the rest."""

    def roll(purpose: Purpose, sides: tuple[int, ...]) -> int:
        if not typed or purpose not in typed:
            return thrown(sides, chance)
        if not len(sides) <= typed[purpose] <= sum(sides):
            raise HuunError(
                msg("These dice show from {low} to {high}, not {n}.", low=len(sides), high=sum(sides), n=typed[purpose])
            )
        return typed[purpose]

    return roll
