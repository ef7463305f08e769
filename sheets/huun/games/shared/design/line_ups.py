"""Which line-ups are worth trying. A foe is a place in the game's own list of them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, zip_longest
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")
LINE_UPS = 4
# The rounds in which latecomers may arrive.
WAVES = (2, 3, 4, 5, 6)
_MOST_RECIPES, _MOST_SUPPORT, _MOST_LATE = 12, 6, 4


class Troop(NamedTuple):
    foe: int
    most: int
    # They keep to their own kind, unless somebody leads them.
    wild: bool = False


class Band(NamedTuple):
    """Foes who may be met together."""

    troops: tuple[Troop, ...]
    leaders: tuple[int, ...] = ()


class Row(NamedTuple):
    foe: int
    number: int
    arrives: int = 1
    leader: bool = False


LineUp = tuple[Row, ...]


class Recipe(NamedTuple):
    """Who is in a line-up, but not how many."""

    main: Troop
    support: Troop | None
    leader: int | None

    @property
    def cast(self) -> frozenset[int]:
        foes = (self.main.foe, self.support.foe if self.support else None, self.leader)
        return frozenset(foe for foe in foes if foe is not None)

    def line_ups(self) -> Iterator[LineUp]:
        """The main foes are the most numerous. A tie goes to one of the two recipes that could have it."""
        head = () if self.leader is None else (Row(self.leader, 1, leader=True),)
        for count in range(1, self.main.most + 1):
            if (support := self.support) is None:
                yield (*head, Row(self.main.foe, count))
                continue
            most = min(support.most, _MOST_SUPPORT, count - (support.foe < self.main.foe))
            yield from ((*head, Row(self.main.foe, count), Row(support.foe, n)) for n in range(1, most + 1))


def in_waves(line_up: LineUp) -> Iterator[LineUp]:
    """The same foes, of whom some come late, in one wave or two. Those are finer steps than one foe fewer."""
    row = max(line_up, key=lambda row: (not row.leader, row.number))
    others, everyone = tuple(other for other in line_up if other is not row), sum(each.number for each in line_up)
    for late in range(1, min(row.number, everyone * 2 // 3, _MOST_LATE) + 1):
        early = (row._replace(number=row.number - late),) if late < row.number else ()
        for rounds in map(Counter, combinations_with_replacement(WAVES, late)):
            if len(rounds) <= 2:
                yield (*others, *early, *(row._replace(number=n, arrives=arrives) for arrives, n in rounds.items()))


def _recipes(band: Band) -> Iterator[Recipe]:
    for leader in (None, *band.leaders):
        for main in band.troops:
            yield Recipe(main, None, leader)
            mixing = (other for other in band.troops if leader is not None or not (main.wild or other.wild))
            yield from (Recipe(main, other, leader) for other in mixing if other != main)


def _in_turn(lists: Iterable[Sequence[T]]) -> Iterator[T]:
    return (each for layer in zip_longest(*lists) for each in layer if each is not None)


def shortlists(bands: Sequence[Band], seed: int, count: int = LINE_UPS) -> list[tuple[Recipe, ...]]:
    """At most so many lists, each to find one line-up in. If there are enough, no two share a band or a main foe."""
    dice = Random(seed)
    by_band = [dice.sample(listed, len(listed)) for band in bands if (listed := list(_recipes(band)))]
    dice.shuffle(by_band)
    lists: list[list[Recipe]] = [[] for _ in range(count)]
    owners: dict[Hashable, int] = {}
    mains = {recipe.main.foe for recipes in by_band for recipe in recipes}
    for index, recipe in _in_turn([(index, recipe) for recipe in recipes] for index, recipes in enumerate(by_band)):
        own = index % count if len(by_band) >= count else len(owners) % count
        owner = owners.setdefault(recipe.main.foe if len(mains) >= count else recipe, own)
        if (owner == own or len(by_band) < count) and recipe not in lists[owner]:
            lists[owner].append(recipe)
    return [tuple(recipes[:_MOST_RECIPES]) for recipes in lists if recipes]
