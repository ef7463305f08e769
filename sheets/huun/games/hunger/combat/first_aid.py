"""First aid and stabilising in a fight. The book asks for both; that they take a full action and Healing is ours."""

from msgspec.structs import replace

from huun.games.hunger.combat import checks, clock, combined
from huun.games.hunger.model.encounter import Combatant, Event, Fight
from huun.games.hunger.rules.odds import SUCCESSES
from huun.games.hunger.tables import DYING, WOUND_ZONES

SKILL = "healing"


def is_aided(state: Combatant) -> bool:
    return 0 < state.aided_at == state.body.wounds


def _in_need(state: Combatant) -> bool:
    return clock.is_bleeding(state) or (state.body.wounds in WOUND_ZONES["heavy"].wounds and not is_aided(state))


def patients(fight: Fight, who: int) -> list[int]:
    """All on the field whom it would help: their own side first, and of them whoever has the least time."""
    states, side = fight.combatants, fight.combatants[who].side
    present = (n for n, state in enumerate(states) if not state.gone and state.arrives <= fight.round)
    return sorted(
        (n for n in present if _in_need(states[n])),
        key=lambda n: (states[n].side != side, -states[n].body.wounds, states[n].rounds_left),
    )


def attempt(who: int, patient: int) -> checks.Attempt:
    return checks.Attempt(who=who, skill=SKILL, target=patient)


def prepare(fight: Fight, aid: checks.Attempt) -> checks.Check:
    """It is done for the patient, so no advantage over them counts."""
    return replace(checks.prepare(fight, replace(aid, target=None)), attempt=aid)


def resolve(fight: Fight, aid: checks.Attempt, die: int) -> Fight:
    """It heals no wound: the dying stop bleeding, and heavy wounds will not worsen."""
    check, patient = prepare(fight, aid), aid.who if aid.target is None else aid.target
    state, events = fight.combatants[patient], [checks.event_of(check, die, what="first_aid")]
    if check.result(die) in SUCCESSES and _in_need(state):
        dying = state.body.wounds == DYING
        state = state.changed(stabilised=True) if dying else state.changed(aided_at=state.body.wounds)
        events.append(Event(what="stabilised" if dying else "aided", who=patient))
    return combined.applied(fight, aid.who, {patient: state}, events, cost=aid.cost, declared=aid.combined)
