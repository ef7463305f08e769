"""The GM's half-made choice of an attack, filled out as the fighters' tactics would have it."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from huun.core.i18n import Words, joined, msg
from huun.games.hunger.combat import clock, distance
from huun.games.hunger.combat.attack import Details, Order, guards_against, prepare
from huun.games.hunger.model.encounter import Event, Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.rules.tactics import BY_SKILL, tactics_of
from huun.games.hunger.tables import DYING
from huun.games.hunger.tactics import choices, reactions
from huun.games.hunger.tactics.likeness import as_attacker
from huun.games.hunger.tactics.options import can_hurt, is_untrained
from huun.games.hunger.text.tactics import choice_words
from huun.games.shared.encounter.names import name_of

_EACH_THEIR_OWN = Plan()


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


def _likely_targets(fight: Fight, plan: Plan, attacker: int, blows: list[Event]) -> Iterator[int]:
    """Of those in sight and within reach: their last opponent, or else one whom they can hurt.

    Where the forecast then draws lots, it is whoever last went for them, or the least beset.
    """
    own = fight.combatants[attacker]
    tactics, attacking = tactics_of(fight, plan, own), profile(fight, clock.as_before(fight, attacker))
    opponents = [n for n in able(fight) if fight.combatants[n].side != own.side]
    upright = set(clock.standing(fight))
    fought = [e.whom for e in blows if e.who == attacker]
    known = [*fought, *(e.who for e in blows if e.whom == attacker)]
    beset = Counter({e.who: e.whom for e in reversed(blows) if e.who in upright}.values())

    def remoteness(n: int) -> tuple[int, ...]:
        other = fight.combatants[n]
        return (
            n not in upright,
            other.hidden,
            not distance.in_melee(fight, own, other),
            n not in fought[:1],
            not can_hurt(as_attacker(attacking), profile(fight, other), tactics.aim, fight.house_rules),
            -other.body.wounds * (tactics.targets == "focus"),
            known.index(n) if n in known else len(known),
            beset[n],
        )

    fallen = (n for n in targets(fight, attacker) if fight.combatants[n].side != own.side)
    # In a tie the last opponent may have fallen already, and the blow is struck all the same.
    remote = {n: remoteness(n) for n in opponents or (fallen if fight.moment else ())}
    ranked = sorted(remote, key=remote.__getitem__)
    # Nobody turns on the fallen or the hidden for an easier blow. Of a crowd that is all alike, one is enough.
    seen: set[object] = set()
    for n in ranked:
        if remote[n][:2] == remote[ranked[0]][:2]:
            other = fight.combatants[n]
            if (look := (profile(fight, other), other.advanced, clock.may_react(fight, attacker, n))) not in seen:
                seen.add(look)
                yield n


def _players_move(fight: Fight, attacker: int, target: int, blows: list[Event]) -> str | None:
    """The shot that a hero has prepared, or the weapon that their player has been using in this melee."""
    state = clock.as_before(fight, attacker)
    if state.side != "heroes":
        return None
    moves = profile(fight, state).moves
    prepared = (m for m in moves.values() if (state.readied and m.needs_readying) or (state.aimed and m.ranged))
    if shot := max(prepared, key=lambda m: (not m.leaves_the_hand, m.rating.value), default=None):
        return shot.key
    used = next((moves.get(e.key) for e in blows if e.who == attacker and e.what == "attack"), None)
    near = distance.in_melee(fight, state, clock.as_before(fight, target))
    return used.key if used and not used.ranged and near else None


def _likely_order(fight: Fight, plan: Plan, intent: Intent, attacker: int, target: int, blows: list[Event]) -> Order:
    """The weapon and the place, where the GM has not picked them."""
    own, other = (profile(fight, clock.as_before(fight, n)) for n in (attacker, target))
    move = intent.move if intent.move in own.all_moves else _players_move(fight, attacker, target, blows)
    order = choices.choose(
        fight, plan, attacker, target, move, intent.spot if intent.spot in other.spots else None
    ).order
    return replace(order, guard=reactions.likely_guard(fight, plan, order))


def order_for(fight: Fight, intent: Intent, plan: Plan = _EACH_THEIR_OWN) -> Order | None:
    """None if nobody acts, or the fight is decided and the GM has named no target."""
    if (attacker := actor(fight, intent)) is None:
        return None
    if intent.target is None and clock.winner(fight):
        return None
    blows = _blows(fight)
    named = [target for target in targets(fight, attacker) if target == intent.target]
    # Without the GM's modifiers and guard, so that the offer holds still while those are being entered.
    among = named or _likely_targets(fight, plan, attacker, blows)
    orders = (_likely_order(fight, plan, intent, attacker, n, blows) for n in among)
    if (first := next(orders, None)) is None:
        return None
    order = next((each for each in chain([first], orders) if prepare(fight, each).odds.success), first)
    order = replace(order, **{name: getattr(intent, name) for name in Details.__struct_fields__})
    move = profile(fight, clock.as_before(fight, attacker)).all_moves[order.move]
    offered = ("", *(guard.key for guard in guards_against(fight, order.target, move, barred=True)))
    return replace(order, guard=intent.guard if intent.guard in offered else reactions.likely_guard(fight, plan, order))


def due(fight: Fight, order: Order) -> Literal["dash", "ready"] | None:
    """What the rules ask for before this attack."""
    state, other = (clock.as_before(fight, n) for n in (order.attacker, order.target))
    move = profile(fight, state).all_moves[order.move]
    if not move.ranged and not distance.in_melee(fight, state, other):
        return "dash"
    return "ready" if move.needs_readying and not state.readied else None


def _why_there(fight: Fight, plan: Plan, order: Order) -> Words:
    state = clock.as_before(fight, order.attacker)
    own, aim = profile(fight, state), tactics_of(fight, plan, state).aim
    if choices.choose(fight, plan, order.attacker, order.target, order.move).order.spot != order.spot:
        return ""
    if aim == BY_SKILL and is_untrained(own, own.all_moves[order.move]):
        return msg("untrained, strikes the torso") if order.spot == "torso" else msg("the armour holds, so tries a gap")
    if aim != "torso" and order.spot == "torso":
        return msg("the torso is the best chance")
    return choice_words("aim", "best" if aim == BY_SKILL else aim)


def _why_that_guard(fight: Fight, plan: Plan, order: Order) -> Words:
    if not reactions.is_free_to_react(fight, order) or not reactions.best_guard(fight, order):
        return ""
    if bool(order.guard) != bool(reactions.likely_guard(fight, plan, order)):
        return ""
    if (react := tactics_of(fight, plan, fight.combatants[order.target]).react) != "wisely":
        return choice_words("react", react)
    return msg("a reaction pays") if order.guard else msg("saves the initiative for a blow")


def why(fight: Fight, plan: Plan, order: Order) -> list[Words]:
    """A line for the attacker and one for the defender, as far as the order follows their tactics."""
    focused = tactics_of(fight, plan, fight.combatants[order.attacker]).targets == "focus"
    picks = choice_words("targets", "focus") if focused and fight.combatants[order.target].body.wounds else ""
    reasons = (
        (order.attacker, joined((picks, _why_there(fight, plan, order)))),
        (order.target, _why_that_guard(fight, plan, order)),
    )
    return [joined((name_of(fight, who), reason), ": ") for who, reason in reasons if reason]
