"""The GM's half-made choice of an attack, filled out with the likeliest answers."""

from collections import Counter
from itertools import takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import fields, replace

from huun.games.hunger.combat import choices, clock, ground, squads
from huun.games.hunger.combat.attack import Order, guards_against, prepare
from huun.games.hunger.combat.model import Event, Fight
from huun.games.hunger.combat.profile import profile
from huun.games.hunger.tables import DYING


class Intent(Struct, frozen=True, kw_only=True):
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


def _likely_target(fight: Fight, attacker: int, blows: list[Event]) -> int | None:
    """Of those in sight and within reach: their last opponent, whoever last went for them, or the least beset."""
    own = fight.combatants[attacker]
    opponents = [n for n in able(fight) if fight.combatants[n].side != own.side]
    upright = set(clock.standing(fight))
    known = [*(e.whom for e in blows if e.who == attacker), *(e.who for e in blows if e.whom == attacker)]
    beset = Counter({e.who: e.whom for e in reversed(blows) if e.who in upright}.values())

    def remoteness(n: int) -> tuple[bool, bool, bool, int, int]:
        other = fight.combatants[n]
        far = not ground.in_melee(fight, own, other)
        return n not in upright, other.hidden, far, known.index(n) if n in known else len(known), beset[n]

    fallen = (n for n in targets(fight, attacker) if fight.combatants[n].side != own.side)
    # In a tie the last opponent may have fallen already, and the blow is struck all the same.
    return min(opponents or (fallen if fight.moment else ()), key=remoteness, default=None)


def _likely_move(fight: Fight, attacker: int, target: int, spots: list[str], last: Event | None) -> str:
    """The shot that they have prepared, or the weapon that they have been using in this melee."""
    state = clock.as_before(fight, attacker)
    moves = profile(fight, state).moves
    prepared = (m for m in moves.values() if (state.readied and m.needs_readying) or (state.aimed and m.ranged))
    if shot := max(prepared, key=lambda m: (not m.leaves_the_hand, m.rating.value), default=None):
        return shot.key
    used = moves.get(last.key) if last else None
    if used and not used.ranged and ground.in_melee(fight, state, clock.as_before(fight, target)):
        return used.key
    return choices.likely_move(fight, attacker, target, spots)


def _best_spot(fight: Fight, order: Order) -> str:
    spots = profile(fight, clock.as_before(fight, order.target)).spots
    return max((order.spot, *spots), key=lambda key: choices.expected_wounds(prepare(fight, replace(order, spot=key))))


def order_for(fight: Fight, intent: Intent) -> Order | None:
    """None if nobody acts, or the fight is decided and the GM has named no target."""
    if (attacker := actor(fight, intent)) is None:
        return None
    if intent.target is None and clock.winner(fight):
        return None
    blows = _blows(fight)
    target = intent.target if intent.target in targets(fight, attacker) else _likely_target(fight, attacker, blows)
    if target is None:
        return None
    own, other = (profile(fight, clock.as_before(fight, n)) for n in (attacker, target))
    last = next((e for e in blows if e.who == attacker and e.what == "attack"), None)
    spot = intent.spot if intent.spot in other.spots else None
    chosen = intent.move if intent.move in own.moves else None
    move = chosen or _likely_move(fight, attacker, target, [spot or "torso"], last)
    if spot is None and not prepare(fight, Order(attacker=attacker, target=target, move=move)).wounds.value:
        # Only a critical hit would hurt the torso, so they look for a better place, and a weapon to suit it.
        soft = [key for key, place in other.spots.items() if place.vulnerable]
        move = chosen or _likely_move(fight, attacker, target, ["torso", *soft], last)
        spot = _best_spot(fight, Order(attacker=attacker, target=target, move=move))
    extras = {field.name: getattr(intent, field.name) for field in fields(intent)}
    extras |= {"attacker": attacker, "target": target, "move": move, "spot": spot or "torso", "guard": ""}
    order = Order(**extras)
    offered = ("", *(guard.key for guard in guards_against(fight, target, own.moves[move])))
    return (
        replace(order, guard=intent.guard or "")
        if intent.guard in offered
        else replace(order, guard=choices.likely_guard(fight, order))
    )


def due(fight: Fight, order: Order) -> Literal["dash", "ready"] | None:
    """What the rules ask for before this attack."""
    state, other = (clock.as_before(fight, n) for n in (order.attacker, order.target))
    move = profile(fight, state).moves[order.move]
    if not move.ranged and not ground.in_melee(fight, state, other):
        return "dash"
    return "ready" if move.needs_readying and not state.readied else None


class Units:
    """At squad scale, the acting unit and its target: the GM's picks, or else the first with something left to do."""

    def __init__(self, fight: Fight, intent: Intent) -> None:
        self._fight = fight
        self.first = {unit: squads.members(fight, unit)[0] for unit in squads.units(fight)}
        this_phase = takewhile(lambda event: event.what not in ("round", "phase"), reversed(fight.log))
        self.marched = {self._unit_of(event.who) for event in this_phase if event.what == "march"}
        picked, aimed = self._unit_of(intent.attacker), self._unit_of(intent.target)
        waiting = next(filter(self._has_work, self.first), None)
        self.unit = next((unit for unit in (picked, waiting, *self.first) if unit in self.first), None)
        opponents = [] if self.unit is None else self.opponents(self.unit)
        self.target = aimed if aimed in opponents else next(iter(opponents), None)
        self.pair = None if self.unit is None or self.target is None else (self.unit, self.target)
        self.apart = squads.distance(fight, *self.pair) if self.pair else ground.MELEE
        self.phase_done = waiting is None and picked not in self.first
        self.volley = squads.volley(fight, *self.pair, intent.modifier) if self.pair and not self.phase_done else None

    def _unit_of(self, who: int | None) -> int | None:
        states = self._fight.combatants
        return states[who].unit if who is not None and who < len(states) else None

    def opponents(self, unit: int) -> list[int]:
        """Those in sight and in melee first, and of them the ones that still stand."""
        fight = self._fight
        side = fight.combatants[self.first[unit]].side

        def remoteness(other: int) -> tuple[bool, bool, bool]:
            states = [fight.combatants[n] for n in squads.members(fight, other)]
            beaten = not any(clock.is_standing(fight, state) for state in states)
            return all(state.hidden for state in states), squads.distance(fight, unit, other) > ground.MELEE, beaten

        return sorted(
            (other for other, who in self.first.items() if fight.combatants[who].side != side), key=remoteness
        )

    def _has_work(self, unit: int) -> bool:
        fight = self._fight
        spent = unit in self.marched if fight.phase == "move" else squads.has_attacked(fight, unit)
        if spent or not (others := self.opponents(unit)):
            return False
        far = squads.distance(fight, unit, others[0]) > ground.MELEE
        if fight.phase == "move":
            # Archers stay where they are.
            return far and squads.volley(fight.changed(phase="ranged"), unit, others[0]) is None
        return squads.volley(fight, unit, others[0]) is not None and not (far and fight.phase == "melee")
