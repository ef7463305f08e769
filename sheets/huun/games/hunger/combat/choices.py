"""What a sensible fighter would pick. The attack panel offers these, and the GM may pick otherwise."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from huun.games.hunger.combat import clock, damage
from huun.games.hunger.combat.attack import Order, Strike, guards_against, prepare
from huun.games.hunger.combat.distance import in_melee
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import POISONS


def expected_wounds(strike: Strike) -> Fraction:
    def worth(wounds: int) -> int:
        poisoned = damage.poison_takes(strike.move, strike.spot, wounds)
        return wounds + (POISONS[strike.move.poison].wounds if poisoned else 0)

    odds = strike.odds
    return (odds.success - odds.critical) * worth(strike.wounds.value) + odds.critical * worth(
        strike.critical_wounds.value
    )


def best_guard(fight: Fight, order: Order) -> str:
    """The one that leaves the attack the least chance, whether or not the clock allows it."""
    move = profile(fight, clock.as_before(fight, order.attacker)).moves[order.move]
    keys = [guard.key for guard in guards_against(fight, order.target, move)]
    return min(keys, key=lambda key: prepare(fight, replace(order, guard=key)).odds.success, default="")


def likely_guard(fight: Fight, order: Order) -> str:
    """The best one allowed. Whoever is tied with the attacker would rather strike."""
    allowed = clock.may_react(fight, order.attacker, order.target) and order.target not in clock.acting(fight)
    return best_guard(fight, order) if allowed else ""


def guarded(fight: Fight, order: Order) -> Strike:
    """The attack as it stands once the target has put up their likely guard."""
    return prepare(fight, replace(order, guard=likely_guard(fight, order)))


def surest(fight: Fight, orders: Iterable[Order]) -> Order | None:
    """Of those that can hit through the likely guard, the most harmful that keeps the weapon and needs no dash."""

    def merit(order: Order) -> tuple[bool, bool, bool, Fraction, Fraction]:
        strike = strikes[order]
        near = in_melee(fight, clock.as_before(fight, order.attacker), clock.as_before(fight, order.target))
        wounds = expected_wounds(strike)
        return wounds > 0, not strike.move.leaves_the_hand, near or strike.move.ranged, wounds, strike.odds.success

    strikes = {order: strike for order in orders if (strike := guarded(fight, order)).odds.success}
    return max(strikes, key=merit, default=None)


def likely_move(fight: Fight, attacker: int, target: int, spots: Sequence[str] = ("torso",)) -> str:
    """Of those that reach, the one with the most expected wounds for its initiative.

    Nobody throws their spear away, or punches with a weapon at hand.
    """
    state = clock.as_before(fight, attacker)
    near, moves = in_melee(fight, state, clock.as_before(fight, target)), profile(fight, state).moves

    def merit(key: str) -> tuple[bool, bool, bool, Fraction]:
        move = moves[key]
        orders = (Order(attacker=attacker, target=target, move=key, spot=spot) for spot in spots)
        wounds = max(expected_wounds(prepare(fight, order)) for order in orders)
        return (
            not move.leaves_the_hand,
            near or move.ranged,
            move.item.id != "unarmed",
            wounds / (2 if move.needs_readying and not state.readied else 1),
        )

    return max(moves, key=merit)
