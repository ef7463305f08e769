"""The GM's half-made choice of an attack, filled out with the likeliest answers."""

from dataclasses import dataclass, fields, replace

from huun.games.hunger.combat import choices, clock
from huun.games.hunger.combat.attack import Order, guards_against
from huun.games.hunger.combat.model import Event, Fight
from huun.games.hunger.combat.profile import profile
from huun.games.hunger.tables import DYING


@dataclass(frozen=True, kw_only=True)
class Intent:
    """None is what the GM has not picked. The rest are as in an order."""

    attacker: int | None = None
    target: int | None = None
    move: str | None = None
    spot: str | None = None
    guard: str | None = None
    cost: int = clock.FULL
    distance: int = 0
    superiority: bool = False
    tattoo: bool = False
    pamitli: bool = False
    movement: str = "still"
    crossing: bool = False
    modifier: int = 0
    guard_modifier: int = 0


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


def _likely_target(fight: Fight, attacker: int) -> int | None:
    """Their last opponent, or else whoever last went for them."""
    opponents = [n for n in targets(fight, attacker) if fight.combatants[n].side != fight.combatants[attacker].side]
    upright = [n for n in opponents if clock.is_standing(fight, fight.combatants[n])] or opponents
    blows = _blows(fight)
    known = (*(e.whom for e in blows if e.who == attacker), *(e.who for e in blows if e.whom == attacker), *upright)
    return next((n for n in known if n in upright), None)


def order_for(fight: Fight, intent: Intent) -> Order | None:
    """None if nobody acts, or there is nobody to attack."""
    if (attacker := actor(fight, intent)) is None:
        return None
    target = intent.target if intent.target in targets(fight, attacker) else _likely_target(fight, attacker)
    if target is None:
        return None
    own, other = (profile(fight, clock.as_before(fight, n)) for n in (attacker, target))
    habit = next((e.spot for e in _blows(fight) if e.who == attacker and e.what == "attack"), None)
    spot = next(key for key in (intent.spot, habit, "torso") if key and key in other.spots)
    move = (
        intent.move
        if intent.move and intent.move in own.moves
        else choices.likely_move(fight, attacker, target, [spot])
    )
    extras = {field.name: getattr(intent, field.name) for field in fields(intent)}
    order = Order(**{**extras, "attacker": attacker, "target": target, "move": move, "spot": spot, "guard": ""})
    offered = ("", *(guard.key for guard in guards_against(fight, target, own.moves[move])))
    return (
        replace(order, guard=intent.guard or "")
        if intent.guard in offered
        else replace(order, guard=choices.likely_guard(fight, order))
    )
