"""The initiative clock: who acts, what it costs, who may react, and when a round ends."""

from collections.abc import Iterable
from typing import Literal

from huun.games.hunger.model.encounter import INITIATIVE_LIMIT, Combatant, Event, Fight, Moment, Snapshot
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.rules.wounds import is_dying
from huun.games.hunger.tables import ACTIONS, CLOCK, DEAD, DYING, MONITOR
from huun.games.shared.encounter.model import LAST_ROUND

FULL, REACTION = ACTIONS["full"].value, ACTIONS["reaction"].value
# An action may borrow down to the foot of the monitor.
LEAST_TO_ACT, LEAST_TO_REACT = FULL + MONITOR[-1], REACTION + MONITOR[-1]
Winner = Literal["heroes", "foes", "neither"]


def is_fit(fight: Fight, state: Combatant) -> bool:
    """Whether they can act at all, now or once they arrive. That the dying cannot is our reading."""
    if state.gone or state.body.wounds >= DYING:
        return False
    return not (state.body.poisons and profile(fight, state).asleep)


def is_standing(fight: Fight, state: Combatant) -> bool:
    return state.arrives <= fight.round and is_fit(fight, state)


def is_coming(fight: Fight, state: Combatant) -> bool:
    return state.arrives > fight.round and is_fit(fight, state)


def is_bleeding(state: Combatant) -> bool:
    """Whether each round brings them nearer to death."""
    return is_dying(state.body.wounds, stabilised=state.stabilised) and state.gone != "removed"


def standing(fight: Fight, side: str | None = None) -> list[int]:
    return [n for n, state in enumerate(fight.combatants) if side in (None, state.side) and is_standing(fight, state)]


def foremost(fight: Fight, among: Iterable[int]) -> tuple[int, ...]:
    """Those of them with the highest initiative, if it is enough for a full action."""
    able = {n: state.initiative for n in among if not (state := fight.combatants[n]).passed}
    top = max(able.values(), default=0)
    return tuple(n for n, initiative in able.items() if initiative == top >= LEAST_TO_ACT)


def acting(fight: Fight) -> tuple[int, ...]:
    """Several act at once on a tie. One who has been struck down in that tie still strikes."""
    if fight.moment:
        return tuple(n for n in fight.moment.waiting if is_standing(fight, as_before(fight, n)))
    return foremost(fight, standing(fight))


def as_before(fight: Fight, who: int) -> Combatant:
    """As they were when the present tie began."""
    before = fight.moment.before if fight.moment else ()
    return next((snapshot.state for snapshot in before if snapshot.id == who), fight.combatants[who])


def absolute_scale(fight: Fight, actors: Iterable[int]) -> int:
    """It only keeps time: it drops by a full action whenever it is above everyone."""
    top = max((as_before(fight, n).initiative for n in actors), default=0)
    return min(MONITOR[0], top // FULL * FULL)


def may_react(fight: Fight, attacker: int, defender: int) -> bool:
    """One who is tied with the attacker may react only in place of acting."""
    before = as_before(fight, defender)
    return (
        is_standing(fight, before)
        and not (fight.moment and defender in fight.moment.acted)
        and as_before(fight, attacker).initiative - before.initiative <= CLOCK["reaction_window"].value
        and min(before.initiative, fight.combatants[defender].initiative) >= LEAST_TO_REACT
    )


def winner(fight: Fight) -> Winner | None:
    """None while both sides stand or have a wave to come, or while blows that could change that have still to land."""
    if fight.moment and fight.phase:
        return None
    sides = {state.side for state in fight.combatants if is_fit(fight, state)}
    if fight.moment and any(sides - {fight.combatants[n].side} for n in acting(fight)):
        return None
    return None if len(sides) > 1 else "heroes" if "heroes" in sides else "foes" if sides else "neither"


def bounded(initiative: int) -> int:
    return max(-INITIATIVE_LIMIT, min(INITIATIVE_LIMIT, initiative))


def paid(state: Combatant, cost: int) -> Combatant:
    return state.changed(initiative=bounded(state.initiative - cost)) if cost else state


def remembering(fight: Fight, moment: Moment, changed: Iterable[int]) -> tuple[Snapshot, ...]:
    known = {snapshot.id for snapshot in moment.before}
    return (*moment.before, *(Snapshot(id=n, state=fight.combatants[n]) for n in changed if n not in known))


def applied(
    fight: Fight, who: int, changes: dict[int, Combatant], events: Iterable[Event], done: Iterable[int] = ()
) -> Fight:
    """The fight after an action of `who`. `done` are others who have used up their part in a tie."""
    actors, over = acting(fight), {who, *done}
    waiting = tuple(n for n in actors if n not in over)
    following: Moment | None = None
    if fight.phase:
        # A phase's losses count only at its end, whatever is done in it.
        following = fight.moment
    elif waiting and (fight.moment or who in actors):  # Out of turn, it is the GM's doing, and starts no tie.
        moment = fight.moment or Moment()
        spent = who in changes and changes[who].initiative < fight.combatants[who].initiative
        acted = (*moment.acted, who) if spent and who in actors else moment.acted
        following = Moment(waiting=waiting, acted=acted, before=remembering(fight, moment, changes))
    combatants = tuple(changes.get(n, state) for n, state in enumerate(fight.combatants))
    return fight.logged(*events, combatants=combatants, moment=following)


def spend(fight: Fight, who: int, cost: int, what: str = "spend", **changes: object) -> Fight:
    state = paid(fight.combatants[who].changed(**changes), cost)
    return applied(fight, who, {who: state}, [Event(what=what, who=who, n=cost)])


def pass_turn(fight: Fight, who: int) -> Fight:
    """No more actions this round; reactions are still allowed, and what is left carries over."""
    return spend(fight, who, 0, "pass", passed=True)


def front(fight: Fight, side: str) -> int:
    """How far the foremost opponent of that side had advanced, before any tie under way."""
    states = (as_before(fight, n) for n, state in enumerate(fight.combatants) if state.side != side)
    return max((state.advanced for state in states if is_standing(fight, state)), default=0)


def next_round(fight: Fight) -> Fight:
    """Stances and effects run out, waves arrive, initiative is refreshed, and the dying lose a round."""
    number, fight = min(LAST_ROUND, fight.round + 1), fight.changed(moment=None) if fight.moment else fight
    combatants, events = [], [Event(what="round", n=number)]
    for n, state in enumerate(fight.combatants):
        if state.passed:
            state = state.changed(passed=False)
        for bond in state.bonds:
            state = state.bonded(bond.foe, stance="normal")
        if ended := [effect for effect in state.body.effects if effect.until < number]:
            state = state.put(("body", "effects"), [effect for effect in state.body.effects if effect not in ended])
            events += [Event(what="effect_ended", who=n, text=e.name) for e in ended if is_standing(fight, state)]
        if state.arrives == number and is_coming(fight, state):
            # So that they are at the opening distance.
            state = state.changed(advanced=-front(fight, state.side))
            events.append(Event(what="joined", who=n))
        if state.arrives <= number and is_fit(fight, state):
            carried = min(state.initiative, CLOCK["most_carried"].value)
            state = state.changed(initiative=bounded(carried + profile(fight, state).initiative))
        elif is_bleeding(state):
            state = state.changed(rounds_left=max(0, state.rounds_left - 1))
            if not state.rounds_left:
                state = state.put(("body", "wounds"), DEAD)
                events.append(Event(what="bled_out", who=n))
        combatants.append(state)
    return fight.logged(*events, round=number, combatants=combatants, moment=None)


def advance(fight: Fight) -> Fight:
    """On to the next moment at which somebody can act, unless the fight is decided."""
    while fight.phase is None and not acting(fight):
        if fight.moment:
            # Only a hand-edited file has a tie with nobody left in it.
            fight = fight.changed(moment=None)
        elif winner(fight) is None:
            fight = next_round(fight)
        else:
            break
    return fight
