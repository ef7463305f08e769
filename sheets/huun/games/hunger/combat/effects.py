"""The GM's own effects, which last for some rounds, and brews drunk in a fight."""

from collections.abc import Iterable

from huun.core.errors import HuunError
from huun.core.i18n import msg
from huun.games.hunger.combat import clock, combined, damage, overrides, powers
from huun.games.hunger.edits import sorcery
from huun.games.hunger.model.encounter import Combatant, Event, Fight, TimedEffect
from huun.games.hunger.model.hero import Brew, Modifier
from huun.games.hunger.rules.profile import embodied
from huun.games.hunger.tables import DEAD, DYING, POISONS, REMEDIES
from huun.games.shared.encounter.model import LAST_ROUND


def lay(fight: Fight, targets: Iterable[int], name: str, modifiers: Iterable[Modifier], rounds: int) -> Fight:
    """At no cost in initiative. The rounds count this one, and the clock ends it after the last."""
    effect = TimedEffect(name=name, modifiers=tuple(modifiers))
    until = min(LAST_ROUND, fight.round + max(1, rounds) - 1)
    for who in targets:
        event = Event(what="effect", who=who, n=until, text=effect.name)
        fight = overrides.override(fight, who, lambda state: powers.under(state, effect, until), event)
    return fight


def end(fight: Fight, who: int, index: int) -> Fight:
    """Before its time. `index` is its place in `Body.effects`."""
    effect = fight.combatants[who].body.effects[index]

    def without(state: Combatant) -> Combatant:
        return state.put(("body", "effects"), [other for other in state.body.effects if other != effect])

    return overrides.override(fight, who, without, Event(what="effect_ended", who=who, text=effect.name))


def rounds_left(fight: Fight, effect: TimedEffect) -> int:
    """Counting this one."""
    return effect.until - fight.round + 1


def brews(fight: Fight, who: int) -> dict[int, Brew]:
    """What they still have to drink or to give, by its row in the sheet, with the doses that are left."""
    state = fight.combatants[who]
    sheet = fight.sheets[state.sheet]
    return {
        row: brew.changed(doses=left)
        for row, brew in enumerate(sheet.brews)
        if (left := brew.doses - state.doses_used.count(row)) > 0
        and sorcery.days_left(sheet, brew)
        and (brew.potion in REMEDIES or (brew.drunk and brew.potion in POISONS))
    }


def _after_drinking(fight: Fight, state: Combatant, potion: str) -> Combatant:
    hero = embodied(fight.sheets[state.sheet], state.body.changed(effects=())).put(
        ("care", "stabilised"), state.stabilised
    )
    hero = hero.put(("care", "infusion"), hero.care.infusion or "emerald_infusion" in state.drank)
    hero = sorcery.suffer_poison(hero, potion, drunk=True) if potion in POISONS else sorcery.take_remedy(hero, potion)
    state = damage.with_wounds(fight, state, hero.wounds).put(("body", "poisons"), hero.poisons)
    return state.changed(stabilised=hero.care.stabilised, drank=tuple(dict.fromkeys((*state.drank, potion))))


def drink(fight: Fight, who: int, row: int, whom: int | None = None, declared: int = 1) -> Fight:
    """A full action (ours), to drink it or to pour it into `whom`. One that would do nothing is refused, and kept."""
    if (brew := brews(fight, who).get(row)) is None:
        raise HuunError(msg("No dose of that brew is left."))
    drinker = who if whom is None else whom
    changes = {who: fight.combatants[who].append(("doses_used",), row)}
    before = changes.get(drinker, fight.combatants[drinker])
    changes[drinker] = after = _after_drinking(fight, before, brew.potion)
    events = [Event(what="drank", who=who, whom=None if drinker == who else drinker, key=brew.potion)]
    if after.body.wounds == DYING != before.body.wounds:
        events.append(Event(what="revived" if before.body.wounds == DEAD else "dying", who=drinker))
    return combined.applied(fight, who, changes, events, cost=clock.FULL, declared=declared)
