"""The initiative clock: who acts, what it costs, who may react, and when a round ends."""

from collections.abc import Iterable
from typing import Literal

from huun.games.hunger.combat.model import INITIATIVE_LIMIT, Combatant, Event, Fight, Moment, Snapshot
from huun.games.hunger.combat.profile import profile
from huun.games.hunger.tables import ACTIONS, CLOCK, DEAD, DYING, MONITOR

FULL, REACTION, REFLEX = (ACTIONS[key].value for key in ("full", "reaction", "reflex"))
# An action may borrow down to the foot of the monitor.
LEAST_TO_ACT, LEAST_TO_REACT = FULL + MONITOR[-1], REACTION + MONITOR[-1]
Winner = Literal["heroes", "foes", "neither"]


def is_standing(fight: Fight, state: Combatant) -> bool:
    """Whether they can act at all. That the dying cannot is our reading."""
    if state.gone or state.body.wounds >= DYING:
        return False
    return not (state.body.poisons and profile(fight, state).asleep)


def standing(fight: Fight, side: str | None = None) -> list[int]:
    return [n for n, state in enumerate(fight.combatants) if side in (None, state.side) and is_standing(fight, state)]


def foremost(fight: Fight, among: Iterable[int]) -> tuple[int, ...]:
    """Those of them with the highest initiative, if it is enough for a full action."""
    able = {n: state.initiative for n in among if not (state := fight.combatants[n]).passed}
    top = max(able.values(), default=0)
    return tuple(n for n, initiative in able.items() if initiative == top >= LEAST_TO_ACT)


def acting(fight: Fight) -> tuple[int, ...]:
    """Several act at once on a tie. One who has been struck down in that tie still strikes."""
    return fight.moment.waiting if fight.moment else foremost(fight, standing(fight))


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
    """None while both sides stand, or a tie has blows still to land."""
    if fight.moment:
        return None
    sides = {fight.combatants[n].side for n in standing(fight)}
    return None if len(sides) > 1 else "heroes" if "heroes" in sides else "foes" if sides else "neither"


def paid(state: Combatant, cost: int) -> Combatant:
    return state.changed(initiative=max(-INITIATIVE_LIMIT, min(INITIATIVE_LIMIT, state.initiative - cost)))


def remembering(fight: Fight, moment: Moment, changed: Iterable[int]) -> tuple[Snapshot, ...]:
    known = {snapshot.id for snapshot in moment.before}
    return (*moment.before, *(Snapshot(id=n, state=fight.combatants[n]) for n in changed if n not in known))


def applied(
    fight: Fight, who: int, changes: dict[int, Combatant], events: Iterable[Event], done: Iterable[int] = ()
) -> Fight:
    """The fight after an action of `who`. `done` are others who have used up their part in a tie."""
    moment = fight.moment or Moment(waiting=acting(fight))
    waiting = tuple(n for n in moment.waiting if n != who and n not in done)
    following: Moment | None = None
    # Out of turn, it is the GM's doing, and starts no tie.
    if waiting and (fight.moment or who in moment.waiting):
        spent = who in changes and changes[who].initiative < fight.combatants[who].initiative
        acted = (*moment.acted, who) if spent and who in moment.waiting else moment.acted
        following = Moment(waiting=waiting, acted=acted, before=remembering(fight, moment, changes))
    combatants = tuple(changes.get(n, state) for n, state in enumerate(fight.combatants))
    return fight.changed(combatants=combatants, moment=following).logged(*events)


def spend(fight: Fight, who: int, cost: int, what: str = "spend", **changes: object) -> Fight:
    state = paid(fight.combatants[who].changed(**changes), cost)
    return applied(fight, who, {who: state}, [Event(what=what, who=who, n=cost)])


def pass_turn(fight: Fight, who: int) -> Fight:
    """No more actions this round; reactions are still allowed, and what is left carries over."""
    return spend(fight, who, 0, "pass", passed=True)


def next_round(fight: Fight) -> Fight:
    """Everyone gets their starting initiative as it now stands, and the dying lose a round."""
    combatants, events = [], [Event(what="round", n=fight.round + 1)]
    for n, state in enumerate(fight.combatants):
        if is_standing(fight, state):
            carried = min(state.initiative, CLOCK["most_carried"].value)
            state = paid(state.changed(initiative=carried, passed=False), -profile(fight, state).initiative)
        elif state.body.wounds == DYING and not state.stabilised and state.gone != "removed":
            state = state.changed(rounds_left=max(0, state.rounds_left - 1))
            if not state.rounds_left:
                state = state.put(("body", "wounds"), DEAD)
                events.append(Event(what="bled_out", who=n))
        combatants.append(state)
    return fight.changed(round=fight.round + 1, combatants=combatants, moment=None).logged(*events)


def advance(fight: Fight) -> Fight:
    """On to the next moment at which somebody can act, unless the fight is decided."""
    while fight.phase is None and not acting(fight) and winner(fight) is None:
        fight = next_round(fight)
    return fight
