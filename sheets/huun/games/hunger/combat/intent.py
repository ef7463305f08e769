"""The GM's half-made choice of an attack, filled out with the likeliest answers."""

from collections import Counter
from fractions import Fraction
from itertools import chain, product
from typing import Literal

from msgspec.structs import replace

from huun.games.hunger.combat import choices, clock, distance
from huun.games.hunger.combat.attack import Details, Order, guards_against, prepare
from huun.games.hunger.model.encounter import Event, Fight
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.tables import DYING


class Intent(Details, frozen=True, kw_only=True):
    """None is what the GM has not picked."""

    attacker: int | None = None
    target: int | None = None
    move: str | None = None
    spot: str | None = None
    guard: str | None = None


def able(fight: Fight) -> list[int]:
    """Those who stand, and those who fell in this tie and have yet to strike."""
    return sorted({*clock.standing(fight), *clock.acting(fight)})


def actor(fight: Fight, intent: Intent) -> int | None:
    return intent.attacker if intent.attacker in able(fight) else next(iter(clock.acting(fight)), None)


def targets(fight: Fight, attacker: int) -> list[int]:
    """Anyone else on the field, opponents first. The dying can be finished off."""
    side = fight.combatants[attacker].side
    present = (n for n, state in enumerate(fight.combatants) if n != attacker and not state.gone)
    alive = (n for n in present if clock.as_before(fight, n).body.wounds <= DYING)
    return sorted(
        alive, key=lambda n: (fight.combatants[n].side == side, not clock.is_standing(fight, fight.combatants[n]))
    )


def _blows(fight: Fight) -> list[Event]:
    """The latest first."""
    return [event for event in reversed(fight.log[-400:]) if event.what in ("attack", "dash")]


def _likely_targets(fight: Fight, attacker: int, blows: list[Event]) -> list[int]:
    """Of those in sight and within reach: their last opponent, whoever last went for them, or the least beset."""
    own = fight.combatants[attacker]
    opponents = [n for n in able(fight) if fight.combatants[n].side != own.side]
    upright = set(clock.standing(fight))
    known = [*(e.whom for e in blows if e.who == attacker), *(e.who for e in blows if e.whom == attacker)]
    beset = Counter({e.who: e.whom for e in reversed(blows) if e.who in upright}.values())

    def remoteness(n: int) -> tuple[bool, bool, bool, int, int]:
        other = fight.combatants[n]
        far = not distance.in_melee(fight, own, other)
        return n not in upright, other.hidden, far, known.index(n) if n in known else len(known), beset[n]

    fallen = (n for n in targets(fight, attacker) if fight.combatants[n].side != own.side)
    # In a tie the last opponent may have fallen already, and the blow is struck all the same.
    ranked = sorted(opponents or (fallen if fight.moment else ()), key=remoteness)
    # Nobody turns on the fallen or the hidden for an easier blow. Of a crowd that is all alike, one is enough.
    unlike: dict[object, int] = {}
    for n in ranked:
        if remoteness(n)[:2] == remoteness(ranked[0])[:2]:
            other = fight.combatants[n]
            unlike.setdefault((profile(fight, other), other.advanced, clock.may_react(fight, attacker, n)), n)
    return list(unlike.values())


def _likely_move(fight: Fight, attacker: int, target: int, spots: list[str], last: Event | None) -> str:
    """The shot that they have prepared, or the weapon that they have been using in this melee."""
    state = clock.as_before(fight, attacker)
    moves = profile(fight, state).moves
    prepared = (m for m in moves.values() if (state.readied and m.needs_readying) or (state.aimed and m.ranged))
    if shot := max(prepared, key=lambda m: (not m.leaves_the_hand, m.rating.value), default=None):
        return shot.key
    used = moves.get(last.key) if last else None
    if used and not used.ranged and distance.in_melee(fight, state, clock.as_before(fight, target)):
        return used.key
    return choices.likely_move(fight, attacker, target, spots)


def _best_spot(fight: Fight, order: Order) -> str:
    def worth(spot: str) -> Fraction:
        return choices.expected_wounds(choices.guarded(fight, replace(order, spot=spot)))

    return max((order.spot, *profile(fight, clock.as_before(fight, order.target)).spots), key=worth)


def _likely_order(fight: Fight, intent: Intent, attacker: int, target: int, last: Event | None) -> Order:
    """The weapon and the place, where the GM has not picked them. It cannot hit only if no other pair can."""
    own, other = (profile(fight, clock.as_before(fight, n)) for n in (attacker, target))
    spot = intent.spot if intent.spot in other.spots else None
    chosen = intent.move if intent.move in own.moves else None
    move = chosen or _likely_move(fight, attacker, target, [spot or "torso"], last)
    order = Order(attacker=attacker, target=target, move=move, spot=spot or "torso")
    if spot is None and not prepare(fight, order).wounds.value:
        # Only a critical hit would hurt the torso, so they look for a better place, and a weapon to suit it.
        soft = [key for key, place in other.spots.items() if place.vulnerable]
        order = replace(order, move=chosen or _likely_move(fight, attacker, target, ["torso", *soft], last))
        order = replace(order, spot=_best_spot(fight, order))
    if choices.guarded(fight, order).odds.success:
        return order
    pairs = product([chosen] if chosen else own.moves, [spot] if spot else other.spots)
    return choices.surest(fight, (replace(order, move=key, spot=place) for key, place in pairs)) or order


def order_for(fight: Fight, intent: Intent) -> Order | None:
    """None if nobody acts, or the fight is decided and the GM has named no target."""
    if (attacker := actor(fight, intent)) is None:
        return None
    if intent.target is None and clock.winner(fight):
        return None
    blows = _blows(fight)
    named = [target for target in targets(fight, attacker) if target == intent.target]
    last = next((e for e in blows if e.who == attacker and e.what == "attack"), None)
    # Without the GM's modifiers and guard, so that the offer holds still while those are being entered.
    orders = (_likely_order(fight, intent, attacker, n, last) for n in named or _likely_targets(fight, attacker, blows))
    if (first := next(orders, None)) is None:
        return None
    order = next((each for each in chain([first], orders) if choices.guarded(fight, each).odds.success), first)
    order = replace(order, **{name: getattr(intent, name) for name in Details.__struct_fields__})
    move = profile(fight, clock.as_before(fight, attacker)).moves[order.move]
    offered = ("", *(guard.key for guard in guards_against(fight, order.target, move)))
    return replace(order, guard=intent.guard if intent.guard in offered else choices.likely_guard(fight, order))


def due(fight: Fight, order: Order) -> Literal["dash", "ready"] | None:
    """What the rules ask for before this attack."""
    state, other = (clock.as_before(fight, n) for n in (order.attacker, order.target))
    move = profile(fight, state).moves[order.move]
    if not move.ranged and not distance.in_melee(fight, state, other):
        return "dash"
    return "ready" if move.needs_readying and not state.readied else None
