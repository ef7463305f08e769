"""One check for several heroes, with the exact chance of every number of successes."""

from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from huun.core.dice import successes
from huun.core.i18n import Words
from huun.core.numbers import Number


class Attempt(Protocol):
    """One hero's. Rolling it leaves it equal to what it was."""

    @property
    def identity(self) -> str: ...

    @property
    def title(self) -> Words: ...

    @property
    def target(self) -> Number:
        """The number on the sheet that it rests on."""

    @property
    def sides(self) -> int: ...

    @property
    def chance(self) -> Fraction: ...

    def figure(self, *, beside_odds: bool = False) -> str:
        """What is rolled, as the sheet writes it."""

    def passes(self, die: int) -> bool: ...

    def score(self, die: int) -> int:
        """The number that the rules compare."""

    def outcome(self, die: int, *, brief: bool = False) -> Words: ...


A_co = TypeVar("A_co", bound=Attempt, covariant=True)


class GroupCheck(Struct, Generic[A_co], frozen=True):
    skill: str
    difficulty: int
    attempts: tuple[A_co, ...]

    def at_least(self, count: int) -> Fraction:
        return sum(successes(attempt.chance for attempt in self.attempts)[count:], Fraction())
