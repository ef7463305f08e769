"""How each side fights when the app plays for it, as stored. All of it is ours."""

from typing import Annotated, Literal

from huun.core.model import ANY_CASE, Model, within

MOST_SEED = 999_999_999


class Tactics(Model):
    aim: Annotated[Literal["best", "torso", "limbs", "neck"], ANY_CASE] = "best"
    targets: Annotated[Literal["spread", "focus"], ANY_CASE] = "spread"
    morale: Annotated[Literal["stand", "flee"], ANY_CASE] = "stand"


class Plan(Model):
    """What a forecast assumes."""

    heroes: Tactics = Tactics()
    foes: Tactics = Tactics()
    seed: Annotated[int, within(0, MOST_SEED)] = 1

    def of(self, side: str) -> Tactics:
        return self.heroes if side == "heroes" else self.foes
