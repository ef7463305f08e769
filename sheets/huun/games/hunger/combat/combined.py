"""Actions done at once: each is harder, they are rolled one by one, and the last pays for all."""

from collections.abc import Collection, Iterable

from huun.core.numbers import Term
from huun.games.hunger.combat import clock
from huun.games.hunger.model.encounter import MOST_AT_ONCE, Combatant, Combination, Event, Fight, Moment
from huun.games.hunger.rules.circumstances import combined_term


def under_way(fight: Fight, who: int) -> Combination | None:
    """Any other action that costs initiative, such as a dash, ends it too."""
    state = fight.combatants[who]
    begun, now = state.combination, (fight.round, clock.as_before(fight, who).initiative)
    return begun if begun and not state.passed and (begun.round, begun.initiative) == now else None


def count(fight: Fight, who: int, declared: int) -> int:
    """The number declared with the first of them holds for the rest."""
    begun = under_way(fight, who)
    return begun.actions if begun else max(1, min(MOST_AT_ONCE, declared))


def term(fight: Fight, who: int, declared: int) -> Term:
    return combined_term(count(fight, who, declared))


def applied(
    fight: Fight,
    who: int,
    changes: dict[int, Combatant],
    events: Iterable[Event],
    reacted: Collection[int] = (),
    *,
    cost: int,
    declared: int,
) -> Fight:
    """As `clock.applied`, for an action not yet paid for. While more of them are to come, `who` keeps the turn."""
    begun, actions, state = under_way(fight, who), count(fight, who, declared), changes.get(who, fight.combatants[who])
    done = begun.done + 1 if begun else 1
    if done >= actions:
        state = state.changed(combination=None) if state.combination else state
        return clock.applied(fight, who, changes | {who: clock.paid(state, cost)}, events, reacted)
    initiative = clock.as_before(fight, who).initiative
    going = Combination(actions=actions, done=done, round=fight.round, initiative=initiative)
    changes = changes | {who: state.changed(combination=going)}
    after, actors = clock.applied(fight, who, changes, events, reacted), clock.acting(fight)
    if who not in actors or fight.phase:
        return after
    # They happen at once, so they are a tie, even if of one fighter.
    moment = fight.moment or Moment()
    return after.changed(
        moment=Moment(
            waiting=(who, *(n for n in actors if n != who and n not in reacted)),
            acted=tuple(dict.fromkeys((*moment.acted, who))),
            before=clock.remembering(fight, moment, changes),
        )
    )
