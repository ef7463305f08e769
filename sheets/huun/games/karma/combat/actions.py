"""Declaring a turn, and the actions that need no roll. Each is taken by whoever has the turn."""

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.karma.combat import clock
from huun.games.karma.combat.standing import gap, is_standing
from huun.games.karma.model.encounter import FARTHEST, MOST_ACTIONS, Event, Fight, Turn
from huun.games.karma.rules.profile import profile, profile_of


def turn_of(fight: Fight) -> Turn:
    if fight.turn is None:
        raise HuunError(msg("Nobody can act."))
    return fight.turn


def declare(fight: Fight, actions: int) -> Fight:
    """Never fewer than have been taken."""
    turn = turn_of(fight)
    actions = min(MOST_ACTIONS, max(1, actions, turn.spent))
    if actions == turn.actions:
        return fight
    events = [Event(what="declared", who=turn.who, n=actions)] if actions > 1 else []
    return fight.logged(*events, turn=turn.changed(actions=actions))


def spend(fight: Fight, actions: int) -> Fight:
    """One that was not declared is added, and counts against the rolls that are still to come."""
    turn = turn_of(fight)
    spent = min(MOST_ACTIONS, turn.spent + actions)
    return declare(fight, max(turn.actions, spent)).with_turn(spent=spent, volley=0, spearman=None)


def placed(fight: Fight, who: int, position: int) -> Fight:
    """Every melee that they were in ends."""
    states = [s.changed(engages=None) if s.engages == who else s for s in fight.combatants]
    return fight.changed(combatants=states).with_state(
        who, position=max(-FARTHEST, min(FARTHEST, position)), engages=None
    )


def move(fight: Fight, whom: int, feet: int | None = None) -> Fight:
    """Toward someone, or away if `feet` is negative; by default as far as Speed. Each Speed is an action."""
    who = turn_of(fight).who
    state, other = fight.combatants[who], fight.combatants[whom]
    speed, apart = profile(fight, state).speed, other.position - state.position
    feet = min(speed if feet is None else feet, abs(apart))
    onward = 1 if apart > 0 or (not apart and state.side == "heroes") else -1
    closes = bool(gap(fight, who, whom))
    fight = placed(spend(fight, max(1, -(-abs(feet) // max(1, speed)))), who, state.position + onward * feet)
    braced = not (other.surprised or other.sheathed or other.struck_first) and other.engages is None
    closes = closes and not gap(fight, who, whom) and other.side != state.side and is_standing(fight, other)
    if closes and braced and profile(fight, other).long_spear:
        fight = fight.with_turn(spearman=whom)
    return fight.logged(Event(what="moved", who=who, whom=whom, n=gap(fight, who, whom)))


def draw(fight: Fight, row: int | None = None) -> Fight:
    """Their usual weapons, or the stowed one in this row of their gear."""
    who = turn_of(fight).who
    state = fight.combatants[who]
    fight = spend(fight, int(not profile(fight, state).has("quick_draw")))
    drawn = state.drawn if row is None or row in state.drawn else (*state.drawn, row)
    return fight.with_state(who, sheathed=False, drawn=drawn).logged(Event(what="drew", who=who))


def reload(fight: Fight, row: int) -> Fight:
    who = turn_of(fight).who
    state = fight.combatants[who]
    fight = spend(fight, profile_of(fight.sheets[state.sheet]).view.load[row].item.reload)
    fight = fight.with_state(who, unloaded=[each for each in state.unloaded if each != row])
    return fight.logged(Event(what="reloaded", who=who))


def aim(fight: Fight) -> Fight:
    """It takes the whole turn, and helps their next shot or throw."""
    who = turn_of(fight).who
    return clock.end_turn(fight.with_state(who, aimed=True).logged(Event(what="aimed", who=who)))


def total_defence(fight: Fight) -> Fight:
    """It takes the whole turn, and lasts until their next."""
    who = turn_of(fight).who
    return clock.end_turn(fight.with_state(who, total_defence=True).logged(Event(what="total_defence", who=who)))


def flee(fight: Fight, who: int) -> Fight:
    return clock.settled(fight.with_state(who, gone="fled").logged(Event(what="fled", who=who)))


def other_action(fight: Fight, text: str = "") -> Fight:
    """Such as tumbling aside."""
    return spend(fight, 1).logged(Event(what="acted", who=turn_of(fight).who, text=text))
