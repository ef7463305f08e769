"""One blow as plain numbers: what each throw of the dice means, and the exact odds."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from huun.core.dice import sums
from huun.games.karma.rules.checks import to_hit
from huun.games.karma.rules.health import health_lost
from huun.games.karma.tables import COUNTER_MARGIN

# `stopped` is a miss that the defence won, `countered` one that it answered with a blow, and `pierces` a skilled
# backstab that got past the armour.
Result = Literal["miss", "stopped", "countered", "hit", "pierces"]


class Contest(NamedTuple):
    die: int
    bonus: int
    # What it must meet with no defence.
    difficulty: int
    # 0 for no defence. A tie goes to the attacker.
    their_die: int = 0
    their_bonus: int = 0
    # Whether a weak defence leaves the difficulty as it is.
    safe: bool = True
    # What a skilled backstab must meet.
    pierces_at: int | None = None
    # Adrenaline's.
    extra: tuple[int, ...] = ()
    their_extra: tuple[int, ...] = ()
    # Whether the defence is a counterattack.
    counter: bool = False

    def pierces(self, face: int, extra: int) -> bool:
        return self.pierces_at is not None and face > 1 and face + extra + self.bonus >= self.pierces_at

    def needed(self, theirs: int, their_extra: int = 0) -> int | None:
        return to_hit(self.difficulty, theirs, self.their_bonus + their_extra, safe=self.safe)

    def result(self, face: int, extra: int = 0, theirs: int = 0, their_extra: int = 0) -> Result:
        if self.pierces(face, extra):
            return "pierces"
        total, needed = face + extra + self.bonus, self.needed(theirs, their_extra)
        if face > 1 and (needed is None or total >= needed):
            return "hit"
        lead = theirs + their_extra + self.their_bonus - total
        if self.counter and theirs > 1 and lead >= COUNTER_MARGIN:
            return "countered"
        won = theirs > 1 and (face == 1 or lead > 0)
        return "stopped" if won else "miss"


@lru_cache(maxsize=8192)
def ways(contest: Contest) -> Counter[Result]:
    """How many of the equally likely throws give each result."""
    found, their_faces = Counter[Result](), range(1, contest.their_die + 1) or (0,)
    for extra, count in sums(contest.extra).items():
        for their_extra, their_count in sums(contest.their_extra).items():
            for face in range(1, contest.die + 1):
                for theirs in their_faces:
                    found[contest.result(face, extra, theirs, their_extra)] += count * their_count
    return found


class Harm(NamedTuple):
    dice: tuple[int, ...]
    bonus: int
    absorbed: int
    # Whether a part of it bruises through any armour.
    least: bool

    def of(self, rolled: int) -> int:
        return health_lost(rolled + self.bonus, self.absorbed, bruises=self.least)

    @property
    def bruises(self) -> bool:
        """Whether the least damage counts on some throw."""
        return any(self.of(n) > max(0, n + self.bonus - self.absorbed) for n in sums(self.dice))

    def gets_through(self, rolled: int) -> bool:
        """A mere bruise wears no armour and carries no poison."""
        return rolled + self.bonus > self.absorbed


@lru_cache(maxsize=4096)
def losses(harm: Harm) -> Counter[int]:
    """How many throws take each amount of health."""
    found = Counter[int]()
    for rolled, count in sums(harm.dice).items():
        found[harm.of(rolled)] += count
    return found


@lru_cache(maxsize=4096)
def mean_loss(harm: Harm) -> float:
    counts = losses(harm)
    return sum(lost * count for lost, count in counts.items()) / counts.total()


@lru_cache(maxsize=8192)
def shares(contest: Contest) -> tuple[float, float, float]:
    """Of `hit`, `pierces` and `countered`."""
    counts = ways(contest)
    total = counts.total()
    return counts["hit"] / total, counts["pierces"] / total, counts["countered"] / total
