"""How each combatant stands: health, place, who is on them, and which defences they still have."""

from typing import NamedTuple

from huun.core.numbers import Term
from huun.games.karma.model.encounter import Combatant, Fight
from huun.games.karma.rules.health import Zone, wound_term, zone_of
from huun.games.karma.rules.profile import Profile, Strike, profile, profile_of
from huun.games.karma.rules.turns import flanking
from huun.games.karma.tables import DEFENCES, MELEE


def health_left(fight: Fight, state: Combatant) -> int:
    return profile_of(fight.sheets[state.sheet]).health - state.damage


def zone(fight: Fight, state: Combatant) -> Zone:
    return zone_of(profile_of(fight.sheets[state.sheet]).health, state.damage)


def wounds(fight: Fight, state: Combatant) -> Term:
    return wound_term(fight.house_rules, profile_of(fight.sheets[state.sheet]).health, state.damage)


def is_up(fight: Fight, state: Combatant) -> bool:
    """Also of those in a wave that is still to come."""
    return not state.gone and zone(fight, state) not in ("down", "dead")


def is_standing(fight: Fight, state: Combatant) -> bool:
    return state.arrives <= fight.round and is_up(fight, state)


def gap(fight: Fight, who: int, whom: int) -> int:
    """In feet; 0 in melee."""
    feet = abs(fight.combatants[who].position - fight.combatants[whom].position)
    return feet if feet > MELEE else 0


def attackers(fight: Fight, whom: int) -> set[int]:
    return {n for n, state in enumerate(fight.combatants) if state.engages == whom and is_standing(fight, state)}


def flank_bonus(fight: Fight, who: int, whom: int) -> int:
    """For a blow in melee, counting the one who strikes it."""
    target = fight.combatants[whom]
    open_to_it = profile(fight, target).flankable and not target.total_defence
    return flanking(len(attackers(fight, whom) | {who})) if open_to_it else 0


def defences_left(fight: Fight, state: Combatant) -> dict[str, int]:
    """Of each kind that they know. The surprised have none."""
    known = profile(fight, state).defences
    return {
        kind: 0 if state.surprised else max(0, known[kind].per_round - state.defences.count(kind))
        for kind in DEFENCES
        if kind in known
    }


class Guard(NamedTuple):
    """What a target has to meet a blow with."""

    # The kinds of defence that are left.
    left: tuple[str, ...]
    # Whether each is still whole.
    armour: bool
    shield: bool
    sheathed: bool


def guard_of(fight: Fight, state: Combatant) -> Guard:
    own, left = profile(fight, state), tuple(kind for kind, n in defences_left(fight, state).items() if n)
    return Guard(left, own.armour.whole(state.armour_wear), own.shield.whole(state.shield_wear), state.sheathed)


def fits(kind: str, strike: Strike, target: Profile, guard: Guard) -> bool:
    """Whether this kind of defence can meet that strike."""
    with_weapon = strike.melee and target.armed and not guard.sheathed
    fitting = {
        "dodge": True,
        "block": guard.shield or with_weapon,
        "parry": with_weapon,
        "counter": strike.melee and not guard.sheathed,
    }
    return not strike.resisted and fitting[kind]


def uses_left(own: Profile, state: Combatant, strike: Strike) -> int | None:
    """Before it runs out or must be reloaded. None for no limit."""
    if strike.leaves_the_hand:
        return max(0, strike.attack.thing.gear.count - state.thrown.count(strike.gear))
    if strike.reload:
        return int(strike.gear not in state.unloaded)
    return max(0, own.energy - state.energy_spent) // strike.energy if strike.energy else None
