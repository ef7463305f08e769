"""What a fighter may choose from under a tactic. The fast forecast and the tracker's autoplay both start here."""

from typing import Literal

from msgspec import Struct

from huun.games.hunger.combat import damage
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules.profile import Move, Profile, Spot
from huun.games.hunger.rules.tactics import BY_SKILL, SKILLED_RANK
from huun.games.hunger.rules.wounds import cost_of_losing
from huun.games.hunger.tables import DYING, MODES, POISONS

MOST_ROUNDS = 100
# A fight is given up after so many rounds in which nobody moved or had a chance to do harm.
IDLE_ROUNDS = 10
# Each takes a bit of one integer.
MOST_SUPPLIES = 30


class Option(Struct, frozen=True):
    move: Move
    spot: Spot
    # Each for a plain hit and for a critical.
    wounds: tuple[int, int]
    poisons: tuple[bool, bool]

    @property
    def worth(self) -> tuple[int, int]:
        """In half wounds. A poison that does not wound counts as one half."""
        dose = 2 * POISONS[self.move.poison].wounds or 1 if self.move.poison else 0
        return 2 * self.wounds[0] + dose * self.poisons[0], 2 * self.wounds[1] + dose * self.poisons[1]


def usable_moves(own: Profile) -> list[Move]:
    """Nobody throws their only spear away, or punches with a weapon in hand."""
    moves = [move for move in own.moves.values() if not move.leaves_the_hand]
    armed = any(not move.ranged and move.item.id != "unarmed" for move in moves)
    return [move for move in moves if not (armed and move.item.id == "unarmed")]


def _option(move: Move, spot: Spot, rules: HouseRules) -> Option:
    plain, critical = (damage.wounds_of(move, spot, rules, critical=critical).value for critical in (False, True))
    return Option(
        move,
        spot,
        (plain, critical),
        (damage.poison_takes(move, spot, plain), damage.poison_takes(move, spot, critical)),
    )


def options(own: Profile, other: Profile, aim: str, rules: HouseRules) -> list[Option]:
    """For each move, the torso and the best called spot: all of those are equally hard to hit."""
    called = [spot for spot in other.spots.values() if spot.called and aim != "torso"]
    if aim == "limbs":
        called = [spot for spot in called if spot.severs and not spot.vulnerable] or called
    # Of spots that take a blow alike, only one need be weighed.
    alike: dict[tuple[int, bool], Spot] = {}
    for spot in sorted(called, key=lambda spot: not (aim == "neck" and spot.key == "neck")):
        alike.setdefault((spot.armour, spot.vulnerable), spot)
    result = []
    for move in usable_moves(own):
        result.append(torso := _option(move, other.spots["torso"], rules))
        untrained = aim == BY_SKILL and own.sheet.skills.get(MODES[move.use.mode].skill, 0) < SKILLED_RANK
        if alike and not (untrained and torso.worth[1]):
            result.append(max((_option(move, spot, rules) for spot in alike.values()), key=lambda option: option.worth))
    return result


def can_hurt(own: Profile, other: Profile, aim: str, rules: HouseRules) -> bool:
    """Whether even a critical could wound."""
    return any(option.worth[1] >= 2 for option in options(own, other, aim, rules))


class Supply(Struct, frozen=True):
    """Something that a fight uses up: an item's durability, a coating, or a giant's part."""

    what: Literal["wear", "dose", "part"]
    index: int
    left: int
    # The wounds that losing it costs.
    toll: int = 0


def supplies_of(own: Profile) -> list[Supply]:
    found = [
        Supply("wear", t.index, t.durability_left) for t in own.view.load if t.durability_left and t.slot != "stowed"
    ]
    found += [Supply("dose", t.index, 1) for t in own.view.load if t.gear.poison in POISONS and t.ready]
    found += [
        Supply("part", n, DYING - part.wounds, cost_of_losing(part))
        for n, part in enumerate(own.sheet.creature.parts)
        if part.wounds < DYING
    ]
    return found
