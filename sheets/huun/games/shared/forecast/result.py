"""What a forecast of fights found. It is plain data, so that it can be shown without numpy."""

from math import sqrt
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

FIGHTS, MOST_FIGHTS = 10_000, 1_000_000
# With more fighters than the second, the fights are played in parts.
CROWD, THRONG = 20, 40
_ROUGH_FIGHTS = (100, 1_000)


def fights_for(cast: int, fights: int) -> int:
    """One costs about the square of its cast, so a crowd gets fewer."""
    return max(100, int(round(fights * min(1, CROWD / max(1, cast)) ** 2, -2)))


def rough_counts(fights: int, *, slow: bool) -> list[int]:
    """The fights of each rough answer. A second would only delay a forecast that is not `slow`."""
    return [count for count in _ROUGH_FIGHTS[: 1 + slow] if 5 * count <= fights]


class Chances(Struct, frozen=True, kw_only=True):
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
    # By the round in which the fight ended.
    rounds: dict[int, float]
    fights: int
    seed: int
    # Shown while the full count is played.
    rough: bool = False

    def as_rough(self) -> Self:
        return replace(self, rough=True)

    def margin(self, share: float) -> float:
        """The farther end of Wilson's 95% interval, which is not 0 even for what never happened."""
        spread = 1.96**2 / self.fights
        centre = (share + spread / 2) / (1 + spread)
        return abs(centre - share) + sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
