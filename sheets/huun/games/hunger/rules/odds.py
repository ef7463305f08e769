"""The d20: what a roll means, alone or against a reaction, and the exact chance of each outcome."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from huun.core.i18n import Words, msg
from huun.games.hunger.tables import MODIFIERS

D20 = range(1, 21)
Outcome = Literal["critical", "success", "failure", "botch"]
OUTCOMES: dict[Outcome, Words] = {
    "critical": msg("Critical success"),
    "success": msg("Success"),
    "failure": msg("Failure"),
    "botch": msg("Failure, risk of a botch"),
}
SUCCESSES = ("critical", "success")


class Odds(Struct, frozen=True):
    # Criticals included.
    success: Fraction
    critical: Fraction
    botch: Fraction

    @classmethod
    def counting(cls, seen: Counter[Outcome]) -> "Odds":
        """From the outcome of every way in which the dice can fall."""
        total, wins = seen.total(), seen["success"] + seen["critical"]
        return cls(Fraction(wins, total), Fraction(seen["critical"], total), Fraction(seen["botch"], total))


def counted(die: int, tattoo: bool) -> int:
    return die - MODIFIERS["tattoo"].value if tattoo else die


def outcome(die: int, target: int, tattoo: bool = False) -> Outcome:
    """A 1 is a critical only if it succeeds. A tattoo lowers the die for every purpose, so it never botches."""
    face = counted(die, tattoo)
    if face <= target:
        return "critical" if face <= 1 else "success"
    return "botch" if face == D20[-1] else "failure"


def opposed_outcome(
    die: int, target: int, reactor_die: int, reactor_target: int, tattoo: bool = False, reactor_tattoo: bool = False
) -> Outcome:
    """The actor's. A successful reaction lowers their target to its die, and a critical one wins outright."""
    reaction = outcome(reactor_die, reactor_target, reactor_tattoo)
    if reaction in SUCCESSES:
        target = min(target, counted(reactor_die, reactor_tattoo))
    result = outcome(die, target, tattoo)
    return "failure" if reaction == "critical" and result in SUCCESSES else result


@lru_cache(maxsize=4096)
def odds(target: int, against: int | None = None, tattoo: bool = False, reactor_tattoo: bool = False) -> Odds:
    if against is None:
        seen = Counter(outcome(die, target, tattoo) for die in D20)
    else:
        seen = Counter(opposed_outcome(die, target, r, against, tattoo, reactor_tattoo) for die in D20 for r in D20)
    return Odds.counting(seen)
