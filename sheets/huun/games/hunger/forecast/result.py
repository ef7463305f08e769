"""What a forecast found. It is plain data, so that it can be shown without numpy."""

from msgspec import Struct

from huun.core.i18n import Words
from huun.games.hunger.model.encounter import Fight
from huun.games.shared.forecast.result import Chances

FATES = ("unhurt", "light", "heavy", "dying", "dead")


class HeroFate(Struct, frozen=True):
    name: Words
    # By FATES; they sum to 1. Being maimed goes with any of them.
    shares: dict[str, float]
    maimed: float
    # Part of the share of the dead, and of the dying.
    left_dying: float = 0
    taken: float = 0

    @property
    def endings(self) -> dict[str, float]:
        """As `shares`, with the taken apart from the dying, and those left dying apart from the killed."""
        *wounded, (_, dying), (_, dead) = self.shares.items()
        apart = {"dying": dying - self.taken, "taken": self.taken, "left": self.left_dying}
        return {**dict(wounded), **apart, "dead": dead - self.left_dying}


class Examples(Struct, frozen=True):
    typical: Fight
    worst: Fight
    # How many fights they were picked from.
    among: int


class Forecast(Chances, frozen=True, kw_only=True):
    heroes: tuple[HeroFate, ...]
