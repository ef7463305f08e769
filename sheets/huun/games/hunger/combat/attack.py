"""One attack: its terms and odds beforehand, and the fight after its dice."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache

from msgspec import Struct

from huun.core.i18n import Words, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.combat import clock, combined, damage
from huun.games.hunger.combat.distance import gap, in_melee
from huun.games.hunger.model.encounter import Combatant, Event, Fight
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.rules import circumstances
from huun.games.hunger.rules.circumstances import chosen, single
from huun.games.hunger.rules.odds import D20, SUCCESSES, Odds, Outcome, opposed_outcome, outcome
from huun.games.hunger.rules.profile import DODGE, Guard, Move, Spot, profile
from huun.games.hunger.rules.units import metres
from huun.games.hunger.tables import COMPLEMENTS, CONDITIONS, DYING, ITEMS, MOVEMENTS


class Details(Struct, frozen=True, kw_only=True):
    """The circumstances of an attack, whoever strikes whom."""

    cost: int = clock.FULL
    # How many actions are done at once, this one included.
    combined: int = 1
    # 0 leaves it to the fight.
    distance: int = 0
    superiority: bool = False
    tattoo: bool = False
    pamitli: bool = False
    movement: str = "still"
    crossing: bool = False
    modifier: int = 0
    guard_modifier: int = 0


class Order(Details, frozen=True, kw_only=True):
    """What the GM says of an attack. All else the fight remembers."""

    attacker: int
    target: int
    move: str
    spot: str = "torso"
    # Empty for no reaction.
    guard: str = ""


def result_of(die: int, target: int, guard_die: int, guard_target: int | None, opposed: bool, tattoo: bool) -> Outcome:
    """A guard that is not opposed is a dodge, whose Athletics roll is a complementary action.

    A guard's die of 0 was not rolled, and does not help.
    """
    if guard_target is None or not guard_die:
        return outcome(die, target, tattoo)
    if opposed:
        return opposed_outcome(die, target, guard_die, guard_target, tattoo)
    help_ = outcome(guard_die, guard_target)
    return outcome(die, target - (COMPLEMENTS[help_].value if help_ in SUCCESSES else 0), tattoo)


@lru_cache(maxsize=8192)
def odds_of(target: int, guard_target: int | None, opposed: bool, tattoo: bool = False) -> Odds:
    guard_dice = D20[:1] if guard_target is None else D20
    seen = Counter(result_of(die, target, other, guard_target, opposed, tattoo) for die in D20 for other in guard_dice)
    return Odds.counting(seen)


class Strike(Struct, frozen=True, dict=True):
    order: Order
    move: Move
    spot: Spot
    guard: Guard | None
    target: Number
    guard_target: Number | None
    opposed: bool
    rules: HouseRules

    @cached_property
    def wounds(self) -> Number:
        return damage.wounds_of(self.move, self.spot, self.rules, critical=False)

    @cached_property
    def critical_wounds(self) -> Number:
        return damage.wounds_of(self.move, self.spot, self.rules, critical=True)

    @property
    def odds(self) -> Odds:
        against = self.guard_target.value if self.guard_target else None
        return odds_of(self.target.value, against, self.opposed, self.order.tattoo)

    def result(self, die: int, guard_die: int) -> Outcome:
        against = self.guard_target.value if self.guard_target else None
        return result_of(die, self.target.value, guard_die, against, self.opposed, self.order.tattoo)


def steps_closed(one: Combatant, one_id: int, other: Combatant, other_id: int) -> int:
    return max(one.bond(other_id).steps_closed, other.bond(one_id).steps_closed)


def has_edge(fight: Fight, who: int, foe: int) -> bool:
    """One earned in a tie counts only after it, and one used in it is gone at once."""
    return clock.as_before(fight, who).bond(foe).edge and fight.combatants[who].bond(foe).edge


def is_superior(fight: Fight, who: int, foe: int) -> bool:
    return has_edge(fight, who, foe) or fight.combatants[who].good_position


def guard_terms(fight: Fight, who: int, foe: int, details: Details) -> Iterator[Term]:
    """A reaction is an action too, so it takes an edge over that foe, and uses it up."""
    yield single("superiority", has_edge(fight, who, foe))
    yield Term(msg("The GM’s modifier"), details.guard_modifier, "house")


def _terms(fight: Fight, order: Order, move: Move, spot: Spot) -> Iterator[Term]:
    attacker, defender = clock.as_before(fight, order.attacker), clock.as_before(fight, order.target)
    own, theirs, other = attacker.bond(order.target), defender.bond(order.attacker), profile(fight, defender)
    yield circumstances.called_term(spot.name, ranged=move.ranged) if spot.called else Term("", 0)
    yield other.cover[move.ranged]
    yield single("dodge", order.guard == DODGE)
    yield single("superiority", order.superiority or is_superior(fight, order.attacker, order.target))
    yield combined.term(fight, order.attacker, order.combined)
    yield single("pamitli", order.pamitli)
    if move.ranged:
        yield circumstances.range_term(order.distance or gap(fight, attacker, defender), move.use.range)
        yield from (single("aiming", attacker.aimed), single("crossing", order.crossing))
        yield chosen(msg("Shooter"), MOVEMENTS[order.movement])
        yield chosen(msg("Conditions"), CONDITIONS[fight.conditions])
    else:
        yield from circumstances.stance_terms(own.stance, theirs.stance)
        yield circumstances.reach_term(move.item.reach, other.length, max(own.steps_closed, theirs.steps_closed))
        knife = own.knifed * move.item.close_in - theirs.knifed * ITEMS["knife"].close_in
        yield Term(msg("Knife at close quarters"), knife)
    yield Term(msg("The GM’s modifier"), order.modifier, "house")


def prepare(fight: Fight, order: Order) -> Strike:
    attacker, defender = clock.as_before(fight, order.attacker), clock.as_before(fight, order.target)
    move, other = profile(fight, attacker).all_moves[order.move], profile(fight, defender)
    spot, guard = other.spots[order.spot], other.all_guards.get(order.guard)
    guard_target = guard.rating.plus(*guard_terms(fight, order.target, order.attacker, order)) if guard else None
    if guard and guard_target and guard.thing and not move.ranged:
        steps = steps_closed(attacker, order.attacker, defender, order.target)
        guard_target = guard_target.plus(
            circumstances.reach_term(guard.thing.item.reach, move.item.reach, steps, defending=True)
        )
    return Strike(
        order,
        move,
        spot,
        guard,
        move.rating.plus(*_terms(fight, order, move, spot)),
        guard_target,
        guard is not None and (guard.key != DODGE or fight.house_rules.dodge == "opposed"),
        fight.house_rules,
    )


def guards_against(fight: Fight, defender: int, move: Move, *, barred: bool = False) -> list[Guard]:
    """Those that suit the attack, whether or not the clock allows a reaction. `barred` adds what lost limbs forbid."""
    state = clock.as_before(fight, defender)
    guards = (g for g in profile(fight, state).all_guards.values() if barred or not g.ruled_out)
    return [
        g for g in guards if (g.at_range if move.ranged else g.in_melee) and not (g.key == DODGE and state.cornered)
    ]


def doubts(fight: Fight, strike: Strike) -> Iterator[Words]:
    """The rules that this attack would break. The GM may go ahead."""
    order, move = strike.order, strike.move
    attacker, defender = clock.as_before(fight, order.attacker), clock.as_before(fight, order.target)
    if order.attacker not in clock.acting(fight):
        yield msg("It is not this fighter’s turn.")
    if max(attacker.arrives, defender.arrives) > fight.round:
        yield msg("One of them arrives only in round {n}.", n=max(attacker.arrives, defender.arrives))
    if not move.ranged and not in_melee(fight, attacker, defender):
        yield msg("The target is {distance} away.", distance=metres(gap(fight, attacker, defender)))
    if move.needs_readying and not attacker.readied:
        yield msg("The weapon is not readied.")
    if strike.guard and not clock.may_react(fight, order.attacker, order.target):
        yield msg("The clock allows no reaction.")
    for barred in (each for each in (move, strike.guard) if each and each.ruled_out):
        yield msg("{item}: {why}.", item=barred.name, why=barred.ruled_out)
    if strike.guard and strike.guard not in guards_against(fight, order.target, move, barred=True):
        yield msg("That reaction is not possible against this attack.")
    pair = ((attacker, order.target), (defender, order.attacker))
    if not move.ranged and any(state.cornered and state.bond(foe).stance == "cautious" for state, foe in pair):
        yield msg("A cautious stance needs room to retreat.")


def without_dose(state: Combatant, move: Move) -> Combatant:
    """Any hit spends it. Venom of a creature's own never runs out."""
    coated = move.poison and move.thing.index >= 0
    return state.put(("body", "gear", move.thing.index, "poison"), "") if coated else state


def _is_spent(fight: Fight, strike: Strike) -> bool:
    """Whether an earlier one of their combined actions took the dose."""
    index, gear = strike.move.thing.index, fight.combatants[strike.order.attacker].body.gear
    return (
        combined.under_way(fight, strike.order.attacker) is not None
        and 0 <= index < len(gear)
        and not gear[index].poison
    )


def _after_attacking(fight: Fight, strike: Strike, *, hit: bool) -> Combatant:
    order, move = strike.order, strike.move
    state = damage.filled_out(fight, fight.combatants[order.attacker])
    state = state.bonded(order.target, edge=False)
    if state.good_position or state.aimed or state.readied:
        # A blow in melee needs the hands that held the arrow.
        state = state.changed(good_position=False, aimed=False, readied=False)
    if hit:
        state = without_dose(state, move)
    if move.leaves_the_hand:
        state = state.put(("body", "gear", move.thing.index, "aside"), True)
    return state


def _land(victim: damage.Victim, strike: Strike, *, critical: bool, spent: bool) -> int:
    move, spot = strike.move, strike.spot
    wounds = (strike.critical_wounds if critical else strike.wounds).value
    victim.wear(spot.piece, min(damage.force_of(move, critical=critical), damage.armour_against(move, spot)))
    victim.strike(spot, wounds)
    if damage.poison_takes(move, spot, wounds) and not spent:
        victim.poison(move.poison)
    return wounds


def resolve(fight: Fight, order: Order, die: int, guard_die: int = 0) -> Fight:
    """All that follows from the dice, for both fighters."""
    strike = prepare(fight, order)
    move, guard, result = strike.move, strike.guard, strike.result(die, guard_die)
    hit, unguarded = result in SUCCESSES, outcome(die, strike.target.value, order.tattoo)
    stopped = not hit and unguarded in SUCCESSES and guard is not None and guard.thing is not None
    attacker = _after_attacking(fight, strike, hit=hit)
    victim = damage.Victim(fight, order.target, attacker if order.target == order.attacker else None)
    wounds = _land(victim, strike, critical=result == "critical", spent=_is_spent(fight, strike)) if hit else 0
    if stopped and guard:
        victim.wear(guard.thing, damage.force_of(move, critical=unguarded == "critical"))
    defender = clock.paid(victim.state, clock.REACTION).bonded(order.attacker, edge=False) if guard else victim.state
    edges = []
    reaction = outcome(guard_die, strike.guard_target.value) if strike.guard_target and guard_die else None
    if strike.opposed and reaction == "critical":
        defender = defender.bonded(order.attacker, edge=True)
        edges.append(Event(what="edge", who=order.target, whom=order.attacker))
    if hit and strike.spot.vulnerable:
        attacker = attacker.bonded(order.target, edge=True)
        if defender.body.wounds < DYING:
            edges.append(Event(what="edge", who=order.attacker, whom=order.target))
    if not move.ranged:
        shorter = move.item.reach < profile(fight, clock.as_before(fight, order.target)).length
        knifed = hit and move.item.close_in > 0
        own = attacker.bond(order.target)
        if knifed or (shorter and (hit or stopped)):
            attacker = attacker.bonded(order.target, steps_closed=max(1, own.steps_closed), knifed=own.knifed or knifed)
        elif order.guard == DODGE and not hit:
            # The step back reopens the distance.
            steps = max(0, steps_closed(attacker, order.attacker, defender, order.target) - 1)
            reopened = {"steps_closed": steps} if steps else {"steps_closed": 0, "knifed": False}
            attacker, defender = attacker.bonded(order.target, **reopened), defender.bonded(order.attacker, **reopened)
    blow = Event(
        what="attack",
        who=order.attacker,
        whom=order.target,
        n=wounds,
        key=move.key,
        spot=strike.spot.zone,
        target=strike.target.value,
        die=die,
        guard=guard.key if guard else "",
        guard_target=strike.guard_target.value if strike.guard_target else 0,
        guard_die=guard_die if guard else 0,
        result="stopped" if stopped else result,
    )
    changes = {order.attacker: attacker, order.target: defender}
    events, reacted = (blow, *victim.events(), *edges), [order.target] if guard else []
    return combined.applied(fight, order.attacker, changes, events, reacted, cost=order.cost, declared=order.combined)
