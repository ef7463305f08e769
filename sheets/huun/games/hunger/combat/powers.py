"""A gift or a ritual as an action in a fight, and the effects that last for some rounds. All of it is ours."""

from msgspec import Struct

from huun.core.numbers import Number
from huun.games.hunger.combat import clock, combined, damage
from huun.games.hunger.combat.attack import has_edge
from huun.games.hunger.model.encounter import Combatant, Event, Fight, TimedEffect
from huun.games.hunger.model.hero import Hero, Power
from huun.games.hunger.rules.circumstances import single
from huun.games.hunger.rules.odds import SUCCESSES, outcome
from huun.games.hunger.rules.powers import power_rating
from huun.games.hunger.rules.profile import Profile, profile, profile_of
from huun.games.shared.encounter.model import LAST_ROUND

# In metres. The app plays a power only once the nearest opponent is this near.
POWER_RANGE = 20
# Each takes a bit of a key in the forecast.
MOST_POWERS, MOST_EFFECTS = 7, 16


class Known(Struct, frozen=True):
    """One of a sheet's powers. Its key is `gift.0` or `ritual.2`."""

    key: str
    name: str
    power: Power
    # Whether the sheet has the patronage for it.
    granted: bool

    @property
    def effect(self) -> TimedEffect:
        """With no end set, so that two uses of one power compare equal."""
        return TimedEffect(name=self.name, modifiers=self.power.modifiers)


def known(sheet: Hero) -> list[Known]:
    if not any(row.power for rows in (sheet.gifts, sheet.rituals) for row in rows):
        return []
    levels = {god: patron.level.value for god, patron in profile_of(sheet).view.patrons.items()}
    gifts = [(f"gift.{n}", row.name, row.power, levels[row.god] > 0) for n, row in enumerate(sheet.gifts)]
    rituals = [(f"ritual.{n}", r.name, r.power, levels[r.god] >= r.level) for n, r in enumerate(sheet.rituals)]
    return [Known(key, name, power, granted) for key, name, power, granted in (*gifts, *rituals) if power]


def played(sheet: Hero) -> list[Known]:
    """Those that the app uses unasked. A ritual costs lives, so a hero's is for the player to decide on."""
    free = (each for each in known(sheet) if sheet.is_foe or each.key.startswith("gift"))
    return [each for each in free if each.granted][:MOST_POWERS]


def due(fight: Fight, who: int) -> Known | None:
    """The power that their next action would be: each is used once, as early as it can be."""
    state = clock.as_before(fight, who)
    left = [each for each in played(fight.sheets[state.sheet]) if each.key not in state.spent]
    near = left and fight.distance - state.advanced - clock.front(fight, state.side) <= POWER_RANGE
    return left[0] if near else None


def rating(own: Profile, power: Power) -> Number:
    return power_rating(own.view, power)


def target_of(fight: Fight, who: int, power: Power, target: int) -> Number:
    """Its rating, with an edge over the one foe that it is aimed at, and as one of combined actions."""
    edge = single("superiority", power.on == "foe" and has_edge(fight, who, target))
    return rating(profile(fight, clock.as_before(fight, who)), power).plus(edge, combined.term(fight, who, 1))


def reached(fight: Fight, who: int, power: Power, target: int) -> list[int]:
    if power.on in ("self", "foe"):
        return [who if power.on == "self" else target]
    side, states = fight.combatants[who].side, (clock.as_before(fight, n) for n in range(len(fight.combatants)))
    return [
        n
        for n, state in enumerate(states)
        if (state.side == side) == (power.on == "allies") and clock.is_standing(fight, state)
    ]


def under(state: Combatant, effect: TimedEffect, until: int) -> Combatant:
    """The same effect twice does not add up: it lasts until the later end."""
    same = [e for e in state.body.effects if (e.name, e.modifiers) == (effect.name, effect.modifiers)]
    effect = effect.changed(until=min(LAST_ROUND, max([until, *(each.until for each in same)])))
    return state.put(("body", "effects"), [*(each for each in state.body.effects if each not in same), effect])


def use(fight: Fight, who: int, chosen: Known, target: int, die: int) -> Fight:
    """A failure spends it too."""
    power, state = chosen.power, fight.combatants[who]
    number = target_of(fight, who, power, target).value
    state = state.bonded(target, edge=False) if power.on == "foe" else state
    result = outcome(die, number)
    changes = {who: state.changed(spent=tuple(dict.fromkeys((*state.spent, chosen.key))))}
    whom = target if power.on == "foe" else None
    events = [
        Event(what="power", who=who, whom=whom, key=chosen.key, text=chosen.name, target=number, die=die, result=result)
    ]
    for n in reached(fight, who, power, target) if result in SUCCESSES else ():
        victim = damage.Victim(fight, n, changes.get(n))
        victim.wound(power.wounds)
        until = fight.round + power.rounds - 1
        changes[n] = under(victim.state, chosen.effect, until) if power.modifiers else victim.state
        events += victim.events()
    return combined.applied(fight, who, changes, events, cost=clock.FULL, declared=1)
