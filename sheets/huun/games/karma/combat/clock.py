"""Whose turn it is. Everyone acts once a round, by Initiative, then Agility, then lot."""

from huun.games.karma.combat.standing import is_standing, is_up
from huun.games.karma.model.encounter import Event, Fight, Turn
from huun.games.karma.rules.profile import profile_of
from huun.games.shared.encounter.model import LAST_ROUND, SIDES
from huun.games.shared.encounter.names import numbered_last


def order(fight: Fight) -> list[int]:
    """Of everyone, able or not."""

    def place(who: int) -> tuple[int, int, int]:
        own = profile_of(fight.sheets[fight.combatants[who].sheet])
        return -own.initiative, -own.agility, fight.combatants[who].lot

    return sorted(range(len(fight.combatants)), key=place)


def can_act(fight: Fight, who: int) -> bool:
    return is_standing(fight, fight.combatants[who]) and not fight.combatants[who].surprised


def sides_up(fight: Fight) -> set[str]:
    """A side with a wave to come has not lost."""
    return {side for side in SIDES if any(is_up(fight, state) for state in fight.combatants if state.side == side)}


def is_over(fight: Fight) -> bool:
    return len(sides_up(fight)) < 2


def winner(fight: Fight) -> str | None:
    sides = sides_up(fight)
    return sides.pop() if len(sides) == 1 else None


def give_turn(fight: Fight, who: int) -> Fight:
    """Their defences come back. The GM may hand the turn to anyone."""
    fight = fight.with_state(who, defences=(), total_defence=False, struck_first=False, adrenaline_used=False)
    return fight.changed(turn=Turn(who=who))


def _regrown(fight: Fight) -> Fight:
    """Fast regeneration's higher ranks, at the end of a round."""
    for who, state in enumerate(fight.combatants):
        healed = min(state.damage, profile_of(fight.sheets[state.sheet]).regrowth)
        if healed and is_standing(fight, state) and not is_over(fight):
            fight = fight.with_state(who, damage=state.damage - healed).logged(Event(what="regrew", who=who, n=healed))
    return fight


def _next_round(fight: Fight) -> Fight:
    """Rounds with nobody on the field are passed over."""
    first = min(state.arrives for state in fight.combatants if is_up(fight, state))
    now = min(LAST_ROUND, max(fight.round + 1, first))
    come = [n for n, state in enumerate(fight.combatants) if fight.round < state.arrives <= now and not state.gone]
    states = [state.changed(surprised=False) if state.surprised else state for state in fight.combatants]
    events = (Event(what="round", n=now), *(Event(what="joined", who=who) for who in come))
    fight = fight.logged(*events, round=now, combatants=states)
    return numbered_last(fight, come) if come else fight


def end_turn(fight: Fight) -> Fight:
    """With no turn running, the first of the round begins."""
    if not sides_up(fight):
        return fight.changed(turn=None)
    everyone = order(fight)
    later = everyone[everyone.index(fight.turn.who) + 1 :] if fight.turn else everyone
    if not any(can_act(fight, who) for who in later):
        fight, later = _next_round(_regrown(fight)), everyone
    return give_turn(fight, next(who for who in later if can_act(fight, who)))


def settled(fight: Fight) -> Fight:
    """The turn passes on if whoever has it has fallen or left."""
    return fight if fight.turn and can_act(fight, fight.turn.who) else end_turn(fight)
