"""Any skill check as an action in a fight, alone or against somebody who resists."""

from collections.abc import Iterator

from msgspec import Struct

from huun.core.i18n import Words, msg
from huun.core.numbers import Number, Term
from huun.games.hunger.combat import clock, combined
from huun.games.hunger.combat.attack import Details, guard_terms, is_superior
from huun.games.hunger.model.encounter import Combatant, Event, Fight
from huun.games.hunger.rules.circumstances import chosen, single
from huun.games.hunger.rules.odds import Odds, Outcome, odds, opposed_outcome, outcome
from huun.games.hunger.rules.profile import profile
from huun.games.hunger.rules.ratings import RatedSkill
from huun.games.hunger.tables import DIFFICULTIES


class Attempt(Details, frozen=True, kw_only=True):
    """What the GM says of a check. The details of a shot do not count."""

    who: int
    skill: str
    difficulty: str = "standard"
    # Against or for whom, and the skill with which they resist; empty if they do not.
    target: int | None = None
    guard: str = ""


class Check(Struct, frozen=True):
    attempt: Attempt
    target: Number
    guard_target: Number | None

    @property
    def odds(self) -> Odds:
        return odds(self.target.value, self.guard_target.value if self.guard_target else None, self.attempt.tattoo)

    def result(self, die: int, guard_die: int = 0) -> Outcome:
        """A guard's die of 0 was not rolled, and does not help."""
        if self.guard_target and guard_die:
            return opposed_outcome(die, self.target.value, guard_die, self.guard_target.value, self.attempt.tattoo)
        return outcome(die, self.target.value, self.attempt.tattoo)


def skills(fight: Fight, who: int) -> dict[str, RatedSkill]:
    """Those to offer, as they now stand."""
    return profile(fight, clock.as_before(fight, who)).view.skills


def _rating(fight: Fight, who: int, skill: str) -> Number:
    return profile(fight, clock.as_before(fight, who)).view.all_skills[skill].rating


def _foe(fight: Fight, attempt: Attempt) -> int | None:
    """The target, if the check is against them."""
    if attempt.target is None or attempt.target == attempt.who:
        return None
    hostile = fight.combatants[attempt.target].side != fight.combatants[attempt.who].side
    return attempt.target if hostile or attempt.guard else None


def prepare(fight: Fight, attempt: Attempt) -> Check:
    who, foe = attempt.who, _foe(fight, attempt)
    target = _rating(fight, who, attempt.skill).plus(
        chosen(msg("Difficulty"), DIFFICULTIES[attempt.difficulty]),
        single("superiority", attempt.superiority or (foe is not None and is_superior(fight, who, foe))),
        single("pamitli", attempt.pamitli),
        combined.term(fight, who, attempt.combined),
        Term(msg("The GM’s modifier"), attempt.modifier, "house"),
    )
    if foe is None or not attempt.guard:
        return Check(attempt, target, None)
    guard_target = _rating(fight, foe, attempt.guard).plus(*guard_terms(fight, foe, who, attempt))
    return Check(attempt, target, guard_target)


def doubts(fight: Fight, attempt: Attempt) -> Iterator[Words]:
    """The rules that this check would break. The GM may go ahead."""
    if attempt.who not in clock.acting(fight):
        yield msg("It is not this fighter’s turn.")
    foe = _foe(fight, attempt)
    if attempt.guard and foe is not None and not clock.may_react(fight, attempt.who, foe):
        yield msg("The clock allows no reaction.")


def event_of(check: Check, die: int, guard_die: int = 0, what: str = "check") -> Event:
    attempt, guard = check.attempt, check.guard_target
    return Event(
        what=what,
        who=attempt.who,
        whom=attempt.target,
        key=attempt.skill,
        target=check.target.value,
        die=die,
        guard=attempt.guard if guard else "",
        guard_target=guard.value if guard else 0,
        guard_die=guard_die if guard else 0,
        result=check.result(die, guard_die),
    )


def resolve(fight: Fight, attempt: Attempt, die: int, guard_die: int = 0) -> Fight:
    """What a success brings about is for the GM to say. To resist is a reaction, and costs as much."""
    check, who, foe = prepare(fight, attempt), attempt.who, _foe(fight, attempt)
    changes: dict[int, Combatant] = {}
    events, reacted = [event_of(check, die, guard_die)], []
    if foe is not None:
        changes[who] = fight.combatants[who].bonded(foe, edge=False).changed(good_position=False)
    if foe is not None and check.guard_target:
        critical = bool(guard_die) and outcome(guard_die, check.guard_target.value) == "critical"
        changes[foe] = clock.paid(fight.combatants[foe], clock.REACTION).bonded(who, edge=critical)
        events += [Event(what="edge", who=foe, whom=who)] * critical
        reacted.append(foe)
    return combined.applied(fight, who, changes, events, reacted, cost=attempt.cost, declared=attempt.combined)
