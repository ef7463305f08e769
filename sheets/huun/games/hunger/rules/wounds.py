"""What wounds do, alike to a lone sheet and to a fighter. Each of the two stores the outcome in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from huun.games.hunger.model.creature import BodyPart
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.tables import DEAD, DYING, NUMBERS


class Outcome(NamedTuple):
    wounds: int
    stabilised: bool
    initiative_lost: int


def bounded(wounds: int) -> int:
    return max(0, min(DEAD, wounds))


def outcome(before: int, after: int, rules: HouseRules, *, stabilised: bool) -> Outcome:
    """Stabilising holds only until the wounds change. By one house rule, fresh wounds cost initiative at once."""
    after = bounded(after)
    lost = max(0, after - before) if rules.wound_initiative == "at_once" else 0
    return Outcome(after, stabilised and after == before, lost)


def is_dying(wounds: int, *, stabilised: bool) -> bool:
    return wounds == DYING and not stabilised


def with_limb(lost_limbs: Sequence[str], limb: str, *, lost: bool) -> tuple[tuple[str, ...], int]:
    """The limbs that are then lost, and the wounds that it adds."""
    others = tuple(other for other in lost_limbs if other != limb)
    return ((*others, limb), DEAD if limb == "head" else 0) if lost else (others, 0)


def puts_out(before: int, after: int) -> bool:
    """Ours: a giant's part is out at a mortal wound. Mending it heals the giant of nothing."""
    return before < DYING <= after


def cost_of_losing(part: BodyPart) -> int:
    """In wounds to the giant."""
    return DEAD if part.vital else NUMBERS["lost_part_wounds"].value
