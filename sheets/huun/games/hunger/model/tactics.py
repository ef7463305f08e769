"""How a fighter or a side fights when the app plays for it, as stored. All of it is ours."""

from typing import Annotated, Literal

from huun.core.model import ANY_CASE, Model, within
from huun.games.shared.encounter import tactics as shared


class Tactics(shared.Tactics):
    aim: Annotated[Literal["best", "torso", "limbs", "neck"], ANY_CASE] | None = None
    # The wounds at which one who does not stand runs.
    flees_at: Annotated[int, within(1, 5)] | None = None


Habit = Annotated[Literal["wisely", "always", "never"], ANY_CASE]


class Habits(Model):
    """How each side's fighters who react wisely do so in one fight, as a rehearsal found best."""

    heroes: Habit = "wisely"
    foes: Habit = "wisely"

    def of(self, side: str) -> str:
        return self.heroes if side == "heroes" else self.foes


class Plan(Model):
    """What a forecast assumes. A side's choices override those of its sheets."""

    heroes: Tactics = Tactics()
    foes: Tactics = Tactics()
    seed: shared.Seed = 1

    def of(self, side: str) -> Tactics:
        return self.heroes if side == "heroes" else self.foes
