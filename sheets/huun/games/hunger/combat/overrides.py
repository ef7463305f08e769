"""The GM's last word in a running fight: anything can be set by hand, at no cost in initiative."""

from collections.abc import Callable

from huun.games.hunger.combat import clock, damage
from huun.games.hunger.model.encounter import Combatant, Event, Fight
from huun.games.hunger.rules import wounds as wound_rules
from huun.games.shared.encounter.names import numbered_last


def override(fight: Fight, who: int, change: Callable[[Combatant], Combatant], *events: Event) -> Fight:
    """It holds at once, even inside a tie: whoever it takes out or moves on the monitor leaves the tie."""
    old = damage.filled_out(fight, fight.combatants[who])
    new, moment = change(old), fight.moment
    if new == old:
        return fight
    if moment:
        taken_out = not clock.is_standing(fight, new) and (new.gone, new.body) != (old.gone, old.body)
        leaves = taken_out or new.initiative != old.initiative or new.passed
        before = [
            s.changed(state=change(damage.filled_out(fight, s.state))) if s.id == who else s for s in moment.before
        ]
        waiting = [n for n in moment.waiting if n != who or not leaves or fight.phase]
        moment = moment.changed(waiting=waiting, before=before) if waiting or fight.phase else None
    fight = fight.put(("combatants", who), new).logged(*events, moment=moment)
    return fight if (new.hidden, new.arrives) == (old.hidden, old.arrives) else numbered_last(fight, [who])


def set_wounds(fight: Fight, who: int, wounds: int) -> Fight:
    event = Event(what="set_wounds", who=who, n=wound_rules.bounded(wounds))
    return override(fight, who, lambda state: damage.with_wounds(fight, state, wounds), event)


def set_initiative(fight: Fight, who: int, initiative: int) -> Fight:
    initiative = clock.bounded(initiative)
    event = Event(what="set_initiative", who=who, n=initiative)
    return override(fight, who, lambda state: state.changed(initiative=initiative, passed=False), event)


def set_gone(fight: Fight, who: int, gone: str | None) -> Fight:
    return override(fight, who, lambda state: state.changed(gone=gone), Event(what=gone or "joined", who=who))


def set_stabilised(fight: Fight, who: int, stabilised: bool) -> Fight:
    events = [Event(what="stabilised", who=who)] if stabilised else []
    return override(fight, who, lambda state: state.changed(stabilised=stabilised), *events)


def set_taken(fight: Fight, who: int, taken: bool) -> Fight:
    events = [Event(what="taken", who=who)] if taken else []
    return override(fight, who, lambda state: state.changed(taken=taken), *events)


def set_cover(fight: Fight, who: int, exposed: str) -> Fight:
    """`exposed` is one of `Profile.exposable`, or empty for no cover."""
    event = Event(what="cover" if exposed else "left_cover", who=who, spot=exposed)
    return override(fight, who, lambda state: state.put(("body", "cover"), exposed), event)


def set_limb(fight: Fight, who: int, limb: str, *, lost: bool) -> Fight:
    events = [Event(what="severed", who=who, key=limb)] if lost else []
    return override(fight, who, lambda state: damage.with_limb(fight, state, limb, lost=lost), *events)


def inflict(fight: Fight, who: int, hurt: Callable[[damage.Victim], None]) -> Fight:
    """Harm done by hand, with the consequences and the lines in the log that a blow's would have."""

    def harmed(state: Combatant) -> damage.Victim:
        victim = damage.Victim(fight, who, state)
        hurt(victim)
        return victim

    return override(fight, who, lambda state: harmed(state).state, *harmed(fight.combatants[who]).events())


def set_part_wounds(fight: Fight, who: int, index: int, wounds: int) -> Fight:
    return inflict(fight, who, lambda victim: victim.wound_part(index, wounds - victim.state.body.parts[index]))


def poison(fight: Fight, who: int, key: str) -> Fight:
    return inflict(fight, who, lambda victim: victim.poison(key))


def set_stance(fight: Fight, who: int, foe: int, stance: str) -> Fight:
    """A stance is taken against one opponent."""

    def change(state: Combatant) -> Combatant:
        for bond in state.bonds:
            state = state.bonded(bond.foe, stance="normal")
        return state.bonded(foe, stance=stance)

    return override(fight, who, change, Event(what="stance", who=who, whom=foe, key=stance))


def set_steps_closed(fight: Fight, who: int, foe: int, steps: int) -> Fight:
    changes = {"steps_closed": steps} if steps else {"steps_closed": 0, "knifed": False}
    fight = override(fight, who, lambda state: state.bonded(foe, **changes))
    return override(fight, foe, lambda state: state.bonded(who, **changes))


def set_apart(fight: Fight, metres: int) -> Fight:
    """Both sides line up afresh, that far apart."""
    for who, state in enumerate(fight.combatants):
        if state.advanced:
            fight = override(fight, who, lambda state: state.changed(advanced=0))
    return fight.changed(distance=metres)
