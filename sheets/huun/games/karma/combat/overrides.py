"""What the GM may set by hand."""

from huun.games.karma.combat import clock, standing
from huun.games.karma.combat.actions import placed
from huun.games.karma.model.encounter import Event, Fight
from huun.games.shared.encounter.names import numbered_last


def override(fight: Fight, who: int, /, **changes: object) -> Fight:
    """Any keys of a `Combatant`, such as `damage`, `position`, `hidden` or `gone`."""
    before, after = fight.combatants[who], fight.with_state(who, **changes)
    state = after.combatants[who]
    if state == before:
        return fight
    if state.hidden != before.hidden:
        after = numbered_last(after, [who])
    if state.position != before.position:
        after = placed(after, who, state.position)
    return clock.settled(after.logged(Event(what="set", who=who, total=standing.health_left(after, state))))


def note(fight: Fight, text: str) -> Fight:
    return fight.logged(Event(what="note", text=text))
