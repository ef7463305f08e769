"""What a forecast found. It is plain data, so that it can be shown without numpy."""

from math import sqrt

from msgspec import Struct

from huun.core.i18n import Words
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import MOST_SEED as MOST_SEED

FIGHTS, MOST_FIGHTS = 10_000, 1_000_000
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


class Forecast(Struct, frozen=True, kw_only=True):
    """Shares of all the fights. The first three sum to 1."""

    heroes_win: float
    foes_win: float
    # Nobody could win, time ran out, or the last of both sides fell together.
    undecided: float
    # Either of the next two.
    hero_death: float
    # Dead when the fight ends.
    hero_killed: float = 0
    # With no hero left standing to stabilise them, and no captor.
    hero_left_dying: float = 0
    hero_taken: float = 0
    heroes: tuple[HeroFate, ...]
    # By the round in which the fight ended.
    rounds: dict[int, float]
    fights: int
    seed: int

    def margin(self, share: float) -> float:
        """The farther end of Wilson's 95% interval, which is not 0 even for what never happened."""
        spread = 1.96**2 / self.fights
        centre = (share + spread / 2) / (1 + spread)
        return abs(centre - share) + sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
