"""How a fighter or a side fights when the app plays for it, as stored. All of it is ours."""

from typing import Annotated, Literal

from huun.core.model import ANY_CASE, Model, within

MOST_SEED = 999_999_999


class Tactics(Model):
    """None is no choice. So one that was made is saved, even where it equals the default."""

    aim: Annotated[Literal["best", "torso", "limbs", "neck"], ANY_CASE] | None = None
    targets: Annotated[Literal["spread", "focus"], ANY_CASE] | None = None
    react: Annotated[Literal["wisely", "always", "never"], ANY_CASE] | None = None
    morale: Annotated[Literal["stand", "flee", "break"], ANY_CASE] | None = None
    # The wounds at which one who does not stand runs.
    flees_at: Annotated[int, within(1, 5)] | None = None
    stance: Annotated[Literal["normal", "aggressive", "cautious"], ANY_CASE] | None = None
    captives: bool | None = None


class Plan(Model):
    """What a forecast assumes. A side's choices override those of its sheets."""

    heroes: Tactics = Tactics()
    foes: Tactics = Tactics()
    seed: Annotated[int, within(0, MOST_SEED)] = 1

    def of(self, side: str) -> Tactics:
        return self.heroes if side == "heroes" else self.foes
