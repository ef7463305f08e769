"""Who runs, and who is taken alive. All of it is ours, but for the book's captors who want the living."""

from huun.games.hunger.combat import clock
from huun.games.hunger.model.encounter import Fight
from huun.games.hunger.model.tactics import Plan
from huun.games.hunger.rules.tactics import tactics_of
from huun.games.hunger.tables import DYING


def is_broken(fight: Fight, side: str) -> bool:
    """Whether a leader of the side, or half of it, is down or gone. Waves to come count as part of it."""
    states = (clock.as_before(fight, n) for n, state in enumerate(fight.combatants) if state.side == side)
    members = [state for state in states if state.gone != "removed"]
    lost = [state for state in members if not clock.is_fit(fight, state)]
    return any(state.leader for state in lost) or 2 * len(lost) >= len(members)


def runs(fight: Fight, plan: Plan, who: int) -> bool:
    """Whether their next action is to flee."""
    state = clock.as_before(fight, who)
    tactics = tactics_of(fight, plan, state)
    if tactics.morale == "stand":
        return False
    return state.body.wounds >= tactics.flees_at or (tactics.morale == "break" and is_broken(fight, state.side))


def flee(fight: Fight, who: int) -> Fight:
    return clock.spend(fight, who, clock.FULL, "fled", gone="fled")


def captives(fight: Fight, plan: Plan) -> list[int]:
    """The losers' dying, if any of those who hold the field takes captives."""
    if (side := clock.winner(fight)) not in ("heroes", "foes"):
        return []
    winners = (state for state in fight.combatants if state.side == side and clock.is_fit(fight, state))
    if not any(tactics_of(fight, plan, state).captives for state in winners):
        return []
    losers = ((n, state) for n, state in enumerate(fight.combatants) if state.side != side)
    return [n for n, state in losers if state.body.wounds == DYING and not state.gone]
