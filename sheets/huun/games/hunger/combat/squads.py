"""Fighting at squad scale. The book gives the phases, one attack a round, averaged defence and losses on both sides.

The arithmetic is ours: a unit rolls once at its members' mean rating, and on a hit each member wounds one opponent.
What would cost a fighter a full action, an ambush or bone dust, costs their part in one attack.
"""

from collections.abc import Iterable, Sequence
from itertools import cycle
from math import floor

from msgspec import Struct

from huun.core.i18n import Words, joined, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.combat import clock, damage
from huun.games.hunger.combat.attack import odds_of, result_of, without_dose
from huun.games.hunger.combat.distance import MELEE, gap
from huun.games.hunger.model.encounter import MOST_ADVANCED, Combatant, Event, Fight, Moment
from huun.games.hunger.rules import circumstances
from huun.games.hunger.rules.odds import SUCCESSES, Odds
from huun.games.hunger.rules.profile import DODGE, Move, Spot, profile
from huun.games.hunger.tables import CONDITIONS, PHASES, POISONS, ZONES
from huun.games.shared.encounter.model import LAST_ROUND
from huun.games.shared.encounter.names import as_read, numbered, numbers_in, span


def _mean(values: Iterable[int]) -> int:
    listed = list(values)
    return floor(sum(listed) / len(listed) + 0.5) if listed else 0


def members(fight: Fight, unit: int) -> list[int]:
    """Those who stood when the phase began: its losses count only at its end."""
    states = ((n, clock.as_before(fight, n)) for n, state in enumerate(fight.combatants) if state.unit == unit)
    return [n for n, state in states if clock.is_standing(fight, state)]


def units(fight: Fight) -> list[int]:
    return [unit for unit in dict.fromkeys(state.unit for state in fight.combatants) if members(fight, unit)]


def unit_name(fight: Fight, unit: int) -> Words:
    """`Raider ×6`, or `Raider 4–6` if another unit has raiders too. A wave counts once it is there."""
    here = any(state.unit == unit and state.arrives <= fight.round for state in fight.combatants)
    own: dict[str, list[int]] = {}
    others = set()
    for state, number in zip(fight.combatants, numbers_in(fight), strict=True):
        name = fight.sheets[state.sheet].name
        if state.unit == unit and here and state.arrives > fight.round:
            continue
        if state.unit == unit:
            own.setdefault(name, []).append(number)
        else:
            others.add(as_read(name))
    count = sum(map(len, own.values()))
    if count == 1 or others.intersection(map(as_read, own)):
        return joined(joined((numbered(name, 0), span(numbers)), " ") for name, numbers in own.items())
    return joined((joined(numbered(name, 0) for name in own), f"×{count}" if count else ""), " ")


def has_attacked(fight: Fight, unit: int) -> bool:
    return any(state.passed for state in fight.combatants if state.unit == unit)


def distance(fight: Fight, unit: int, other: int) -> int:
    ours, theirs = ([fight.combatants[n] for n in members(fight, each)] for each in (unit, other))
    return min((gap(fight, one, two) for one in ours for two in theirs), default=MELEE)


class Volley(Struct, frozen=True):
    unit: int
    target_unit: int
    # Who strikes, and with what.
    strikers: tuple[int, ...]
    moves: tuple[Move, ...]
    target: Number
    # None if nobody in the unit has anything to parry or block with.
    defence: Number | None
    torso: Spot

    @property
    def odds(self) -> Odds:
        return odds_of(self.target.value, self.defence.value if self.defence else None, True)

    def wounds(self, fight: Fight, *, critical: bool) -> list[int]:
        return [damage.wounds_of(move, self.torso, fight.house_rules, critical=critical).value for move in self.moves]


def weapons(fight: Fight, who: int, *, ranged: bool) -> list[Move]:
    moves = profile(fight, clock.as_before(fight, who)).moves.values()
    return [move for move in moves if move.ranged == ranged and not move.leaves_the_hand]


def volley(fight: Fight, unit: int, target_unit: int, modifier: int = 0) -> Volley | None:
    """The unit's attack in this phase; None if it has no weapon for it, or nobody to wield one."""
    ranged = fight.phase == "ranged"
    attackers = [clock.as_before(fight, n) for n in members(fight, unit)]
    defenders = [profile(fight, clock.as_before(fight, n)) for n in members(fight, target_unit)]
    torso = Spot("torso", ZONES["torso"].name, _mean(other.spots["torso"].armour for other in defenders))

    def merit(move: Move) -> tuple[int, int]:
        return damage.wounds_of(move, torso, fight.house_rules, critical=True).value, move.rating.value

    able = (n for n in members(fight, unit) if clock.as_before(fight, n).loses_round != fight.round)
    offers = {n: offer for n in able if (offer := weapons(fight, n, ranged=ranged))}
    moves = tuple(max(offer, key=merit) for offer in offers.values())
    if not moves or not defenders or fight.phase == "move":
        return None
    target = Number(
        "squad", unit_name(fight, unit), (Term(msg("Mean attack"), _mean(m.rating.value for m in moves), "ours"),)
    )
    target = target.plus(
        Term(msg("Mean shield"), _mean(other.cover[ranged].value for other in defenders), "ours"),
        circumstances.single("superiority", any(state.good_position for state in attackers)),
        Term(msg("The GM’s modifier"), modifier, "house"),
    )
    if ranged:
        target = target.plus(
            circumstances.range_term(distance(fight, unit, target_unit), _mean(move.use.range for move in moves)),
            circumstances.chosen(msg("Conditions"), CONDITIONS[fight.conditions]),
        )
    guards = (
        [g.rating.value for g in other.guards.values() if g.key != DODGE and g.at_range == ranged]
        for other in defenders
    )
    mean = _mean(max(ratings, default=0) for ratings in guards)
    defence = Number("squad", msg("Averaged defence"), (Term(msg("Averaged defence"), mean, "ours"),))
    return Volley(unit, target_unit, tuple(offers), moves, target, defence if mean > 0 else None, torso)


def _applied(fight: Fight, changes: dict[int, Combatant], events: Sequence[Event]) -> Fight:
    moment = Moment(before=clock.remembering(fight, fight.moment or Moment(), changes))
    combatants = [changes.get(n, state) for n, state in enumerate(fight.combatants)]
    return fight.logged(*events, combatants=combatants, moment=moment)


def _poison(fight: Fight, victim: damage.Victim, key: str) -> None:
    victim.poison(key)
    if POISONS[key].lost_initiative:
        # Like any loss, it counts only once the phase is over.
        to_come = fight.phase == "ranged" and not has_attacked(fight, victim.state.unit)
        victim.state = victim.state.changed(loses_round=min(LAST_ROUND, fight.round + (not to_come)))


def strike(fight: Fight, blow: Volley, die: int, guard_die: int) -> Fight:
    against = blow.defence.value if blow.defence else None
    result = result_of(die, blow.target.value, guard_die, against, True, False)
    wounds = blow.wounds(fight, critical=result == "critical") if result in SUCCESSES else []
    attackers, defenders = members(fight, blow.unit), members(fight, blow.target_unit)
    if not attackers or not defenders:
        return fight
    # The least hurt take the blows first, so that a unit wears down evenly.
    victims = {n: damage.Victim(fight, n) for n in sorted(defenders, key=lambda n: fight.combatants[n].body.wounds)}
    changes = {n: fight.combatants[n].changed(passed=True, good_position=False) for n in attackers}
    in_turn = cycle(victims.values())
    for who, move, dealt in zip(blow.strikers, blow.moves, wounds, strict=False):
        poisons = damage.poison_takes(move, blow.torso, dealt)
        if dealt or poisons:
            victim = next(in_turn)
            victim.wound(dealt)
            if poisons:
                _poison(fight, victim, move.poison)
        changes[who] = without_dose(damage.filled_out(fight, changes[who]), move)
    event = Event(
        what="volley",
        who=attackers[0],
        whom=defenders[0],
        n=sum(wounds),
        target=blow.target.value,
        die=die,
        guard="defence" if blow.defence else "",
        guard_target=against or 0,
        guard_die=guard_die if blow.defence else 0,
        result=result,
    )
    losses = [loss for victim in victims.values() for loss in victim.events()]
    return _applied(fight, changes | {n: victim.state for n, victim in victims.items()}, (event, *losses))


def march(fight: Fight, unit: int, toward: int) -> Fight:
    """The unit keeps to the dash of its slowest."""
    ids, others = members(fight, unit), members(fight, toward)
    if not ids or not others:
        return fight
    pace = min(profile(fight, fight.combatants[n]).view.dash.value for n in ids)
    metres = min(pace, distance(fight, unit, toward) - MELEE)
    moved = {
        n: fight.combatants[n].changed(advanced=min(MOST_ADVANCED, fight.combatants[n].advanced + metres)) for n in ids
    }
    return _applied(fight, moved, [Event(what="march", who=ids[0], whom=others[0], n=metres)])


def next_phase(fight: Fight) -> Fight:
    order = list(PHASES)
    following = order[(order.index(fight.phase or order[-1]) + 1) % len(order)]
    fight = clock.next_round(fight) if following == order[0] else fight
    return fight.changed(phase=following, moment=None).logged(Event(what="phase", key=following))
