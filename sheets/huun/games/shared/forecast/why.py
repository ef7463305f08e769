"""What drives the risk: the same encounter and seed, played again with one thing changed. All of it is ours."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import hypot
from typing import Any, TypeVar

from msgspec import Struct

from huun.core.i18n import Words, msg
from huun.games.shared.encounter.model import Encounter, opposed
from huun.games.shared.forecast.result import Chances
from huun.games.shared.questions import Progress, Question

E = TypeVar("E", bound=Encounter)
_MOST_ROWS, _MOST_WAVES, _MOST_DRIVERS = 4, 2, 5
# From 95% margins to 99%, since a dozen changes are tried and luck alone would often pass one.
_STRICTER = 2.576 / 1.96
_LEAST_SHIFT = 0.01


class Change(Struct, frozen=True):
    what: str
    # A row of the set-up, or a wave's round.
    n: int = 0


class Reasons(Struct, frozen=True):
    reruns: dict[Change, Chances]
    # The risk under the mildest careless tactics and the deadliest cunning ones.
    careless: float
    cunning: float
    fights: int
    # The risk is that of a defeat, not of a death.
    of_defeat: bool = False

    def risk(self, found: Chances) -> float:
        return found.foes_win if self.of_defeat else found.hero_death

    def basis(self) -> Words:
        return msg("Each is a re-run with the same seed. Fights: {n}.", n=self.fights)

    def drivers(self, found: Chances) -> list[tuple[Change, float]]:
        """Each with the risk after it. The biggest shift first, and none that luck could explain."""

        def shift(other: Chances) -> float:
            return abs(self.risk(other) - self.risk(found))

        def noise(other: Chances) -> float:
            return max(_LEAST_SHIFT, _STRICTER * hypot(found.margin(self.risk(found)), other.margin(self.risk(other))))

        ranked = sorted(self.reruns.items(), key=lambda pair: -shift(pair[1]))
        return [(change, self.risk(other)) for change, other in ranked if shift(other) > noise(other)][:_MOST_DRIVERS]

    def span(self, found: Chances) -> tuple[float, float]:
        """The foes' own tactics may be milder or deadlier than any that were tried."""
        return min(self.careless, self.risk(found)), max(self.cunning, self.risk(found))


def with_fewer_foes(encounter: E, weight: Callable[[int], Any]) -> Iterator[tuple[Change, E]]:
    """`weight` ranks the rows by their index, so that only the gravest are tried."""
    rows = encounter.fighters
    foes = [n for n, row in enumerate(rows) if row.side == "foes"]
    for wave in sorted({rows[n].arrives for n in foes} - {1})[:_MOST_WAVES]:
        others = [row for row in rows if (row.side, row.arrives) != ("foes", wave)]
        yield Change("wave", wave), encounter.changed(fighters=others)
    most = max(foes, key=lambda n: rows[n].count)
    if rows[most].count > 1:
        yield Change("fewer", most), encounter.put(("fighters", most, "count"), rows[most].count - 1)
        foes.remove(most)
    for n in sorted(foes, key=weight, reverse=True)[:_MOST_ROWS]:
        yield Change("row", n), encounter.remove(("fighters", n))


def distinct(encounter: E, changed: Iterable[tuple[Change, E]]) -> dict[Change, E]:
    """Those that change something, and leave a fight."""
    found: dict[Change, E] = {}
    for change, variant in changed:
        if opposed(variant.fighters) and variant not in (encounter, *found.values()):
            found[change] = variant
    return found


def weighed(
    changed: Mapping[Change, Question[Chances]],
    careless: Sequence[Question[Chances]],
    cunning: Sequence[Question[Chances]],
    progress: Progress,
    *,
    of_defeat: bool = False,
) -> Reasons:
    from huun.games.shared.spare_cores import EXTRAS

    runs = (*careless, *cunning, *changed.values())
    found = EXTRAS.answers(runs, progress)
    risks = [each.foes_win if of_defeat else each.hero_death for each in found[: len(careless) + len(cunning)]]
    reruns = dict(zip(changed, found[len(risks) :], strict=True))
    return Reasons(reruns, min(risks[: len(careless)]), max(risks[len(careless) :]), found[0].fights, of_defeat)
