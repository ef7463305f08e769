"""The attacks that a fighter may choose from under a tactic. The tracker and the forecast both start here."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from huun.core.caches import document_cache
from huun.games.hunger.combat import damage
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules import circumstances
from huun.games.hunger.rules.profile import Move, Profile, Spot
from huun.games.hunger.rules.tactics import BY_SKILL, SKILLED_RANK
from huun.games.hunger.tables import MODES, POISONS

# For so many rounds the untrained keep striking armour that only a critical passes.
PATIENCE = 3


class Option(Struct, frozen=True):
    move: Move
    spot: Spot
    # Each for a plain hit and for a critical.
    wounds: tuple[int, int]
    poisons: tuple[bool, bool]
    # Tried only once patience has run out.
    late: bool = False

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


def option_of(move: Move, spot: Spot, rules: HouseRules) -> Option:
    plain, critical = damage.wound_counts(move, spot, rules)
    return Option(
        move,
        spot,
        (plain, critical),
        (damage.poison_takes(move, spot, plain), damage.poison_takes(move, spot, critical)),
    )


def is_untrained(own: Profile, move: Move) -> bool:
    return own.sheet.skills.get(MODES[move.use.mode].skill, 0) < SKILLED_RANK


def fixed_modifier(option: Option, other: Profile) -> int:
    """What the zone and the target's shield add, whatever the scene."""
    ranged, spot = option.move.ranged, option.spot
    return other.cover[ranged].value + spot.called * circumstances.called_term(spot.name, ranged=ranged).value


def options_with(moves: Sequence[Move], own: Profile, other: Profile, aim: str, rules: HouseRules) -> list[Option]:
    """For each move, the torso and the best called spot: all of those are equally hard to hit."""
    called = [spot for spot in other.spots.values() if spot.called and aim != "torso"]
    if aim == "limbs":
        called = [spot for spot in called if spot.severs and not spot.vulnerable and spot.key != "neck"] or called
    # Of spots that take a blow alike, only one need be weighed.
    alike: dict[tuple[int, bool], Spot] = {}
    for spot in sorted(called, key=lambda spot: not (aim == "neck" and spot.key == "neck")):
        alike.setdefault((spot.armour, spot.vulnerable), spot)
    result, torsos = [], [option_of(move, other.spots["torso"], rules) for move in moves]
    for torso in torsos:
        result.append(torso)
        move = torso.move
        # A spearman whose swing cannot pass the armour thrusts, and does not look for a gap to swing at.
        untrained = aim == BY_SKILL and is_untrained(own, move)
        plain, critical = max(each.worth for each in torsos if each.move.ranged == move.ranged) if untrained else (0, 0)
        if alike and not (untrained and plain):
            best = max((option_of(move, spot, rules) for spot in alike.values()), key=lambda option: option.worth)
            result.append(replace(best, late=untrained and critical > 0))
    return result


@document_cache(4096)
def options(own: Profile, other: Profile, aim: str, rules: HouseRules) -> list[Option]:
    return options_with(usable_moves(own), own, other, aim, rules)


def can_hurt(own: Profile, other: Profile, aim: str, rules: HouseRules) -> bool:
    """Whether even a critical could wound."""
    return any(option.worth[1] >= 2 for option in options(own, other.as_target, aim, rules))
