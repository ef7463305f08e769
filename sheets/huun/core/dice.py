"""Several dice thrown together, each given by its number of sides."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from random import Random


def sums(dice: Iterable[int]) -> Counter[int]:
    """In how many ways the dice make each total."""
    ways = Counter({0: 1})
    for sides in dice:
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += count
    return ways


def thrown(dice: Iterable[int], chance: Random) -> int:
    return sum(chance.randint(1, sides) for sides in dice)


def successes(chances: Iterable[Fraction]) -> list[Fraction]:
    """The chance that none of these independent tries succeeds, that exactly one does, and so on."""
    shares = [Fraction(1)]
    for chance in chances:
        padded = [Fraction(), *shares, Fraction()]
        shares = [fewer * chance + same * (1 - chance) for fewer, same in pairwise(padded)]
    return shares
