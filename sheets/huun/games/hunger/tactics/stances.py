"""Stances for the round that has begun. Each is against one opponent, and the clock ends it with the round."""

from collections.abc import Iterable

from msgspec import Struct

from huun.games.hunger.combat import clock, overrides
from huun.games.hunger.model.encounter import Combatant, Event, Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.tactics import tactics_of
from huun.games.hunger.tactics import intent


class Declaration(Struct, frozen=True):
    who: int
    foe: int
    stance: str


def _possible(state: Combatant, stance: str) -> str:
    return "normal" if stance == "cautious" and state.cornered else stance


def by_tactics(fight: Fight, plan: Plan, state: Combatant) -> str:
    return _possible(state, tactics_of(fight, plan, state).stance)


def has_one(state: Combatant) -> bool:
    return any(bond.stance != "normal" for bond in state.bonds)


def _declared(fight: Fight) -> list[dict[int | None, Event]]:
    """Each fighter's last word in this round, and in the one before."""
    rounds: list[dict[int | None, Event]] = [{}]
    for event in reversed(fight.log):
        if event.what == "round":
            if len(rounds) == 2:
                break
            rounds.append({})
        elif event.what == "stance":
            rounds[-1].setdefault(event.who, event)
    return [*rounds, {}][:2]


def offered(fight: Fight, plan: Plan, side: str | None = None) -> list[Declaration]:
    """For those who have declared none in this round: last round's again, or else what their tactics say."""
    (now, last), upright, found = _declared(fight), clock.standing(fight), []
    for who in clock.standing(fight, side):
        state, before = fight.combatants[who], last.get(who)
        if who in now or has_one(state):
            continue
        if before and before.whom in upright and (stance := _possible(state, before.key)) != "normal":
            found.append(Declaration(who, before.whom, stance))
        elif (stance := by_tactics(fight, plan, state)) != "normal" and (
            order := intent.order_for(fight, intent.Intent(attacker=who), plan)
        ):
            found.append(Declaration(who, order.target, stance))
    return found


def declare(fight: Fight, declarations: Iterable[Declaration]) -> Fight:
    for each in declarations:
        fight = overrides.set_stance(fight, each.who, each.foe, each.stance)
    return fight
